#include "support/vulkan.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/text.h"
#include "support/tools.h"

// Lavapipe leaks, so LeakSanitizer stays off in programs that link this file. The commands that they run keep it.
extern "C" [[gnu::visibility("default")]] int __lsan_is_turned_off() {  // NOLINT(readability-identifier-naming)
  return 1;
}

namespace burnish::test {

void check(VkResult result, const char* action) {
  if (result != VK_SUCCESS) throw std::runtime_error(concat("Vulkan error ", int{result}, " while ", action));
}

void recordBarrier(VkCommandBuffer commands) {
  const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0,
                       nullptr);
}

void recordGeneralLayout(VkCommandBuffer commands, VkImage image, const VkImageSubresourceRange& whole) {
  const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                     .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                     .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                     .image = image,
                                     .subresourceRange = whole};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr,
                       0, nullptr, 1, &barrier);
}

namespace {

VkPhysicalDeviceProperties propertiesOf(VkPhysicalDevice device) {
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(device, &properties);
  return properties;
}

VkInstance createInstance() {
  // The shaders run once, so the time goes into compiling them. These settings yield to the user's own.
  setenv("GALLIVM_PERF", "nopt", 0);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
  setenv("LP_NUM_THREADS", "0", 0);
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
  VkInstance instance = VK_NULL_HANDLE;
  if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) {
    throw MissingTool("no Vulkan driver");
  }
  return instance;
}

VkPhysicalDevice findDevice(VkInstance instance) {
  const bool wantsGpu = std::getenv("BURNISH_TEST_GPU") != nullptr;
  uint32_t count = 0;
  vkEnumeratePhysicalDevices(instance, &count, nullptr);
  std::vector<VkPhysicalDevice> devices(count);
  vkEnumeratePhysicalDevices(instance, &count, devices.data());
  for (VkPhysicalDevice device : devices) {
    const VkPhysicalDeviceProperties properties = propertiesOf(device);
    const bool isLavapipe = properties.vendorID == VK_VENDOR_ID_MESA;
    if (wantsGpu ? properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU : isLavapipe) return device;
  }
  vkDestroyInstance(instance, nullptr);
  throw MissingTool(wantsGpu ? "no GPU, though BURNISH_TEST_GPU is set" : "no lavapipe");
}

// The first queue family can draw and compute on every known device.
VkDevice createDevice(VkPhysicalDevice physical, bool hasMesh) {
  VkPhysicalDeviceMeshShaderFeaturesEXT mesh{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT};
  VkPhysicalDeviceVulkan13Features features13{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                              hasMesh ? &mesh : nullptr};
  VkPhysicalDeviceVulkan12Features features12{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &features13};
  VkPhysicalDeviceVulkan11Features features11{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &features12};
  VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &features11};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  mesh.primitiveFragmentShadingRateMeshShader = VK_FALSE;  // It needs another extension.
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
  const char* const extension = VK_EXT_MESH_SHADER_EXTENSION_NAME;
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = hasMesh ? 1U : 0U,
                                .ppEnabledExtensionNames = &extension};
  VkDevice device = VK_NULL_HANDLE;
  check(vkCreateDevice(physical, &info, nullptr, &device), "creating the device");
  return device;
}

}  // namespace

VulkanDevice::VulkanDevice()
    : instance_(createInstance()),
      physical_(findDevice(instance_)),
      device_(createDevice(physical_, hasMeshShaders())) {
  const VkCommandPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
  check(vkCreateCommandPool(device_, &poolInfo, nullptr, &commandPool_), "creating the command pool");
  const VkCommandBufferAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = commandPool_, .commandBufferCount = 1};
  check(vkAllocateCommandBuffers(device_, &allocation, &commands_), "allocating the command buffer");
}

