#pragma once

#include <cstdint>

#include "ir/value_map.h"
#include "spirv/read/call_graph.h"
#include "spirv/read/module_reader.h"

namespace burnish::spirv {

// Turns blocks into regions. control_flow.cpp follows the branches, and operations.cpp reads what stands between them.
// function_reader.cpp has the blocks, and the values that are used outside the region that defines them.
class FunctionReader {
 public:
  FunctionReader(ModuleReader& reader, CallGraph& calls);

  void read(const Instruction& function);

 private:
  struct Construct;

  struct Block {
    const Instruction* label;
    const Instruction* merge = nullptr;  // OpSelectionMerge or OpLoopMerge.
    const Instruction* terminator = nullptr;
    uint32_t firstPhi = 0;
    uint32_t phiCount = 0;
    uint32_t lastParent = 0;         // Where in its Phis the latest edge was found.
    Construct* awaitedBy = nullptr;  // The open construct that a branch to this block leaves, or repeats.
    uint32_t walk = 0;               // The search that came by, if any did.
    uint32_t caseOf = 0;             // The search that knows it as a case, and its number there.
    uint32_t caseNumber = 0;
    bool isRead = false;
  };

  // Control that is about to enter a block, with a value for each of its Phis. Without a block, control has ended.
  struct Arrival {
    Block* block = nullptr;
    std::span<const ir::ValueId> values;
  };

  struct Edge {
    const ir::ValueId* values;
    Edge* previous;
  };

  // The code before some place in a region.
  struct Prefix {
    ir::ValueId last = ir::ValueId::None;
    uint32_t visible = 0;
  };

  struct Construct {
    ir::ValueId id = ir::ValueId::None;
    Block* after = nullptr;
    Construct* awaitedBefore = nullptr;  // What awaited that block when this began to.
    Construct* outer = nullptr;
    Prefix prefix;
    ir::ValueId lastRegion = ir::ValueId::None;
    Edge* lastEdge = nullptr;
    bool isLeftFromInside = false;  // From deeper than its own regions.
  };

  struct Case {
    Arrival arrival;
    List<ir::ValueId> labels;
    Case* fallsInto = nullptr;
    bool isFallenInto = false;
  };

  // ---- function_reader.cpp
  void findBlocks(const Instruction& function);
  Block& blockOf(uint32_t id, const Instruction& user);
  Arrival arrive(const Block& from, Block& to);
  void bind(const Instruction& inst, ir::ValueId value);
  void bindPhis(const Arrival& arrival);
  ir::ValueId appendPhi(const Block& block, uint32_t index, ir::Values incoming);
  ir::ValueId append(ir::Op op, ir::TypeId type, ir::Values values = {}, ir::Literals literals = {},
                     ir::Flags flags = ir::Flags::None);
  void hideFrom(uint32_t visible);
  ir::ValueId operandOf(uint32_t id, const Instruction& user);
  ir::ValueId valueOf(uint32_t id, const Instruction& user);
  ir::ValueId recover(ir::ValueId value, const Instruction& user, uint32_t depth);
  ir::ValueId variableFor(ir::ValueId value, ir::TypeId held);
  ir::TypeId withoutLayout(ir::TypeId type);

  // ---- control_flow.cpp. Those that return an Arrival have not written the branch for it yet.
  Arrival follow(Arrival arrival);
  Arrival readBlock(Block& block);
  Arrival readLoop(const Arrival& entry);
  Arrival readConditional(Block& block);
  Arrival readConditionalExit(ir::ValueId condition, const Arrival (&arms)[2]);
  Arrival readIf(ir::ValueId condition, const Arrival (&arms)[2], Block* after, ir::Literals control);
  Arrival readSwitch(Block& block);
  std::span<Case> findCases(Block& header, ir::TypeId selector);
  void findFallthrough(const Block& header, std::span<Case> cases);
  Arrival readCase(Construct& construct, const Case& arm, const Arrival& fallen, bool isDefault);
  Block* findJoin(const Arrival (&arms)[2], const Block* merge);
  Block* nextOnChain(const Block& block, const Block* merge, uint32_t walk, Block** fallsInto = nullptr);
  template <typename Read>
  Arrival upTo(Block& block, const Read& read);

  void await(Construct& construct, Block* after);
  void open(Construct& construct, ir::Op op, Block* after, ir::Values selector = {}, ir::Literals control = {});
  void startRegion(Construct& construct, ir::Values cases = {}, ir::Flags flags = ir::Flags::None);
  void leave(const Arrival& arrival);
  void exit(Construct& construct, const ir::ValueId* values);
  Arrival close(Construct& construct);
  Arrival join(const Construct& construct);
  void wrapInBlock(ir::ValueId construct);

  // ---- operations.cpp
  void readInstruction(const Instruction& inst);
  void readReturn(const Instruction& inst);
  void readVariable(const Instruction& inst);
  void readCall(const Instruction& inst);
  ir::ValueId markedNonUniform(ir::ValueId value, ir::Flags flags);
  void readCopy(const Instruction& inst);
  void readCopyMemory(const Instruction& inst);
  void readExtended(const Instruction& inst);
  void readIntrinsic(const Instruction& inst, std::string_view set, uint32_t opcode, uint32_t firstOperand);
  void readOperation(const Instruction& inst, ir::Op op, uint32_t firstOperand);
  bool gatherOperands(const Instruction& inst, uint32_t firstOperand);
  ir::ValueId oneConditionFor(ir::ValueId condition, ir::TypeId selected) const;
  ir::Flags flagsOf(const Instruction& inst, bool takesDecoration = false);
  bool isCoherent(uint32_t pointer, const Instruction& user);

  // ---- heap_access.cpp
  void readHeapAccess(const Instruction& inst);
  void readHeapTexelPointer(const Instruction& inst);
  const Instruction& descriptorOf(const Instruction& chain, const Instruction& user);

  ModuleReader& reader_;
  Binary& binary_;
  ir::Module& module_;
  CallGraph& calls_;

  ir::FunctionId function_ = ir::FunctionId::None;
  std::span<const Instruction> code_;
  List<Block> blocks_;
  List<const Instruction*> phis_;
  Construct* innermost_ = nullptr;
  const Instruction* branch_ = nullptr;  // The latest, which a fault in the structure is blamed on.
  uint32_t depth_ = 0;
  uint32_t walks_ = 0;

  ir::ValueId last_ = ir::ValueId::None;
  SourceLoc loc_ = SourceLoc::None;
  List<ir::ValueId> visible_;
  ir::ValueMap<bool> isHidden_;
  ir::ValueMap<ir::ValueId> variables_;  // For a hidden value: the variable that carries it out.
  ir::ValueMap<uint32_t> lastCaseWalk_;  // For a constant: the latest search that met it as a case.
  List<ir::TypeId> plainTypes_;
  List<ir::ValueId> values_;
  List<uint32_t> literals_;
};

}  // namespace burnish::spirv
