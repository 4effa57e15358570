#pragma once

#include "glsl/front/operations/functions.h"

// The functions of cooperative matrices and tensors, whose rows have Form::Parameterized. They have no overloads to
// choose among: their parameters follow from the types and constants of the arguments.
namespace burnish::glsl {

// Checks the call in full. Null after an error.
const BuiltinOverload* describeCall(const FrontContext& context, std::string_view name, const FunctionRow& row,
                                    std::span<const BuiltinArgument> arguments, SourceRange where);

}  // namespace burnish::glsl
