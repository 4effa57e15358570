#pragma once

#include <vulkan/vulkan_core.h>

#include <span>
#include <vector>

#include "support/text.h"

namespace burnish::test {

struct StageModule {
  VkShaderStageFlagBits stage;
  Words words;
};

// Draws on lavapipe. The shaders have no vertex inputs and no resources, and their push constants are zero.
class DrawDevice {
 public:
  static constexpr uint32_t kSide = 8;

  // Throws MissingTool where the machine has no recent lavapipe.
  DrawDevice();
  DrawDevice(const DrawDevice&) = delete;
  DrawDevice& operator=(const DrawDevice&) = delete;
  ~DrawDevice();

  // Draws three vertices, or one workgroup of a mesh pipeline, on zeros. Returns four floats for each pixel.
  std::vector<float> draw(std::span<const StageModule> modules);

 private:
  void createTarget();
  VkPipeline createPipeline(std::span<const VkPipelineShaderStageCreateInfo> stages, bool tessellates);
  void record(VkCommandBuffer commands, VkPipeline pipeline, bool usesMesh);
  void submit(VkPipeline pipeline, bool usesMesh);

  VkInstance instance_ = VK_NULL_HANDLE;
  VkDevice device_ = VK_NULL_HANDLE;
  VkQueue queue_ = VK_NULL_HANDLE;
  VkImage image_ = VK_NULL_HANDLE;
  VkImageView view_ = VK_NULL_HANDLE;
  VkDeviceMemory memory_ = VK_NULL_HANDLE;
  const char* pixels_ = nullptr;
  VkDeviceSize rowBytes_ = 0;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
  VkCommandPool commandPool_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
