#pragma once

#include <cstdint>
#include <string_view>

namespace burnish::glsl {

// Desktop versions before 150 have no profile.
enum class Profile : uint8_t { None, Core, Compatibility, Es };

struct LanguageVersion {
  uint16_t number = 110;
  Profile profile = Profile::None;

  constexpr bool isEs() const { return profile == Profile::Es; }
  constexpr bool atLeast(uint16_t desktop, uint16_t es) const { return number >= (isEs() ? es : desktop); }
  constexpr bool operator==(const LanguageVersion&) const = default;
};

// Makes a version from the two parts of `#version 310 es`. Returns null, or what is wrong with them.
const char* makeLanguageVersion(uint64_t number, std::string_view profile, LanguageVersion& version);

// As written after the number; empty for Profile::None.
std::string_view profileName(Profile profile);

}  // namespace burnish::glsl
