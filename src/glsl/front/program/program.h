#pragma once

#include <span>

#include "glsl/front/program/frontend.h"

namespace burnish::glsl {

struct StageSources {
  std::span<const Preprocessed> sources;  // At least one.
  FrontendOptions options;
  ir::Module* module;  // Empty.
};

// As `translate`, for the stages of one pipeline, in its order. Each stage's sources become one module, and the
// bindings and locations that the options leave to the compiler agree between the stages.
bool translateProgram(const TextContext& context, std::span<const StageSources> stages);

}  // namespace burnish::glsl
