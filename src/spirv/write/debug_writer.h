#pragma once

#include <cstdint>
#include <span>

#include "ir/debug_info.h"
#include "spirv/write/debug_lines.h"
#include "spirv/write/debug_types.h"

namespace burnish::spirv {

// The debug information of -gV and -gVS: NonSemantic.Shader.DebugInfo.100, for a module that has a DebugInfo.
class DebugWriter {
 public:
  DebugWriter(Module& module, const WriteOptions& options, Declarations& declarations, DebugLines& lines);

  // In the first block, after the variables.
  void beginFunction(Section& out, const ir::Function& function, Id id);
  // The scope and the line of what follows, where they change.
  void mark(Section& out, SourceLoc alias);
  // Returns false for a location that has no scope in this function.
  bool markScope(Section& out, SourceLoc alias);
  // Both last only to the end of their block.
  void forget() { marked_ = {}; }
  // Does nothing for a value that is no variable of the source, or may not hold what the source says.
  void declare(Section& out, ValueId value);
  // After the functions.
  void finish();

 private:
  struct Position {
    Id file = 0;  // An OpString.
    Id source = 0;
    uint32_t line = 0;
    uint32_t column = 0;
  };

  struct File {
    std::string_view name;
    Id source;
  };

  struct Marked {
    Id scope = 0;
    Id call = 0;
    Id source = 0;
    uint32_t line = 0;
  };

  Id writeSources();
  Id sourceNamed(std::string_view name, std::string_view text = {});
  Position positionOf(SourceLoc loc);
  Id scopeId(ir::ScopeId scope);
  Id callId(SourceLoc alias);
  bool isTruthful(ValueId global) const;

  Module& module_;
  const ir::DebugInfo& info_ = *module_.debugInfo;
  const WriteOptions& options_;
  SourceManager& sources_ = *options_.debugSources;
  Declarations& declarations_;
  DebugLines& lines_;
  DebugSet set_{module_, declarations_};
  List<File> files_{module_.arena};
  std::span<List<uint32_t>*> lineStarts_ = module_.arena.filled<List<uint32_t>*>(sources_.files().size());
  std::span<Id> scopeIds_ = module_.arena.filled<Id>(info_.scopes.size());
  std::span<Id> callIds_ = module_.arena.filled<Id>(info_.placeCount());
  std::span<const ir::DebugInfo::Local*> locals_;  // By value.
  Id mainSource_ = writeSources();
  Id unit_;
  DebugTypes types_;
  Id expression_ = 0;
  ir::ScopeId function_ = ir::ScopeId::None;
  Marked marked_;
};

}  // namespace burnish::spirv
