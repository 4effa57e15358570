#pragma once

#include <cstdint>

#include "spirv/read/module_reader.h"

namespace burnish::spirv {

// Turns blocks into regions. control_flow.cpp follows the branches, and operations.cpp reads what stands between them.
// function_reader.cpp has the blocks, and the values that are used outside the region that defines them.
class FunctionReader {
 public:
  explicit FunctionReader(ModuleReader& reader) : reader_(reader), binary_(reader.binary), module_(reader.module) {}

  void read(const Instruction& function);
  // Once all functions have been read, in the order of their ids.
  void checkCalls();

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
    std::span<const ValueId> values;
  };

  struct Edge {
    const ValueId* values;
    Edge* previous;
  };

  // The code before some place in a region.
  struct Prefix {
    ValueId last = ValueId::None;
    uint32_t visible = 0;
  };

  struct Construct {
    ValueId id = ValueId::None;
    Block* after = nullptr;
    Construct* awaitedBefore = nullptr;  // What awaited that block when this began to.
    Construct* outer = nullptr;
    Prefix prefix;
    ValueId lastRegion = ValueId::None;
    Edge* lastEdge = nullptr;
    bool isLeftFromInside = false;  // From deeper than its own regions.
  };

  struct Case {
    Arrival arrival;
    List<ValueId> labels;
    Case* fallsInto = nullptr;
    bool isFallenInto = false;
  };

  struct Call {
    FunctionId caller;
    ValueId call;
    const Instruction* source;
    bool passesCoherent;
  };

  // ---- function_reader.cpp
  void findBlocks(const Instruction& function);
  Block& blockOf(uint32_t id, const Instruction& user);
  Arrival arrive(const Block& from, Block& to);
  void bind(const Instruction& inst, ValueId value);
  void bindPhis(const Arrival& arrival);
  ValueId appendPhi(const Block& block, uint32_t index, Values incoming);
  ValueId append(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None);
  void hideFrom(uint32_t visible);
  ValueId operandOf(uint32_t id, const Instruction& user);
  ValueId valueOf(uint32_t id, const Instruction& user);
  ValueId recover(ValueId value, const Instruction& user, uint32_t depth);
  ValueId variableFor(ValueId value, TypeId held);
  TypeId withoutLayout(TypeId type);

  // ---- control_flow.cpp. Those that return an Arrival have not written the branch for it yet.
  Arrival follow(Arrival arrival);
  Arrival readBlock(Block& block);
  Arrival readLoop(const Arrival& entry);
  Arrival readConditional(Block& block);
  Arrival readConditionalExit(ValueId condition, const Arrival (&arms)[2]);
  Arrival readIf(ValueId condition, const Arrival (&arms)[2], Block* after, Literals control);
  Arrival readSwitch(Block& block);
  std::span<Case> findCases(Block& header, TypeId selector);
  void findFallthrough(const Block& header, std::span<Case> cases);
  Arrival readCase(Construct& construct, const Case& arm, const Arrival& fallen, bool isDefault);
  Block* findJoin(const Arrival (&arms)[2], const Block* merge);
  Block* nextOnChain(const Block& block, const Block* merge, uint32_t walk, Block** fallsInto = nullptr);
  template <typename Read>
  Arrival upTo(Block& block, const Read& read);

  void await(Construct& construct, Block* after);
  void open(Construct& construct, Op op, Block* after, Values selector = {}, Literals control = {});
  void startRegion(Construct& construct, Values cases = {}, Flags flags = Flags::None);
  void leave(const Arrival& arrival);
  void exit(Construct& construct, const ValueId* values);
  Arrival close(Construct& construct);
  Arrival join(const Construct& construct);
  void wrapInBlock(ValueId construct);

  // ---- operations.cpp
  void readInstruction(const Instruction& inst);
  void readReturn(const Instruction& inst);
  void readVariable(const Instruction& inst);
  void readCall(const Instruction& inst);
  ValueId markedNonUniform(ValueId value, Flags flags);
  void readCopy(const Instruction& inst);
  void readCopyMemory(const Instruction& inst);
  void readExtended(const Instruction& inst);
  void readIntrinsic(const Instruction& inst, std::string_view set, uint32_t opcode, uint32_t firstOperand);
  void readOperation(const Instruction& inst, Op op, uint32_t firstOperand);
  bool gatherOperands(const Instruction& inst, uint32_t firstOperand);
  ValueId oneConditionFor(ValueId condition, TypeId selected) const;
  Flags flagsOf(const Instruction& inst, bool takesDecoration = false);
  bool isCoherent(uint32_t pointer, const Instruction& user) { return reader_.meaningOf(pointer, user).isCoherent; }

  // ---- heap_access.cpp
  void readHeapAccess(const Instruction& inst);
  void readHeapTexelPointer(const Instruction& inst);
  const Instruction& descriptorOf(const Instruction& chain, const Instruction& user);

  // ---- call_graph.cpp
  void findSharedParameters(const Call& call);
  void guardAccesses(const ir::Function& function);

  ModuleReader& reader_;
  Binary& binary_;
  Module& module_;
  List<Call> calls_{module_.arena};
  ValueMap<bool> isShared_{module_};  // For a parameter: something else may name what it points to.

  FunctionId function_ = FunctionId::None;
  std::span<const Instruction> code_;
  List<Block> blocks_{module_.arena};
  List<const Instruction*> phis_{module_.arena};
  Construct* innermost_ = nullptr;
  const Instruction* branch_ = nullptr;  // The latest, which a fault in the structure is blamed on.
  uint32_t depth_ = 0;
  uint32_t walks_ = 0;

  ValueId last_ = ValueId::None;
  SourceLoc loc_ = SourceLoc::None;
  List<ValueId> visible_{module_.arena};
  ValueMap<bool> isHidden_{module_};
  ValueMap<ValueId> variables_{module_};      // For a hidden value: the variable that carries it out.
  ValueMap<uint32_t> lastCaseWalk_{module_};  // For a constant: the latest search that met it as a case.
  List<TypeId> plainTypes_{module_.arena};
  List<ValueId> values_{module_.arena};
  List<uint32_t> literals_{module_.arena};
};

}  // namespace burnish::spirv
