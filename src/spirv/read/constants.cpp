#include <algorithm>

#include "ir/evaluate.h"
#include "spirv/read/module_reader.h"

namespace burnish::spirv {

// Passes take every part of a constant to be known, so an undefined one is read as zero.
ValueId ModuleReader::constantOf(uint32_t id, const Instruction& user) {
  const ValueId value = operandOf(id, user);
  if (module[value].op == Op::Undef) return module.zero(module.typeOf(value));
  if (!module.isConstant(value) && !module.isSpecialized(value)) binary.damaged(user, "needs %{} to be constant", id);
  return value;
}

ValueId ModuleReader::readScalar(const Instruction& inst) {
  const TypeId type = typeOf(inst[1], inst);
  const bool isNumber = inst.op == Op::Constant || inst.op == Op::SpecConstant;
  const uint32_t words = isNumber ? (bitsOf(scalarOf(type)) + 31) / 32 : 0;
  if (!isScalar(type) || (type == TypeId::Bool) == isNumber || inst.count != 3 + words) {
    binary.damaged(inst, "does not fit its type");
  }
  uint64_t bits = isNumber ? inst[3] : indexOf(inst.op == Op::ConstantTrue || inst.op == Op::SpecConstantTrue);
  if (words == 2) bits |= uint64_t{inst[4]} << 32;
  if (inst.op < Op::SpecConstantTrue) return module.constant(type, bits);
  const ValueId constant = module.addSpecConstant(type, bits, describe(inst).symbol);
  if (options_.keepsSpecConstants) module.roots.push(constant);
  return constant;
}

ValueId ModuleReader::readNull(const Instruction& inst) {
  const TypeId type = valueTypeOf(inst[1], inst);
  if (isLogicalPointer(type)) binary.unsupported(inst, "makes a variable pointer");
  // Other optimizers turn a variable that is read unwritten into OpUndef.
  if (inst.op == Op::Undef) return module.unwritten(type);
  if (module.types.holdsOpaque(type)) binary.damaged(inst, "cannot have this type");
  return module.zero(type);
}

ValueId ModuleReader::readComposite(const Instruction& inst) {
  const TypeId type = valueTypeOf(inst[1], inst);
  const bool replicates =
      inst.op == Op::ConstantCompositeReplicateEXT || inst.op == Op::SpecConstantCompositeReplicateEXT;
  operands_.clear();
  for (const uint32_t id : inst.from(3)) operands_.push(constantOf(id, inst));
  if (module.types.isParameterized(type)) {
    const auto isComponent = [&](ValueId part) { return module.typeOf(part) == module.types.partType(type); };
    if (operands_.empty()) binary.unsupported(inst, "has no parts");
    if (!std::ranges::all_of(operands_, isComponent)) binary.damaged(inst, "has wrong parts");
    if (replicates || module.types[type].declaration == Op::TypeCooperativeMatrixKHR) {
      return module.specOperation(Op::CompositeConstructReplicateEXT, type, {operands_[0]});
    }
  } else if (replicates) {
    constexpr uint32_t kMostCopies = 1024;
    const uint32_t count = module.types.partCount(type);
    if (count == 0 || count > kMostCopies) binary.unsupported(inst, "fills a long array");
    operands_.resize(count, ValueId{operands_[0]});
  }
  if (operands_.size() > ir::kMaxOperands) binary.unsupported(inst, "has too many parts");
  if (operands_.empty() && isStruct(module.types, type)) return module.zero(type);
  const ValueId constant = module.composite(type, operands_.span());
  check(inst, module[constant]);

  const ir::Symbol symbol = describe(inst).symbol;
  const ir::Decoration* builtIn = findDecoration(symbol.decorations, Decoration::BuiltIn);
  if (builtIn == nullptr) return constant;
  if (builtIn->literal != indexOf(BuiltIn::WorkgroupSize) || !isVector(type) || rowsOf(type) != 3) {
    binary.damaged(inst, "cannot be that built-in");
  }
  if (module.isSpecialized(constant)) module.setSymbol(constant, symbol);
  workgroupSize_ = constant;
  return constant;
}

ValueId ModuleReader::readSpecOperation(const Instruction& inst) {
  constexpr uint32_t kFirstOperand = 4;
  const TypeId type = valueTypeOf(inst[1], inst);
  const InstructionInfo& info = *findCoreInstruction(inst[3]);
  const Op op = opOf(info);
  if (!traitsOf(op).specializable) binary.unsupported(inst, "applies {}", info.name);
  if (outline.annotationsOf(inst).find(Decoration::BuiltIn) != nullptr) binary.unsupported(inst, "is a built-in");
  if (inst.count > ir::kMaxOperands) binary.damaged(inst, "has too many operands");
  const uint32_t ids = std::min<uint32_t>(info.leadingIds, inst.count - kFirstOperand);
  operands_.clear();
  for (const uint32_t id : inst.from(kFirstOperand).first(ids)) {
    if (describesHeap(binary.definitionOf(id, inst))) binary.unsupported(inst, "computes with a descriptor's size");
    operands_.push(constantOf(id, inst));
  }
  const Literals literals = inst.from(kFirstOperand + ids);
  const auto isParameterized = [this](ValueId value) { return module.types.isParameterized(module.typeOf(value)); };
  if (module.types.isParameterized(type) || std::ranges::any_of(operands_, isParameterized)) {
    binary.unsupported(inst, "computes with a cooperative matrix or a long vector");
  }

  Inst probe = {.op = op, .type = type};
  module.setOperands(probe, operands_.span(), literals);
  check(inst, probe);
  if (std::ranges::all_of(operands_, [this](ValueId value) { return module.isConstant(value); })) {
    const ValueId known = evaluate(module, op, type, operands_.span(), literals);
    if (known != ValueId::None) return known;
  }
  return module.specOperation(op, type, operands_.span(), literals);
}

}  // namespace burnish::spirv
