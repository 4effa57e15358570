#pragma once

#include <vulkan/vulkan_core.h>

#include <vector>

namespace burnish::test {

// Throws unless the result is a success.
void check(VkResult result, const char* action);

// Lets later commands, and the host, see what earlier commands wrote.
void recordBarrier(VkCommandBuffer commands);

// Discards the contents of an image, and gives it the layout that suits every use.
void recordGeneralLayout(VkCommandBuffer commands, VkImage image, const VkImageSubresourceRange& whole);

// A buffer that the host can read and write. It lasts as long as its device.
struct MappedBuffer {
  VkBuffer handle = VK_NULL_HANDLE;
  void* data = nullptr;
};

// An image, and a view of all of it. They last as long as their device.
struct ViewedImage {
  VkImage handle = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;
  VkImageSubresourceRange whole;
};

// Lavapipe, or with BURNISH_TEST_GPU set the first GPU, with mesh shaders and every core feature that it has.
class VulkanDevice {
 public:
  // Throws MissingTool where the machine has no such device.
  VulkanDevice();
  VulkanDevice(const VulkanDevice&) = delete;
  VulkanDevice& operator=(const VulkanDevice&) = delete;
  ~VulkanDevice();

  operator VkDevice() const { return device_; }  // NOLINT(*-explicit-*)

  // Whether this is a lavapipe from before Mesa 25, such as Debian 12's.
  bool isOld() const;
  bool hasMeshShaders() const;

  MappedBuffer createBuffer(VkDeviceSize size, VkBufferUsageFlags usage);
  ViewedImage createImage(const VkImageCreateInfo& info, VkImageViewType shape, VkImageAspectFlags aspect);

  VkCommandBuffer beginCommands();
  // Runs them, and returns when the host can read what they wrote.
  void finishCommands();

 private:
  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties);

  VkInstance instance_;
  VkPhysicalDevice physical_;
  VkDevice device_;
  VkCommandPool commandPool_ = VK_NULL_HANDLE;
  VkCommandBuffer commands_ = VK_NULL_HANDLE;
  std::vector<VkDeviceMemory> memories_;
  std::vector<VkBuffer> buffers_;
  std::vector<ViewedImage> images_;
};

}  // namespace burnish::test
