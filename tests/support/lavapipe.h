#pragma once

#include <vulkan/vulkan_core.h>

namespace burnish::test {

// Throws unless the result is a success.
void check(VkResult result, const char* action);

// Both throw MissingTool where the machine has no recent lavapipe; findLavapipe first destroys the instance.
VkInstance createInstance();
VkPhysicalDevice findLavapipe(VkInstance instance);

enum class MeshShaders : bool { Off, On };

// Enables every core feature. Lavapipe has one queue family and one memory type, so neither needs choosing.
VkDevice createDevice(VkPhysicalDevice physical, MeshShaders meshShaders);

}  // namespace burnish::test