VulkanDevice::~VulkanDevice() {
  vkDestroyCommandPool(device_, commandPool_, nullptr);
  for (const ViewedImage& image : images_) {
    vkDestroyImageView(device_, image.view, nullptr);
    vkDestroyImage(device_, image.handle, nullptr);
  }
  for (VkBuffer buffer : buffers_) vkDestroyBuffer(device_, buffer, nullptr);
  for (VkDeviceMemory memory : memories_) vkFreeMemory(device_, memory, nullptr);
  vkDestroyDevice(device_, nullptr);
  vkDestroyInstance(instance_, nullptr);
}

bool VulkanDevice::isOld() const {
  const VkPhysicalDeviceProperties properties = propertiesOf(physical_);
  return properties.vendorID == VK_VENDOR_ID_MESA && VK_API_VERSION_MAJOR(properties.driverVersion) < 25;
}

bool VulkanDevice::hasMeshShaders() const {
  uint32_t count = 0;
  vkEnumerateDeviceExtensionProperties(physical_, nullptr, &count, nullptr);
  std::vector<VkExtensionProperties> extensions(count);
  vkEnumerateDeviceExtensionProperties(physical_, nullptr, &count, extensions.data());
  return std::any_of(extensions.begin(), extensions.end(), [](const VkExtensionProperties& extension) {
    return std::string_view(extension.extensionName) == VK_EXT_MESH_SHADER_EXTENSION_NAME;
  });
}

VkDeviceMemory VulkanDevice::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) {
  VkPhysicalDeviceMemoryProperties offered;
  vkGetPhysicalDeviceMemoryProperties(physical_, &offered);
  for (uint32_t type = 0; type < offered.memoryTypeCount; ++type) {
    if ((needs.memoryTypeBits >> type & 1) == 0) continue;
    if ((offered.memoryTypes[type].propertyFlags & properties) != properties) continue;
    const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type};
    check(vkAllocateMemory(device_, &info, nullptr, &memories_.emplace_back()), "allocating memory");
    return memories_.back();
  }
  throw std::runtime_error("the device has no fitting type of memory");
}

MappedBuffer VulkanDevice::createBuffer(VkDeviceSize size, VkBufferUsageFlags usage) {
  const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
  check(vkCreateBuffer(device_, &info, nullptr, &buffers_.emplace_back()), "creating a buffer");
  MappedBuffer buffer{buffers_.back()};
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device_, buffer.handle, &needs);
  VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  check(vkBindBufferMemory(device_, buffer.handle, memory, 0), "binding memory");
  check(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0, &buffer.data), "mapping memory");
  return buffer;
}

ViewedImage VulkanDevice::createImage(const VkImageCreateInfo& info, VkImageViewType shape, VkImageAspectFlags aspect) {
  ViewedImage& image = images_.emplace_back(ViewedImage{.whole = {aspect, 0, info.mipLevels, 0, info.arrayLayers}});
  check(vkCreateImage(device_, &info, nullptr, &image.handle), "creating an image");
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device_, image.handle, &needs);
  check(vkBindImageMemory(device_, image.handle, allocate(needs, 0), 0), "binding memory");
  const VkImageViewCreateInfo viewInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                       .image = image.handle,
                                       .viewType = shape,
                                       .format = info.format,
                                       .subresourceRange = image.whole};
  check(vkCreateImageView(device_, &viewInfo, nullptr, &image.view), "creating an image view");
  return image;
}

VkCommandBuffer VulkanDevice::beginCommands() {
  check(vkResetCommandPool(device_, commandPool_, 0), "resetting commands");
  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands_, &begin), "recording commands");
  return commands_;
}

void VulkanDevice::finishCommands() {
  recordBarrier(commands_);
  check(vkEndCommandBuffer(commands_), "recording commands");
  VkQueue queue = VK_NULL_HANDLE;
  vkGetDeviceQueue(device_, 0, 0, &queue);
  const VkSubmitInfo submit{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
  check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE), "submitting commands");
  check(vkQueueWaitIdle(queue), "running commands");
}

}  // namespace burnish::test
