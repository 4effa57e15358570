#pragma once

#include <span>

#include "link/type_namer.h"
#include "support/diagnostics.h"

namespace burnish::link::opengl {

// Reports what makes a link fail under OpenGL's rules, and gives a uniform array whose size a stage leaves open the
// size that it has in the others. `stages` are for Environment::OpenGl, not yet optimized, and in the pipeline's order.
void checkProgram(std::span<ir::Module* const> stages, bool separable, TypeNamer namer, Diagnostics& diagnostics);

// Before GLSL 1.40, a vertex shader links only if its text assigns gl_Position and the varyings that are read. Gives
// those a store again whose last one the optimizer has removed.
void keepStaticWrites(ir::Module& module);

}  // namespace burnish::link::opengl
