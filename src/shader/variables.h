#pragma once

#include <cstdint>

#include "ir/vocabulary.h"

// What a global variable is to the pipeline.
namespace burnish::shader {

// Numbered as burnish_kind is.
enum class VariableKind : uint8_t {
  Member,
  Input,
  Output,
  Sampler,
  CombinedImageSampler,
  SampledImage,
  StorageImage,
  UniformTexelBuffer,
  StorageTexelBuffer,
  UniformBuffer,
  StorageBuffer,
  InputAttachment,
  AccelerationStructure,
  PushConstants,
  ShaderRecord,
  Uniform,
  BufferReference,
  SpecializationConstant,
};

// Member for a global that is none of the application's business.
VariableKind kindOfGlobal(const Module& module, ValueId global);

// Whether it is a built-in variable, or a block of them.
bool isBuiltIn(const Module& module, ValueId variable);

// Whether an input or output is an array with one element for each vertex or primitive.
constexpr bool hasAnElementAVertex(Stage stage, bool isInput, bool isPatch, bool isPerVertex) {
  switch (stage) {
    case Stage::TessControl: return !isPatch;
    case Stage::TessEvaluation: return isInput && !isPatch;
    case Stage::Geometry: return isInput;
    case Stage::Fragment: return isInput && isPerVertex;
    default: return stage == Stage::Mesh && !isInput;
  }
}

bool hasAnElementAVertex(const Module& module, ValueId variable);

}  // namespace burnish::shader
