#pragma once

#include "glsl/front/declare/interface.h"

namespace burnish::glsl {

// Gives automatic bindings and locations, which agree between the stages of a link: names say what belongs together.
// The stages are in the pipeline's order. If there are several, none may be finished yet.
void numberTogether(std::span<Interface* const> stages);

}  // namespace burnish::glsl
