// The JSON file that `burnish batch` works through. docs/batch.md describes it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/invocation.h"

namespace burnish::cli {

// A macro, and the values that it takes in turn. No value leaves it undefined.
struct VariantAxis {
  std::string macro;
  std::vector<std::optional<std::string>> values;
};

// One shader or program, with the settings of the whole manifest folded in.
struct ManifestEntry {
  size_t variantCount() const;
  // The output, with the variant's values in place of each {MACRO}.
  std::string outputOf(size_t variant) const;
  std::vector<std::string> definesOf(size_t variant) const;

  Grouping grouping = Grouping::EachAlone;
  std::vector<std::string> flags;
  std::vector<std::string> sources;  // Seen from the working folder.
  std::string output;
  std::vector<VariantAxis> axes;
};

// Throws Failure.
std::vector<ManifestEntry> readManifest(const std::string& path);

}  // namespace burnish::cli
