// Reflection, in the structs of the C interface.
#pragma once

#include <burnish/burnish.h>

#include "api/block.h"
#include "link/reflect/reflection.h"

namespace burnish::api {

size_t roomForVariables(std::span<const link::reflect::Variable> variables);
std::span<const burnish_variable* const> copyVariables(Block& block,
                                                       std::span<const link::reflect::Variable> variables);

}  // namespace burnish::api
