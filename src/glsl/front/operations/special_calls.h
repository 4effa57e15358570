#pragma once

#include "glsl/front/operations/functions.h"

// The calls that emitBuiltinCall hands to other files.
namespace burnish::glsl {

// For a row that takes an image. Each parameter's role says which operand it becomes.
ir::ValueId emitImageFunction(const Emitter& emitter, const BuiltinOverload& overload,
                              std::span<ir::ValueId> arguments);
// For a row with Form::Described.
ir::ValueId emitDescribedCall(const Emitter& emitter, const BuiltinOverload& overload,
                              std::span<ir::ValueId> arguments);

}  // namespace burnish::glsl
