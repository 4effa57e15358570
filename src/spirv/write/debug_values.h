#pragma once

#include <cstdint>
#include <span>

#include "ir/debug_info.h"
#include "ir/value_map.h"
#include "spirv/write/declarations.h"

namespace burnish::spirv {

// Works out what a debugger must be told, before an instruction of optimized code, for the variables in its scope to
// have their value or none. It assumes only that the debugger keeps the last value that it met for each variable.
class DebugValues {
 public:
  struct Change {
    uint32_t variable;  // In DebugInfo::variables.
    ValueId value;      // An Undef where the variable is gone.
  };

  DebugValues(Module& module, Declarations& declarations) : module_(module), declarations_(declarations) {}

  void beginFunction(FunctionId function);
  void beginBlock() { ++block_; }
  // For one frame of the instruction's call stack. Valid until the next call.
  std::span<const Change> changesBefore(ValueId instruction, const ir::DebugInfo::Place& frame);

 private:
  // Instructions are numbered in the order of the code. A value is visible after `position`, up to `regionEnd`.
  struct Extent {
    uint32_t position = 0;
    uint32_t regionEnd = 0;
    bool isInLoop = false;
  };

  // What the debugger was last told of a variable.
  struct Told {
    uint32_t copies = 0;  // Of its scope in this function.
    bool hasValue = false;
    bool isTold = false;
    ValueId value = ValueId::None;
    SourceLoc call = SourceLoc::None;
    uint32_t block = 0;
    uint32_t holdsUpTo = 0;  // A position, if it holds beyond that block.
  };

  void number(ValueId region, bool isInLoop);
  bool isAvailable(ValueId value, uint32_t position) const;

  Module& module_;
  Declarations& declarations_;
  const ir::DebugInfo& info_ = *module_.debugInfo;
  std::span<const ir::DebugInfo::Binding> bindings_;
  ir::ValueMap<Extent> extents_{module_};
  std::span<Told> told_ = module_.arena.filled<Told>(info_.variables.size());
  std::span<uint32_t> scopeVisits_ = module_.arena.filled<uint32_t>(info_.scopes.size());
  List<Change> changes_{module_.arena};
  uint32_t lastPosition_ = 0;
  uint32_t visit_ = 0;
  uint32_t block_ = 1;
};

}  // namespace burnish::spirv
