#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"

namespace burnish {
class SourceManager;
}

namespace burnish::spirv {

// A file name that begins with `from` is written as beginning with `to`.
struct PathMapping {
  std::string_view from;
  std::string_view to;
};

struct WriteOptions {
  bool names = false;
  SourceManager* debugSources = nullptr;  // When set, lines are written. A module with a DebugInfo needs it.
  bool sourceText = false;                // In OpSource.
  bool embedsSource = false;              // In DebugSource.
  std::span<const bool> foreignFiles;     // By FileId: the files of other stages, whose text is left out.
  std::span<const PathMapping> paths;     // The last that fits counts.
  uint16_t generatorVersion = 0;
};

// Encodes a module that has been through kPasses. The words live in the module's arena.
std::span<const uint32_t> writeModule(ir::Module& module, const WriteOptions& options);

}  // namespace burnish::spirv
