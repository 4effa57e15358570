#include "glsl/language/language_version.h"

#include <algorithm>

namespace burnish::glsl {
namespace {

constexpr uint16_t kDesktopVersions[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
constexpr uint16_t kEsVersions[] = {100, 300, 310, 320};

}  // namespace

const char* makeLanguageVersion(uint64_t number, std::string_view profile, LanguageVersion& version) {
  const bool isEs = std::ranges::binary_search(kEsVersions, number);
  if (!isEs && !std::ranges::binary_search(kDesktopVersions, number)) {
    return "no such version; there are 110 to 150, 330, 400 to 460, 100, and 300 es to 320 es";
  }
  version = {static_cast<uint16_t>(number), isEs ? Profile::Es : number >= 150 ? Profile::Core : Profile::None};
  if (!profile.empty() && profile != "core" && profile != "compatibility" && profile != "es") {
    return "the profile must be 'core', 'compatibility' or 'es'";
  }
  if (number < 150) return profile.empty() ? nullptr : "versions before 150 take no profile";
  if (isEs) return profile == "es" ? nullptr : "versions 300, 310 and 320 need the profile 'es'";
  if (profile == "es") return "only versions 300, 310 and 320 have the profile 'es'";
  if (profile == "compatibility") version.profile = Profile::Compatibility;
  return nullptr;
}

std::string_view profileName(Profile profile) {
  static constexpr char kNames[][16] = {"", "core", "compatibility", "es"};
  return kNames[static_cast<uint8_t>(profile)];
}

}  // namespace burnish::glsl
