#pragma once

#include <cstddef>
#include <cstdint>

namespace burnish::glsl {

enum class ResourceKind : uint8_t { Image, Sampler, Texture, UniformBuffer, StorageBuffer };

constexpr size_t kResourceKinds = 5;

// How a shader's resources, inputs and outputs are numbered and kept.
struct InterfaceOptions {
  bool autoBindings = false;                   // Number the resources that have no binding.
  bool autoLocations = false;                  // Number the inputs and outputs that have no location.
  bool preserveBindings = false;               // Keep resources that nothing uses.
  uint32_t bindingBases[kResourceKinds] = {};  // By ResourceKind, for the stage that is compiled.
};

}  // namespace burnish::glsl
