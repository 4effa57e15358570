#pragma once

#include <burnish/burnish.h>

#include <algorithm>

namespace burnish::stand_in {

// The version is packed as by VK_MAKE_API_VERSION. A later Vulkan takes what an earlier one does.
inline uint32_t vulkanEnvironment(uint32_t version) {
  const uint32_t minor = (version >> 12) & 0x3ff;
  return std::min<uint32_t>(BURNISH_VULKAN_1_0 + minor, BURNISH_VULKAN_1_4);
}

}  // namespace burnish::stand_in
