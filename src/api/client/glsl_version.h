#pragma once

#include <burnish/burnish.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

namespace burnish {

inline bool isGlslVersion(uint32_t number) {
  constexpr std::array<uint32_t, 17> kVersions = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                                                  330, 400, 410, 420, 430, 440, 450, 460};
  return std::binary_search(kVersions.begin(), kVersions.end(), number);
}

struct VersionAndProfile {
  uint32_t version = 0;
  burnish_profile profile = BURNISH_PROFILE_NONE;
};

// Reads "450", "450core" or "310 es".
inline std::optional<VersionAndProfile> parseVersionAndProfile(std::string_view text) {
  constexpr std::array<std::string_view, 4> kProfileNames = {"", "core", "compatibility", "es"};
  uint32_t version = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), version).ptr;
  text.remove_prefix(end - text.data());
  if (text.starts_with(' ')) text.remove_prefix(1);
  const auto* name = std::find(kProfileNames.begin(), kProfileNames.end(), text);
  if (!isGlslVersion(version) || name == kProfileNames.end()) return std::nullopt;
  return VersionAndProfile{version, static_cast<burnish_profile>(name - kProfileNames.begin())};
}

}  // namespace burnish
