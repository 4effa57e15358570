#pragma once

#include "glsl/front/declare/interface.h"

// The inputs and outputs that a shader declares.
namespace burnish::glsl {

bool mayBeInvariant(const FrontContext& context, Storage storage);
void declareVarying(Interface& interface, InterfaceVariable& variable);
// `layout(...) in;` and `layout(...) out;`.
void declareStageDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where);

}  // namespace burnish::glsl
