#pragma once

#include "glsl/front/declare/interface.h"

// Uniform variables, and the bindings of all resources.
namespace burnish::glsl {

void declareOpaque(Interface& interface, InterfaceVariable& variable);
// As allowOnly.
void allowOnUniform(const FrontContext& context, const InterfaceVariable& variable, AllowedQualifiers allowed);
// Checks a storage image's format, and puts it into its type.
void declareImage(const FrontContext& context, InterfaceVariable& variable);
void declareTileImage(Interface& interface, InterfaceVariable& variable);
void checkTileImages(Interface& interface);
// A ResourceKind; or kResourceKinds for combined samplers and acceleration structures, which have no base to add.
uint32_t bindingKind(const FrontContext& context, const InterfaceVariable& variable);
// What `layout(binding)` says, plus the base that the options give this kind of resource.
uint64_t writtenBinding(const Interface& interface, const InterfaceVariable& variable);
void declareBinding(Interface& interface, InterfaceVariable& variable);

}  // namespace burnish::glsl
