#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"
#include "spirv/write/declarations.h"
#include "spirv/write/section.h"

namespace burnish::spirv {

class DebugLines;

// Writes functions, turning regions into as few blocks as SPIR-V's structured control flow allows.
// control_flow.cpp has the constructs, descriptor_heaps.cpp the heaps, abort.cpp the messages of aborts, and
// function_writer.cpp the rest.
class FunctionWriter {
 public:
  // `lines` may be null.
  FunctionWriter(ir::Module& module, Declarations& declarations, DebugLines* lines);

  // Writes a function and all that it calls. Returns its id.
  Id writeFrom(ir::FunctionId root);

  const Section& code() const { return code_; }

 private:
  // A construct that is being written.
  struct Target {
    ir::ValueId construct;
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
    ir::ValueId value;
    Id id;
  };

  Id functionId(ir::FunctionId function);
  std::string_view distinctName(ir::FunctionId function, Id id);
  void writeFunction(ir::FunctionId function);
  void writeInstruction(ir::ValueId value);
  void writeVariable(ir::ValueId value);
  Id writeOperation(const ir::Inst& inst);
  Id writeAny(const ir::Inst& inst);
  Id writeIntrinsic(const ir::Inst& inst);
  Id writeTyped(ir::Op op, Id type, Words operands, ir::Flags flags);
  void writeAbort(const ir::Inst& inst);
  Id writeHeapData(const ir::Inst& chain, ir::TypeId whole, Id base, ir::Values indices);
  Id writeHeapAccess(const ir::Inst& chain);
  Id writeHeapTexelPointer(const ir::Inst& inst);
  Id operandId(ir::ValueId value);
  Id conditionPerLane(Id condition, uint32_t lanes);
  void markLine(const ir::Inst& inst);

  // Each of these returns the first instruction that it has not written.
  ir::ValueId writeIf(ir::ValueId construct);
  ir::ValueId writeSwitch(ir::ValueId construct);
  ir::ValueId writeLoop(ir::ValueId construct);
  ir::ValueId writeBlock(ir::ValueId construct);
  ir::ValueId writeConditionalExit(Target& target, const ir::Inst& onTrue, const ir::Inst& onFalse);
  ir::ValueId writePhis(ir::ValueId first, std::span<const Id> sources);
  ir::ValueId leave(const Target& target);

  // Writes up to and with the terminator. `next` is where a Switch's Next goes.
  void writeRegion(ir::ValueId first, Id next = 0);
  void writeCases(const ir::Inst& construct, std::span<const Id> labels);
  Target enter(ir::ValueId construct);
  Id takeExit(const ir::Inst& exit);
  const ir::Inst* onlyExitOf(ir::ValueId region) const;
  void writeLoopMerge();
  void closeLoopHeader();
  void startContinueBlock();
  void writeSelectionMerge(const Target& target);
  void label(Id id, bool isMerge = false);
  void branch(Id to);

  ir::Module& module_;
  Declarations& declarations_;
  DebugLines* lines_;
  Section code_;
  Section body_;  // Of the current function, after its variables.
  std::span<Id> functionIds_;
  List<ir::FunctionId> called_;
  ir::IdTable<uint32_t> firstCopies_;  // FunctionIds, from one, by their place in the source.
  List<Id> operands_;
  List<Combination> combinations_;
  Target* innermost_ = nullptr;
  OpenLoop* loop_ = nullptr;
  Id block_ = 0;
  bool blockIsMerge_ = false;
};

}  // namespace burnish::spirv
