#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace burnish::glsl {

enum class ResourceKind : uint8_t {
  Image,
  Sampler,
  Texture,
  UniformBuffer,
  StorageBuffer,
  CombinedSampler,
  AccelerationStructure
};

constexpr size_t kResourceKinds = 7;

struct SetBindingBase {
  ResourceKind kind;
  uint32_t set;
  uint32_t base;
};

struct UniformLocation {
  std::string_view name;
  uint32_t location;
};

// How a shader's resources, inputs and outputs are numbered and kept.
struct InterfaceOptions {
  bool autoBindings = false;                          // Number the resources that have no binding.
  bool autoLocations = false;                         // Number the inputs and outputs that have no location.
  bool preserveBindings = false;                      // Keep resources that nothing uses.
  uint32_t bindingBases[kResourceKinds] = {};         // By ResourceKind, for the stage that is compiled.
  std::span<const SetBindingBase> setBases;           // In place of those, in one descriptor set.
  uint32_t defaultSet = 0;                            // Of the resources that name none.
  bool numbersKindsApart = false;                     // Each kind of resource has automatic bindings of its own.
  uint32_t firstUniformLocation = 0;                  // Of the automatic ones.
  std::span<const UniformLocation> uniformLocations;  // In place of automatic ones.

  // `kind` is a ResourceKind, or kResourceKinds for a resource that has no base.
  uint32_t bindingBase(uint32_t kind, uint32_t set) const {
    for (const SetBindingBase& given : setBases) {
      if (static_cast<uint32_t>(given.kind) == kind && given.set == set) return given.base;
    }
    return kind < kResourceKinds ? bindingBases[kind] : 0;
  }
};

}  // namespace burnish::glsl
