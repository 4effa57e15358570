// The modules of a batch as one C header. docs/reference/batch.md describes it.
#pragma once

#include <span>
#include <string>

#include "cli/manifest.h"

namespace burnish::cli {

// One stage of one variant.
struct EmbeddedModule {
  const ManifestEntry* entry;
  size_t variant;
  std::string name;          // With each {MACRO} as it stands.
  const std::string* bytes;  // Identical modules have the same pointer.
  bool isText;
};

// `modules` come in the order of the manifest, and the header's names begin with that of its file. Throws Failure.
std::string variantHeader(std::string_view path, std::span<const EmbeddedModule> modules);

}  // namespace burnish::cli
