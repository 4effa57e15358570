#pragma once

#include "glsl/write/declarations.h"

namespace burnish::glsl::write {

// The whole text of a legalized module whose globals are declared. Each function comes after its callees.
std::string_view print(Module& module, OutputDialect& dialect, Namer& names, Declarations& declarations,
                       const Precisions& precisions, std::span<const FunctionId> functions);

}  // namespace burnish::glsl::write
