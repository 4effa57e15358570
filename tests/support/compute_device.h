#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/text.h"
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

// Runs compute shaders, with the resources that docs/testing.md lists.
class ComputeDevice {
 public:
  static constexpr size_t kBufferWords = 4096;

  // Throws MissingTool where the machine has no device.
  ComputeDevice();
  ComputeDevice(const ComputeDevice&) = delete;
  ComputeDevice& operator=(const ComputeDevice&) = delete;
  ~ComputeDevice();

  // Dispatches one workgroup of a valid module's `main`, and returns the contents of binding 0.
  Words run(std::span<const uint32_t> module, const ComputeInput& input);

 private:
  void createDescriptors();
  VkPipeline createPipeline(std::span<const uint32_t> module, std::span<const Specialization> specializations);
  void dispatch(VkPipeline pipeline);

  VulkanDevice device_{MeshShaders::Off};
  std::array<MappedBuffer, 3> buffers_;
  VkDescriptorSetLayout setLayout_ = VK_NULL_HANDLE;
  VkPipelineLayout pipelineLayout_ = VK_NULL_HANDLE;
  VkDescriptorPool descriptorPool_ = VK_NULL_HANDLE;
  VkDescriptorSet set_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
