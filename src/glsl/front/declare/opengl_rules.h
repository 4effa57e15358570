#pragma once

#include "glsl/front/declare/interface.h"

// OpenGL's own rules for uniforms, inputs, outputs and blocks.
namespace burnish::glsl {

void checkUniformInitializer(const Interface& interface, const Declaration& declaration, ValueId initializer);
void declareLooseUniform(Interface& interface, InterfaceVariable& variable);
void declareOpenGlBinding(Interface& interface, InterfaceVariable& variable);
void declareFetched(const Interface& interface, InterfaceVariable& variable);
void checkOpenGlVarying(Interface& interface, const InterfaceVariable& variable);
void checkOpenGlBlock(Interface& interface, const BlockDeclaration& declaration);
void declareOpenGlDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where);
void checkOpenGlRedeclaration(const Interface& interface, const InterfaceVariable& variable,
                              const Declaration& declaration);
void checkOpenGlStage(Interface& interface);

}  // namespace burnish::glsl
