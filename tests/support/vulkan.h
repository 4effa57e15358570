#pragma once

#include <vulkan/vulkan_core.h>

#include <vector>

namespace burnish::test {

// Throws unless the result is a success.
void check(VkResult result, const char* action);

enum class MeshShaders : bool { Off, On };

// A buffer that the host can read and write. It lasts as long as its device.
struct MappedBuffer {
  VkBuffer handle = VK_NULL_HANDLE;
  void* data = nullptr;
};

// Lavapipe, or with BURNISH_TEST_GPU set the first GPU, with every core feature enabled.
class VulkanDevice {
 public:
  // Throws MissingTool where the machine has no such device.
  explicit VulkanDevice(MeshShaders meshShaders);
  VulkanDevice(const VulkanDevice&) = delete;
  VulkanDevice& operator=(const VulkanDevice&) = delete;
  ~VulkanDevice();

  operator VkDevice() const { return device_; }  // NOLINT(*-explicit-*)

  // The memory lasts as long as the device.
  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties);
  MappedBuffer createBuffer(VkDeviceSize size, VkBufferUsageFlags usage);

  VkCommandBuffer beginCommands();
  // Runs them, and returns when the host can read what they wrote.
  void finishCommands();

 private:
  VkInstance instance_;
  VkPhysicalDevice physical_;
  VkDevice device_;
  VkCommandPool commandPool_ = VK_NULL_HANDLE;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
  std::vector<VkDeviceMemory> memories_;
  std::vector<VkBuffer> buffers_;
};

}  // namespace burnish::test
