#pragma once

#include <string_view>

#include "ir/module.h"

namespace burnish::link {

// Says what the source language calls a type.
using TypeNamer = std::string_view (*)(const ir::Module& module, ir::TypeId type);

}  // namespace burnish::link
