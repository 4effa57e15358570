#pragma once

#include <vulkan/vulkan_core.h>

namespace burnish::test {

// Throws unless the result is a success.
void check(VkResult result, const char* action);

// Both throw MissingTool where the machine has no recent lavapipe; findLavapipe first destroys the instance.
VkInstance createInstance();
VkPhysicalDevice findLavapipe(VkInstance instance);

}  // namespace burnish::test
