#pragma once

#include <cstdint>
#include <span>

#include "ir/debug_info.h"
#include "spirv/write/debug_lines.h"
#include "spirv/write/debug_types.h"
#include "spirv/write/debug_values.h"

namespace burnish::spirv {

// The debug information of -gV and -gVS: NonSemantic.Shader.DebugInfo.100, for a module that has a DebugInfo.
class DebugWriter {
 public:
  DebugWriter(Module& module, const WriteOptions& options, Declarations& declarations, DebugLines& lines);

  // In the first block, after the variables.
  void beginFunction(Section& out, FunctionId function, Id id);
  // The instruction's scope and line, where they change, and the values of the variables that it can see.
  void mark(Section& out, ValueId instruction);
  // Without the line, unless the one in force would mislead.
  void markScope(Section& out, ValueId instruction);
  // Both last only to the end of their block.
  void forget() {
    marked_ = {};
    blockHasLine_ = false;
    values_.beginBlock();
  }
  // Does nothing for a value that is no variable of the source, or may not hold what the source says.
  void declare(Section& out, ValueId value);
  // After the functions.
  void finish();

 private:
  using Place = ir::DebugInfo::Place;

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
  const Place* ownPlace(SourceLoc alias) const;
  void writeScope(Section& out, const Place& place);
  void writeLine(Section& out, const Place& place);
  void writeValues(Section& out, ValueId instruction, const Place& frame);
  Id describe(const ir::DebugInfo::Variable& variable);
  Id expressionId();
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
  DebugValues values_{module_, declarations_};
  std::span<Id> variableIds_ = module_.arena.filled<Id>(info_.variables.size());
  Id expression_ = 0;
  ir::ScopeId function_ = ir::ScopeId::None;
  Marked marked_;
  bool blockHasLine_ = false;
};

}  // namespace burnish::spirv
