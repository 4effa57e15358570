#pragma once

#include <cstdint>
#include <span>

#include "spirv/write/declarations.h"
#include "spirv/write/section.h"

namespace burnish::spirv {

class DebugLines;
class DebugWriter;

// Writes functions, turning regions into as few blocks as SPIR-V's structured control flow allows.
// control_flow.cpp has the constructs, descriptor_heaps.cpp the heaps, abort.cpp the messages of aborts, and
// function_writer.cpp the rest.
class FunctionWriter {
 public:
  // At least one of `lines` and `debug` is null.
  FunctionWriter(Module& module, Declarations& declarations, DebugLines* lines, DebugWriter* debug);

  // Writes a function and all that it calls. Returns its id.
  Id writeFrom(FunctionId root);

  const Section& code() const { return code_; }

 private:
  // A construct that is being written.
  struct Target {
    ValueId construct;
    Id merge;
    std::span<Id> sources;  // The block that each exit leaves.
    Target* outer;
  };

  struct OpenLoop {
    const Target& target;
    Id header = 0;
    Id continueTarget = 0;
    uint32_t continueTargetAt = 0;  // Where OpLoopMerge waits for it; zero while the header block is open.
    bool repeats = false;
  };

  // A use of an image and a sampler together must be in the block that combines them.
  struct Combination {
    ValueId value;
    Id id;
  };

  Id functionId(FunctionId function);
  std::string_view distinctName(FunctionId function, Id id);
  void writeFunction(FunctionId function);
  void writeInstruction(ValueId value);
  void writeVariable(ValueId value);
  Id writeOperation(const Inst& inst);
  Id writeAny(const Inst& inst);
  Id writeIntrinsic(const Inst& inst);
  Id writeTyped(Op op, Id type, Words operands, Flags flags);
  void writeAbort(const Inst& inst);
  Id writeHeapData(const Inst& chain, TypeId whole, Id base, Values indices);
  Id writeHeapAccess(const Inst& chain);
  Id writeHeapTexelPointer(const Inst& inst);
  Id operandId(ValueId value);
  Id conditionPerLane(Id condition, uint32_t lanes);
  void markLine(ValueId instruction);
  void markScope(ValueId instruction);

  // Each of these returns the first instruction that it has not written.
  ValueId writeIf(ValueId construct);
  ValueId writeSwitch(ValueId construct);
  ValueId writeLoop(ValueId construct);
  ValueId writeBlock(ValueId construct);
  ValueId writeConditionalExit(Target& target, const Inst& onTrue, const Inst& onFalse);
  ValueId writePhis(ValueId first, std::span<const Id> sources);
  ValueId leave(const Target& target);

  // Writes up to and with the terminator. `next` is where a Switch's Next goes.
  void writeRegion(ValueId first, Id next = 0);
  void writeCases(const Inst& construct, std::span<const Id> labels);
  Target enter(ValueId construct);
  Id takeExit(const Inst& exit);
  const Inst* onlyExitOf(ValueId region) const;
  void writeLoopMerge();
  void closeLoopHeader();
  void startContinueBlock();
  void writeSelectionMerge(const Target& target);
  void label(Id id, bool isMerge = false);
  void branch(Id to);

  Module& module_;
  Declarations& declarations_;
  DebugLines* lines_;
  DebugWriter* debug_;
  Section code_{module_.arena};
  Section body_{module_.arena};  // Of the current function, after its variables.
  std::span<Id> functionIds_ = module_.arena.filled<Id>(module_.functions.size());
  List<FunctionId> called_{module_.arena};
  IdTable<const ir::Function*> firstCopies_{module_.arena};  // By their place in the source.
  List<Id> operands_{module_.arena};
  List<Combination> combinations_{module_.arena};
  Target* innermost_ = nullptr;
  OpenLoop* loop_ = nullptr;
  Id block_ = 0;
  bool blockIsMerge_ = false;
};

}  // namespace burnish::spirv
