#pragma once

#include "glsl/language/function_table.h"

// The functions of cooperative matrices and tensors, whose rows have Form::Described. They have no overloads to choose
// among: their parameters follow from the types and constants of the arguments.
namespace burnish::glsl {

// Checks the call in full. Null after an error.
const BuiltinOverload* describeCall(const BuiltinContext& context, std::string_view name, const FunctionRow& row,
                                    std::span<const BuiltinArgument> arguments, SourceRange where);
ir::ValueId emitDescribedCall(const Emitter& emitter, const BuiltinOverload& overload,
                              std::span<ir::ValueId> arguments);

}  // namespace burnish::glsl
