#pragma once

#include <vulkan/vulkan_core.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/text.h"

namespace burnish::test {

struct Specialization {
  uint32_t id;
  uint32_t value;
};

struct ComputeInput {
  Words words;
  std::vector<Specialization> specializations;
};

// Runs compute shaders on lavapipe, with the resources that docs/testing.md lists.
class ComputeDevice {
 public:
  static constexpr size_t kBufferWords = 4096;

  // Throws MissingTool where the machine has no recent lavapipe.
  ComputeDevice();
  ComputeDevice(const ComputeDevice&) = delete;
  ComputeDevice& operator=(const ComputeDevice&) = delete;
  ~ComputeDevice();

  // Dispatches one workgroup of a valid module's `main`, and returns the contents of binding 0.
  Words run(std::span<const uint32_t> module, const ComputeInput& input);

 private:
  struct Buffer {
    VkBuffer handle = VK_NULL_HANDLE;
    VkDeviceMemory memory = VK_NULL_HANDLE;
    uint32_t* words = nullptr;
  };

  Buffer createBuffer();
  void createDescriptors();
  void createCommandBuffer();
  VkPipeline createPipeline(std::span<const uint32_t> module, std::span<const Specialization> specializations);
  void dispatch(VkPipeline pipeline);

  VkInstance instance_ = VK_NULL_HANDLE;
  VkDevice device_ = VK_NULL_HANDLE;
  VkQueue queue_ = VK_NULL_HANDLE;
  std::array<Buffer, 3> buffers_;
  VkDescriptorSetLayout setLayout_ = VK_NULL_HANDLE;
  VkPipelineLayout pipelineLayout_ = VK_NULL_HANDLE;
  VkDescriptorPool descriptorPool_ = VK_NULL_HANDLE;
  VkDescriptorSet set_ = VK_NULL_HANDLE;
  VkCommandPool commandPool_ = VK_NULL_HANDLE;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
