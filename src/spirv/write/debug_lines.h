#pragma once

#include <cstdint>
#include <string_view>

#include "ir/module.h"
#include "spirv/write/declarations.h"
#include "spirv/write/writer.h"
#include "support/source_manager.h"

namespace burnish::spirv {

// The debug information of -g: the source text, and OpLine wherever the line changes.
class DebugLines {
 public:
  DebugLines(const ir::Module& module, const WriteOptions& options, Declarations& declarations)
      : module_(module), options_(options), declarations_(declarations) {}

  void writeSources(Section& out);
  void mark(Section& out, SourceLoc loc);
  // An OpLine lasts only to the end of its block.
  void forget() { line_ = 0; }

  // The OpString of its name.
  Id fileId(std::string_view name) { return fileNamed(name).id; }
  // Whether the user wrote it, for this stage.
  bool isOwn(const SourceFile& source) const;
  static std::string_view textOf(const SourceFile& source) { return source.text.substr(0, source.text.find('\0')); }
  // As much as one instruction holds, ending between UTF-8 characters.
  static std::string_view takePiece(std::string_view& text);

 private:
  struct File {
    std::string_view name;
    Id id;
    bool hasText;
  };

  File& fileNamed(std::string_view name);

  const ir::Module& module_;
  const WriteOptions& options_;
  SourceManager& sources_ = *options_.debugSources;
  Declarations& declarations_;
  List<File> files_{module_.arena};
  Id file_ = 0;
  uint32_t line_ = 0;
};

}  // namespace burnish::spirv
