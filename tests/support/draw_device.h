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

  bool isOld() const { return device_.isOld(); }

  // Draws three vertices, or one workgroup of a mesh pipeline, on zeros. Returns four floats for each pixel.
  // Throws MissingTool if the device lacks one of the stages.
  std::vector<float> draw(std::span<const StageModule> modules);

 private:
  VkPipeline createPipeline(std::span<const VkPipelineShaderStageCreateInfo> stages, bool tessellates);
  void record(VkCommandBuffer commands, VkPipeline pipeline, bool usesMesh);
  void copyPixels(VkCommandBuffer commands);

  VulkanDevice device_;
  MappedBuffer pixels_;
  ViewedImage target_;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
};

}  // namespace burnish::test
