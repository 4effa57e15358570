#include "glsl/builtins/extensions.h"

#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;

template <typename... Implied>
constexpr ExtensionInfo info(uint16_t desktop, uint16_t es, Implied... implied) {
  return {desktop, es, {implied...}};
}

// In the order of the enumeration.
constexpr Named<ExtensionInfo> kRows[] = {
    {"no extension", {}},
#define EXTENSION(name, ...) {"GL_" #name, info(__VA_ARGS__)},
#include "glsl/builtins/extensions.inc"
#undef EXTENSION
};

constexpr auto kExtensions = makeStaticMap<kRows>();

}  // namespace

Extension findExtension(HashedName name) {
  const size_t row = kExtensions.rowOf(name);
  return row == kExtensions.size() ? None : static_cast<Extension>(row);
}

std::string_view nameOf(Extension extension) {
  return kExtensions.nameAt(static_cast<size_t>(extension));
}

const ExtensionInfo& infoOf(Extension extension) {
  return kExtensions.valueAt(static_cast<size_t>(extension));
}

bool existsIn(Extension extension, LanguageVersion version) {
  return version.atLeast(infoOf(extension).desktop, infoOf(extension).es);
}

bool isExtensionMacro(HashedName name, LanguageVersion version) {
  return existsIn(findExtension(name), version);
}

}  // namespace burnish::glsl
