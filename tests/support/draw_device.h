#pragma once

#include <span>
#include <vector>

#include "support/text.h"
#include "support/vulkan.h"

namespace burnish::test {

struct StageModule {
  VkShaderStageFlagBits stage;
  Words words;
};

// Draws a picture. The shaders have no vertex inputs and no resources, and their push constants are zero.
class DrawDevice {
 public:
  static constexpr uint32_t kSide = 8;

  // Throws MissingTool where the machine has no device.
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
  void copyPixels(VkCommandBuffer commands);

  VulkanDevice device_{MeshShaders::On};
  MappedBuffer pixels_;
  VkImage image_ = VK_NULL_HANDLE;
  VkImageView view_ = VK_NULL_HANDLE;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
