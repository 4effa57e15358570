#pragma once

#include "glsl/front/declare/interface.h"

// The decorations and flags that qualifiers become.
namespace burnish::glsl {

// traceNV and executeCallableNV do not name their data in any other way.
bool isNamedByLocation(const Interface& interface, const InterfaceVariable& variable);
bool isRelaxed(const Interface& interface, const InterfaceVariable& variable);
Flags flagsOf(const Interface& interface, const InterfaceVariable& variable);
// For these bits of Qualifier.
void decorateMemory(DecorationList& decorations, uint32_t bits);
// These two are for a variable, an instance or a member.
void decorateVarying(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable);
void decorateForOpenGl(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable);
void decorateGlobal(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable);

}  // namespace burnish::glsl
