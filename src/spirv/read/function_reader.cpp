#include "spirv/read/function_reader.h"

#include "ir/cursor.h"
#include "ir/walk.h"

namespace burnish::spirv {

namespace {

bool endsBlock(Op op) {
  return traitsOf(op).terminator || op == Op::Branch || op == Op::BranchConditional || op == Op::Switch;
}

}  // namespace

void FunctionReader::read(const Instruction& function) {
  function_ = static_cast<FunctionId>(reader_.meaningOf(function).handle);
  if (reader_.isLogicalPointer(module_.functions[function_].returnType)) {
    binary_.unsupported(function, "returns a variable pointer");
  }
  if (const Instruction& before = *(&function - 1); before.op == Op::Line) {
    module_.functions[function_].loc = reader_.outline.locationOf(before);
  }
  findBlocks(function);
  branch_ = &function;
  visible_.clear();
  last_ = module_.add(Op::Region, TypeId::Void);
  module_.functions[function_].body = last_;
  if (blocks_[0].phiCount != 0) binary_.damaged(*phis_[0], "stands in a function's first block");
  follow({blocks_.data()});
}

// ---- Blocks

void FunctionReader::findBlocks(const Instruction& function) {
  blocks_.clear();
  phis_.clear();
  Block* block = nullptr;
  const Instruction* inst = &function + 1;
  for (; inst->op != Op::FunctionEnd; ++inst) {
    if (inst->op == Op::Line || inst->op == Op::NoLine) continue;
    if (block == nullptr) {
      if (inst->op == Op::FunctionParameter && blocks_.empty()) continue;
      if (inst->op != Op::Label) binary_.damaged(*inst, "stands outside a block");
      const uint32_t number = blocks_.push({.label = inst, .firstPhi = phis_.size()});
      reader_.meaningOf(*inst) = {.kind = Meaning::Kind::Block, .handle = number};
      block = &blocks_.back();
    } else if (inst->op == Op::AbortKHR) {
      binary_.unsupported(*inst, "ends a block in a way that the optimizer does not know");
    } else if (endsBlock(inst->op)) {
      std::exchange(block, nullptr)->terminator = inst;
    } else if (block->merge != nullptr) {
      binary_.damaged(*block->merge, "is not followed by a branch");
    } else if (inst->op == Op::SelectionMerge || inst->op == Op::LoopMerge) {
      block->merge = inst;
    } else if (inst->op == Op::Phi) {
      phis_.push(inst);
      ++block->phiCount;
    } else if (inst->op == Op::Label) {
      break;
    }
  }
  if (block != nullptr) binary_.damaged(*inst, "follows a block that has no end");
  if (blocks_.empty()) binary_.damaged(function, "has no body");
  code_ = {&function, inst};
}

FunctionReader::Block& FunctionReader::blockOf(uint32_t id, const Instruction& user) {
  const Instruction& label = binary_.definitionOf(id, user);
  if (label.op != Op::Label || &label < code_.data() || &label > &code_.back()) {
    binary_.damaged(user, "names %{}, which is not a block of its function", id);
  }
  return blocks_[reader_.meaningOf(label).handle];
}

// Edges mostly come in the order in which a Phi lists them, so the search starts where the last one ended.
FunctionReader::Arrival FunctionReader::arrive(const Block& from, Block& to) {
  constexpr uint32_t kFirstPair = 3;
  auto* values = module_.arena.allocate<ValueId>(to.phiCount);
  for (uint32_t i = 0; i < to.phiCount; ++i) {
    const Instruction& phi = *phis_[to.firstPhi + i];
    const uint32_t pairs = (phi.count - kFirstPair) / 2;
    uint32_t tries = 0;
    while (tries < pairs && phi[kFirstPair + (to.lastParent + tries) % pairs * 2 + 1] != (*from.label)[1]) ++tries;
    if (tries == pairs) binary_.damaged(phi, "has no value for block %{}", (*from.label)[1]);
    to.lastParent = (to.lastParent + tries) % pairs;
    values[i] = valueOf(phi[kFirstPair + to.lastParent * 2], phi);
    if (module_.typeOf(values[i]) != reader_.typeOf(phi[1], phi)) binary_.damaged(phi, "has a value of the wrong type");
  }
  return {&to, {values, to.phiCount}};
}

void FunctionReader::bindPhis(const Arrival& arrival) {
  for (uint32_t i = 0; i < arrival.values.size(); ++i) {
    const Instruction& phi = *phis_[arrival.block->firstPhi + i];
    ValueId value = arrival.values[i];
    if ((flagsOf(phi) & ~module_[value].flags & Flags::NonUniform) != Flags::None && isNumeric(module_.typeOf(value))) {
      value = append(Op::CopyObject, module_.typeOf(value), {value}, {}, Flags::NonUniform);
    }
    bind(phi, value);
  }
}

ValueId FunctionReader::appendPhi(const Block& block, uint32_t index, Values incoming) {
  const Instruction& phi = *phis_[block.firstPhi + index];
  const TypeId type = module_.typeOf(incoming[0]);
  if (reader_.isLogicalPointer(type)) binary_.unsupported(phi, "makes a variable pointer");
  if (module_.types.holdsOpaque(type)) binary_.unsupported(phi, "chooses between images or samplers");
  if (incoming.size() > ir::kMaxOperands) binary_.unsupported(phi, "has too many edges");
  return append(Op::Phi, type, incoming, {}, flagsOf(phi));
}

// ---- Values

void FunctionReader::bind(const Instruction& inst, ValueId value) {
  Meaning& meaning = reader_.meaningOf(inst);
  meaning.kind = Meaning::Kind::Value;
  meaning.handle = indexOf(value);
  if (module_.types.isPointer(module_.typeOf(value))) meaning.isCoherent |= reader_.meaningOf(inst[1], inst).isCoherent;
}

ValueId FunctionReader::append(Op op, TypeId type, Values values, Literals literals, Flags flags) {
  last_ = ir::Cursor(module_, last_, loc_).add(op, type, values, literals, flags);
  if (type != TypeId::Void && innermost_ != nullptr) visible_.push(last_);
  return last_;
}

void FunctionReader::hideFrom(uint32_t visible) {
  while (visible_.size() > visible) isHidden_[visible_.pop()] = true;
}

// May be a type or a string.
ValueId FunctionReader::operandOf(uint32_t id, const Instruction& user) {
  const Instruction& definition = binary_.definitionOf(id, user);
  const Meaning& meaning = reader_.meaningOf(definition);
  if (meaning.kind != Meaning::Kind::Value) {
    // One in a block that nothing reaches has not been read.
    if (definition.op == Op::Undef) return module_.unwritten(reader_.valueTypeOf(definition[1], definition));
    return reader_.operandOf(id, user);
  }
  if (&definition >= reader_.outline.functions.data() && (&definition < code_.data() || &definition > &code_.back())) {
    binary_.damaged(user, "uses %{}, which belongs to another function", id);
  }
  const auto value = static_cast<ValueId>(meaning.handle);
  return isHidden_.get(value) ? recover(value, user, 0) : value;
}

ValueId FunctionReader::valueOf(uint32_t id, const Instruction& user) {
  const ValueId value = operandOf(id, user);
  const Inst& inst = module_[value];
  if (inst.type == TypeId::Void || inst.op == Op::TypeOperand) binary_.damaged(user, "uses %{}, which is no value", id);
  return value;
}

// Dominance reaches further than a region. Plain values leave theirs through a variable, which the optimizer turns into
// Phis. Pointers and images may pass through neither, and are computed again.
ValueId FunctionReader::recover(ValueId value, const Instruction& user, uint32_t depth) {
  constexpr uint32_t kMostDepth = 64;
  if (!isHidden_.get(value)) return value;
  const Inst& inst = module_[value];
  const bool isNarrow = isNumeric(inst.type) && module_.isStorageOnly(inst.type);
  if (!reader_.isLogicalPointer(inst.type) && !module_.types.holdsOpaque(inst.type) && !isNarrow) {
    const TypeId held = withoutLayout(inst.type);
    const Flags flags = inst.flags & (Flags::Relaxed | Flags::NonUniform);
    const ValueId loaded = append(Op::Load, held, {variableFor(value, held)}, {}, flags);
    return held == inst.type ? loaded : append(Op::CopyLogical, inst.type, {loaded}, {}, flags);
  }
  const bool loadsResource = inst.op == Op::Load && storageOf(module_, inst.value(0)) == StorageClass::UniformConstant;
  const bool isRepeatable = loadsResource || (isReusable(inst.op) && inst.op != Op::Select &&
                                              inst.op != Op::CompositeConstruct && inst.op != Op::CompositeInsert);
  if (!isRepeatable || depth == kMostDepth) {
    binary_.unsupported(user, "uses a value that can neither leave the construct that makes it nor be made again");
  }
  const std::span<ValueId> operands = module_.arena.copy(inst.values());
  for (ValueId& operand : operands) operand = recover(operand, user, depth + 1);
  return append(inst.op, inst.type, operands, inst.literals(), inst.flags);
}

ValueId FunctionReader::variableFor(ValueId value, TypeId held) {
  if (variables_.get(value) != ValueId::None) return variables_.get(value);
  const Flags flags = (module_[value].flags & Flags::Relaxed) | Flags::Written;
  const ValueId variable = ir::Cursor(module_, module_.functions[function_].body).variable(held, flags);
  variables_[value] = variable;
  ir::Cursor after(module_, lastPhiOf(module_, value), SourceLoc::None);
  after.store(variable, held == module_.typeOf(value) ? value : after.add(Op::CopyLogical, held, {value}));
  return variable;
}

// From SPIR-V 1.5 on, a function's variable may have no offsets or strides.
TypeId FunctionReader::withoutLayout(TypeId type) {
  const TypeKind kind = module_.types.kindOf(type);
  if (module_.target.spirv < SpirvVersion::V1_5 || (kind != TypeKind::Array && kind != TypeKind::Struct)) {
    return type;
  }
  plainTypes_.resize(module_.types.bound(), TypeId::Void);
  if (plainTypes_[indexOf(type)] != TypeId::Void) return plainTypes_[indexOf(type)];
  const ir::Type& info = module_.types[type];
  TypeId plain = type;
  if (kind == TypeKind::Array) {
    plain = module_.types.array(withoutLayout(info.element), info.length, info.count, 0);
  } else {
    bool differs = !info.structure->decorations.empty();
    const std::span<ir::Member> members = module_.arena.copy(info.structure->members);
    for (ir::Member& member : members) {
      const TypeId part = withoutLayout(member.type);
      differs |= part != member.type || hasDecoration(member.decorations, Decoration::Offset);
      member = {part, member.name};
    }
    if (differs) plain = module_.types.addStruct({info.structure->name, members});
  }
  plainTypes_[indexOf(type)] = plain;
  return plain;
}

}  // namespace burnish::spirv
