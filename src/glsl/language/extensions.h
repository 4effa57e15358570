#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/language/dialect.h"
#include "glsl/language/language_version.h"
#include "support/hashed_name.h"

namespace burnish::glsl {

// In place of a version number: no version has it.
constexpr uint16_t kNever = UINT16_MAX;

enum class Extension : uint16_t {
  None,
#define EXTENSION(name, ...) name,
#include "glsl/language/extensions.inc"
// The order matters.
#include "glsl/language/opengl_extensions.inc"
#undef EXTENSION
  Count,
};

// Whether it is in one of the vendors' groups of extensions.inc.
constexpr bool isOfVendor(Extension extension) {
  return extension >= Extension::AMD_gcn_shader && extension <= Extension::QCOM_tile_shading;
}

enum class ExtensionBehavior : uint8_t { Disable, Warn, Enable, Require };

class ExtensionSet {
 public:
  constexpr bool has(Extension extension) const { return (words_[wordOf(extension)] & bitOf(extension)) != 0; }
  constexpr void add(Extension extension) { words_[wordOf(extension)] |= bitOf(extension); }
  constexpr void remove(Extension extension) { words_[wordOf(extension)] &= ~bitOf(extension); }
  bool operator==(const ExtensionSet&) const = default;

 private:
  static constexpr uint32_t wordOf(Extension extension) { return static_cast<uint32_t>(extension) / 64; }
  static constexpr uint64_t bitOf(Extension extension) { return uint64_t{1} << static_cast<uint32_t>(extension) % 64; }

  uint64_t words_[(static_cast<uint32_t>(Extension::Count) + 63) / 64] = {};
};

struct ExtensionInfo {
  uint16_t desktop = kNever;  // The first versions that may enable it.
  uint16_t es = kNever;
  Extension implied[8] = {};  // Up to the first None.
};

// None if it is not supported. The name starts with GL_.
Extension findExtension(HashedName name);
std::string_view nameOf(Extension extension);
const ExtensionInfo& infoOf(Extension extension);
// Whether some version of the dialect has it.
bool existsIn(Extension extension, const Dialect& dialect);
bool existsIn(Extension extension, LanguageVersion version, const Dialect& dialect);
// Whether the name is defined as a macro, to tell that there is such an extension.
bool hasExtensionMacro(HashedName name, LanguageVersion version, const Dialect& dialect);

}  // namespace burnish::glsl
