#pragma once

#include "glsl/front/check/nodes.h"
#include "glsl/front/declare/spirv_qualifiers.h"

namespace burnish::glsl::check {

TypeId spirvType(Context& cx, const SpirvQualifier& type);
void addSpirvQualifier(Context& cx, Qualifiers& qualifiers, SpirvQualifier& added, SourceRange where);
void declareExecutionMode(Context& cx, const SpirvQualifier& mode, SourceRange where);
// Gives meaning to the qualifiers of GL_EXT_spirv_intrinsics on a function and its parameters.
void settleInstruction(Context& cx, Function& function, bool hasBody);
// For a parameter that is spirv_by_reference or spirv_literal.
void checkInstructionArgument(Context& cx, Expr*& argument, const Variable& parameter);

}  // namespace burnish::glsl::check
