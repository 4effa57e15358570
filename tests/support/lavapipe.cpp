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

}  // namespace burnish::test
