// The JSON file that `burnish batch` works through. docs/reference/batch.md describes it.
#pragma once

#include <string>
#include <vector>

#include "cli/invocation.h"

namespace burnish::cli {

// What the top of a manifest, or one entry, adds to the command line.
struct ManifestSettings {
  std::vector<std::string> flags;
  std::vector<std::string> includeFlags;
  std::vector<MacroSetting> macros;
};

// One shader or program.
struct ManifestEntry {
  size_t variantCount() const;
  std::vector<MacroSetting> macrosOf(size_t variant) const;
  // The output, with the variant's values in place of each {MACRO}.
  std::string outputOf(size_t variant) const;

  Grouping grouping = Grouping::EachAlone;
  ManifestSettings settings;
  std::vector<std::string> sources;  // Seen from the working folder.
  std::string output;
  std::vector<std::vector<MacroSetting>> axes;  // Each has the values that one macro takes in turn.
};

struct Manifest {
  ManifestSettings settings;
  std::vector<ManifestEntry> entries;
};

// Its value as text, which is empty if it is undefined.
std::string spellingOf(const MacroSetting& macro);

// Throws Failure.
Manifest readManifest(const std::string& path, InputFiles& files);

}  // namespace burnish::cli
