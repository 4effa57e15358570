#include "opt/passes.h"

namespace burnish::opt {
namespace {

class BlockTrimmer {
 public:
  explicit BlockTrimmer(Module& module)
      : module_(module), places_(module), blocks_(module.arena), chains_(module.arena) {}

  void run(std::span<const FunctionId> functions) {
    for (const FunctionId function : functions) {
      forEachInstruction(module_, module_.functions[function].body, [this](ValueId id, const Inst& inst) {
        for (const ValueId operand : inst.values()) noteUse(id, operand);
      });
    }
    for (const Block& block : blocks_) {
      if (!block.isUsedWhole) trim(block);
    }
    for (const ValueId id : chains_) {
      const Inst& chain = module_[id];
      const Block& block = blocks_[places_[chain.value(0)] - 1];
      if (block.isUsedWhole) continue;
      chain.values()[1] = module_.intConstant(block.newIndices[module_.bitsOf(chain.value(1))]);
    }
  }

 private:
  static constexpr int32_t kUnused = -1;

  struct Block {
    ValueId variable;
    std::span<int32_t> newIndices;
    bool isUsedWhole = false;
  };

  bool isBlock(ValueId value) const {
    if (module_[value].op != Op::Variable) return false;
    const StorageClass storage = storageOf(module_, value);
    return module_.types.kindOf(pointeeOf(module_, value)) == TypeKind::Struct &&
           (storage == StorageClass::Uniform || storage == StorageClass::PushConstant ||
            storage == StorageClass::StorageBuffer);
  }

  void noteUse(ValueId user, ValueId value) {
    if (!isBlock(value)) return;
    if (places_[value] == 0) {
      const uint32_t members = module_.types.partCount(pointeeOf(module_, value));
      places_[value] = blocks_.push({value, module_.arena.filled(members, kUnused)}) + 1;
    }
    Block& block = blocks_[places_[value] - 1];
    if (module_[user].op != Op::AccessChain) {
      block.isUsedWhole = true;
      return;
    }
    block.newIndices[module_.bitsOf(module_[user].value(1))] = 0;
    chains_.push(user);
  }

  void trim(const Block& block) {
    ir::Struct structure = module_.types.structOf(pointeeOf(module_, block.variable));
    List<ir::Member> kept(module_.arena);
    for (size_t i = 0; i < block.newIndices.size(); ++i) {
      if (block.newIndices[i] != kUnused) block.newIndices[i] = static_cast<int32_t>(kept.push(structure.members[i]));
    }
    if (kept.size() == structure.members.size()) return;
    structure.members = kept.span();
    module_[block.variable].type =
        module_.types.pointer(storageOf(module_, block.variable), module_.types.addStruct(structure));
  }

  Module& module_;
  ValueMap<uint32_t> places_;  // In blocks_, from one.
  List<Block> blocks_;
  List<ValueId> chains_;
};

}  // namespace

void trimBlocks(Module& module, std::span<const FunctionId> functions) {
  BlockTrimmer(module).run(functions);
}

}  // namespace burnish::opt
