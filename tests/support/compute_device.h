#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/text.h"
#include "support/textures.h"
#include "support/vulkan.h"

namespace burnish::test {

struct Specialization {
  uint32_t id;
  uint32_t value;
};

struct ComputeInput {
  Words words;
  std::vector<Specialization> specializations;
};

// Runs compute shaders, with four buffers in set 0 and the Textures in set 1.
class ComputeDevice {
 public:
  static constexpr size_t kBufferWords = 4096;

  // Throws MissingTool where the machine has no device.
  ComputeDevice();
  ComputeDevice(const ComputeDevice&) = delete;
  ComputeDevice& operator=(const ComputeDevice&) = delete;
  ~ComputeDevice();

  bool isOld() const { return device_.isOld(); }

  // Dispatches one workgroup of a valid module's `main`, and returns the contents of binding 0.
  Words run(std::span<const uint32_t> module, const ComputeInput& input);

 private:
  void createSet(size_t set, const std::vector<DescriptorBinding>& bindings);
  VkPipeline createPipeline(std::span<const uint32_t> module, std::span<const Specialization> specializations);
  void dispatch(VkPipeline pipeline);

  static constexpr size_t kSets = 2;

  VulkanDevice device_;
  Textures textures_{device_};
  std::array<MappedBuffer, 3> buffers_;
  std::array<VkDescriptorSetLayout, kSets> setLayouts_{};
  std::array<VkDescriptorPool, kSets> pools_{};
  std::array<VkDescriptorSet, kSets> sets_{};
  VkPipelineLayout pipelineLayout_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
