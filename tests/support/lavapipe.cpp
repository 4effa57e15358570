#include "support/lavapipe.h"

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

VkInstance createInstance() {
  // The shaders run once, so the time goes into compiling them. These settings yield to the user's own.
  setenv("GALLIVM_PERF", "nopt", 0);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
  setenv("LP_NUM_THREADS", "0", 0);
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
  VkInstance instance = VK_NULL_HANDLE;
  if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) {
    throw MissingTool("no Vulkan driver (see docs/testing.md)");
  }
  return instance;
}

VkPhysicalDevice findLavapipe(VkInstance instance) {
  constexpr uint32_t kOldestMesa = 25;
  uint32_t count = 0;
  vkEnumeratePhysicalDevices(instance, &count, nullptr);
  std::vector<VkPhysicalDevice> devices(count);
  vkEnumeratePhysicalDevices(instance, &count, devices.data());
  for (VkPhysicalDevice device : devices) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(device, &properties);
    if (properties.vendorID == VK_VENDOR_ID_MESA && VK_API_VERSION_MAJOR(properties.driverVersion) >= kOldestMesa) {
      return device;
    }
  }
  vkDestroyInstance(instance, nullptr);
  throw MissingTool(concat("no lavapipe of Mesa ", kOldestMesa, " or later (see docs/testing.md)"));
}

VkDevice createDevice(VkPhysicalDevice physical, MeshShaders meshShaders) {
  const bool hasMesh = meshShaders == MeshShaders::On;
  VkPhysicalDeviceMeshShaderFeaturesEXT mesh{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT};
  VkPhysicalDeviceVulkan13Features features13{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                              hasMesh ? &mesh : nullptr};
  VkPhysicalDeviceVulkan12Features features12{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &features13};
  VkPhysicalDeviceVulkan11Features features11{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &features12};
  VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &features11};
  vkGetPhysicalDeviceFeatures2(physical, &features);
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

}  // namespace burnish::test
