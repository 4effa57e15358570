#include "glsl/write/precision.h"

#include <cmath>

#include "ir/cursor.h"
#include "ir/half.h"
#include "ir/opengl.h"

namespace burnish::glsl::write {
namespace {

// It computes nothing, so its operands' precision is enough for it.
bool onlyMoves(const Inst& inst) {
  switch (inst.op) {
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::VectorShuffle:
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic:
    case Op::CopyObject:
    case Op::CopyLogical:
    case Op::Transpose:
    case Op::Select:
    case Op::SampledImage:
    case Op::Image: return true;
    default: return false;
  }
}

// How many of the first operands give the operation its precision.
uint32_t countingOperands(const Inst& inst) {
  switch (inst.op) {
    case Op::ShiftLeftLogical:
    case Op::ShiftRightLogical:
    case Op::ShiftRightArithmetic:
    case Op::BitFieldSExtract:
    case Op::BitFieldUExtract:
    case Op::VectorExtractDynamic:
    case Op::SampledImage: return 1;
    case Op::BitFieldInsert:
    case Op::VectorInsertDynamic: return 2;
    default: return inst.valueCount;
  }
}

}  // namespace

bool takesPrecision(const ir::Types& types, TypeId type) {
  type = innermostElement(types, types.isPointer(type) ? types.pointeeOf(type) : type);
  return bitsOf(scalarOf(type)) == 32 || (types.holdsOpaque(type) && !isStruct(types, type));
}

Precision fixedPrecisionOf(const Module& module, const Inst& inst) {
  if (inst.op == Op::BitCount || (inst.op >= Op::FindILsb && inst.op <= Op::FindUMsb)) return Precision::Low;
  if (inst.op >= Op::UnpackHalf2x16 && inst.op <= Op::UnpackUnorm4x8) return Precision::Medium;
  const bool castsBits =
      inst.op == Op::Bitcast && isFloat(scalarOf(inst.type)) != isFloat(scalarOf(module.typeOf(inst.value(0))));
  const bool isPacking = inst.op >= Op::PackSnorm4x8 && inst.op <= Op::UnpackDouble2x32;
  const bool isSize = inst.op == Op::ImageQuerySize || inst.op == Op::ImageQuerySizeLod || inst.op == Op::ArrayLength;
  const bool isWide = inst.op == Op::Ldexp || inst.op == Op::BitReverse;
  return castsBits || isPacking || isSize || isWide ? Precision::High : Precision::None;
}

Precisions::Precisions(Module& module, const OutputDialect& dialect)
    : module_(module), dialect_(dialect), facts_(module), holdings_(module) {
  for (const ir::ExecutionMode& mode : module.entry.modes) {
    if (mode.mode == ir::gl::kWithoutHighp) highest_ = Precision::Medium;
  }
}

Precision Precisions::precisionOfFlags(Flags flags, ir::Decorations decorations) const {
  if ((flags & Flags::Relaxed) == Flags::None) return highest_;
  const bool isLow = (flags & Flags::Low) != Flags::None || hasDecoration(decorations, ir::gl::kLowPrecision);
  return isLow ? Precision::Low : Precision::Medium;
}

Precision Precisions::ofCall(const Inst& inst) const {
  if (!dialect_.isEs()) return Precision::None;
  Precision precision = std::max(fixedPrecisionOf(module_, inst), precisionOfFlags(inst.flags));
  for (const ValueId operand : inst.values()) precision = std::max(precision, ofVariable(operand));
  return precision;
}

Precision Precisions::ofMember(const ir::Member& member) const {
  if (!hasPrecision(member.type)) return Precision::None;
  const bool isRelaxed = hasDecoration(member.decorations, Decoration::RelaxedPrecision);
  return precisionOfFlags(isRelaxed ? Flags::Relaxed : Flags::None, member.decorations);
}

Precision Precisions::ofResult(const ir::Function& function) const {
  return hasPrecision(function.returnType) ? precisionOfFlags(function.flags) : Precision::None;
}

Precision Precisions::ofVariable(ValueId value) const {
  const Inst& inst = module_[value];
  if (inst.op != Op::Variable && inst.op != Op::FunctionParameter) return Precision{holdings_.get(value).kind};
  return hasPrecision(inst.type) ? precisionOfFlags(inst.flags, module_.symbolOf(value).decorations) : Precision::None;
}

Precision Precisions::ofExpression(ValueId value) const {
  return module_[value].op == Op::FunctionParameter ? ofVariable(value) : facts_.get(value).inExpression;
}

Precision Precisions::ofPointer(ValueId pointer) const {
  const Inst& chain = module_[pointer];
  if (chain.op != Op::AccessChain) return ofVariable(pointer);
  Precision precision = ofPointer(chain.value(0));
  TypeId type = pointeeOf(module_, chain.value(0));
  for (const ValueId index : chain.values().subspan(1)) {
    const uint32_t member = isStruct(module_.types, type) ? static_cast<uint32_t>(module_.bitsOf(index)) : 0;
    if (isStruct(module_.types, type)) precision = ofMember(module_.types.structOf(type).members[member]);
    type = module_.types.partType(type, member);
  }
  return precision;
}

// The least that holds a constant exactly, or that its magnitude fits in.
Precision Precisions::neededBy(ValueId constant, bool onlyRange) const {
  const Inst& inst = module_[constant];
  Precision needed = Precision::None;
  if (inst.op == Op::ConstantComposite) {
    for (const ValueId part : inst.values()) needed = std::max(needed, neededBy(part, onlyRange));
  }
  if (inst.op != Op::Constant || bitsOf(scalarOf(inst.type)) != 32) return needed;
  if (inst.type != TypeId::Float) {
    const int64_t magnitude = std::abs(module_.integerOf(constant));
    return magnitude < 256                                    ? Precision::Low
           : magnitude < (dialect_.isLegacy() ? 1024 : 32768) ? Precision::Medium
                                                              : Precision::High;
  }
  const double magnitude = std::abs(module_.floatOf(constant));
  if (magnitude < 2 && std::floor(magnitude * 256) == magnitude * 256) return Precision::Low;
  if (onlyRange && magnitude < 2 && magnitude >= 1.0 / 256) return Precision::Low;
  const bool fits = magnitude < 16384 && magnitude > 1.0 / 16384;
  return fits && (onlyRange || ir::fromHalf(ir::toHalf(magnitude)) == magnitude) ? Precision::Medium : Precision::High;
}

void Precisions::count(TypeId type, Precision precision) {
  const Scalar scalar = scalarOf(innermostElement(module_.types, type));
  if (bitsOf(scalar) == 32) highMajority_[isFloat(scalar) ? 0 : 1] += precision == Precision::High ? 1 : -1;
}

Precision Precisions::commonest(Scalar scalar) const {
  if (module_.entry.stage != Stage::Fragment) return Precision::High;
  return highMajority_[isFloat(scalar) ? 0 : 1] > 0 ? Precision::High : Precision::Medium;
}

void Precisions::set(ValueId id, Precision inExpression, Precision inVariable) {
  if (!hasPrecision(module_.typeOf(id))) return;
  const Precision held = std::clamp(std::max(inExpression, inVariable), Precision::Low, highest_);
  facts_[id].inExpression = std::min(inExpression, highest_);
  holdings_[id].kind = static_cast<uint8_t>(held);
  count(module_.typeOf(id), held);
}

void Precisions::convert(ValueId& operand, Precision to) {
  const Facts known = facts_.get(operand);
  // A value of bools and literals only needs its own variable.
  if (ofExpression(operand) == Precision::None && holdings_.get(operand).kind == indexOf(to)) {
    facts_[operand].inExpression = to;
    holdings_[operand].isRequired = true;
    return;
  }
  if (facts_.get(known.convertedIn).isOpen && ofExpression(known.converted) == to) {
    operand = known.converted;
    return;
  }
  ir::Cursor cursor(module_, previous_, module_[module_[previous_].next].loc);
  const ValueId copy = cursor.add(Op::CopyObject, module_.typeOf(operand), {operand});
  module_.inheritName(copy, operand);
  previous_ = copy;
  set(copy, to, to);
  holdings_[copy].isRequired = true;
  facts_[operand].converted = copy;
  facts_[operand].convertedIn = region_;
  operand = copy;
}

void Precisions::settleArithmetic(ValueId id, std::span<ValueId> operands) {
  const Inst& inst = module_[id];
  const bool compares = scalarOf(inst.type) == Scalar::Bool;
  const bool computes = !compares && !onlyMoves(inst);
  Precision wanted = precisionOfFlags(inst.flags);
  Precision highest = Precision::None;
  Precision held = Precision::None;
  Precision ofConstants = Precision::None;
  ValueId* first = nullptr;
  for (ValueId& operand : operands) {
    if (!hasPrecision(module_.typeOf(operand))) continue;
    if (module_[operand].has(Flags::ModuleLevel)) {
      ofConstants = std::max(ofConstants, neededBy(operand, compares));
      continue;
    }
    if (computes && ofExpression(operand) > wanted && isFloat(scalarOf(module_.typeOf(operand)))) {
      convert(operand, wanted);
    }
    highest = std::max(highest, ofExpression(operand));
    held = std::max(held, ofVariable(operand));
    if (first == nullptr) first = &operand;
  }
  const Precision flagged = wanted;
  if (!computes) wanted = std::min(wanted, ofConstants);
  // Without any operand that has a precision, the operation would take that of its user, which may be lower.
  const bool mustRise = highest != Precision::None || (first != nullptr && wanted == Precision::High);
  if (mustRise && highest < wanted && isNumeric(module_.typeOf(*first))) {
    convert(*first, wanted);
    highest = wanted;
  }
  // A variable of literals lends its precision to the operations on it.
  if (highest == Precision::None) return set(id, highest, std::max(flagged, Precision::Medium));
  set(id, highest, computes ? wanted : std::max(wanted, held));
}

// A conversion would take the step out of the loop's header.
bool Precisions::stepsCounter(ValueId id) const {
  const Inst& inst = module_[id];
  if (operatorOf(inst.op).binding != Binding::Additive || !isScalar(inst.type) || !module_.isConstant(inst.value(1))) {
    return false;
  }
  const Inst& old = module_[inst.value(0)];
  if (old.op == Op::Phi) return old.valueCount == 2 && old.value(1) == id;
  const Inst& store = module_[inst.next];
  return old.op == Op::Load && store.op == Op::Store && store.value(0) == old.value(0) &&
         module_[store.next].op == Op::Next;
}

void Precisions::settleOperation(ValueId id) {
  const Inst& inst = module_[id];
  const Precision flagged = precisionOfFlags(inst.flags);
  const auto setBoth = [&](Precision precision) { set(id, precision, precision); };
  if (inst.op == Op::Load) return setBoth(ofPointer(inst.value(0)));
  if (inst.op == Op::FunctionCall) return setBoth(ofResult(module_.functions[inst.callee()]));
  if (inst.op == Op::Variable) return count(pointeeOf(module_, id), flagged);
  if (inst.type == TypeId::Void || module_.types.isPointer(inst.type)) return;
  if (givesPair(module_, inst)) {
    facts_[id].inExpression = highest_;
    holdings_[id].kind = static_cast<uint8_t>(highest_);
    return;
  }
  if (inst.op == Op::Phi) {
    const auto isLiteral = [this](ValueId operand) { return module_[operand].has(Flags::ModuleLevel); };
    if (inst.has(Flags::Relaxed) || std::ranges::all_of(inst.values(), isLiteral)) return setBoth(flagged);
    Precision held = Precision::Medium;
    for (const ValueId operand : inst.values()) {
      const Precision own = isLiteral(operand) ? neededBy(operand, false) : ofVariable(operand);
      // One that is not settled yet comes round a loop.
      held = std::max(held, own == Precision::None && !isLiteral(operand) ? Precision::High : own);
    }
    return setBoth(held);
  }
  if (const Precision fixed = fixedPrecisionOf(module_, inst); fixed != Precision::None) {
    return set(id, fixed, std::max(flagged, Precision::Medium));
  }
  if (traitsOf(inst.op).texture) return setBoth(ofExpression(inst.value(0)));
  if (inst.op == Op::CompositeExtract && !isNumeric(module_.typeOf(inst.value(0)))) {
    Precision precision = ofVariable(inst.value(0));
    TypeId type = module_.typeOf(inst.value(0));
    for (const uint32_t index : inst.literals()) {
      if (isStruct(module_.types, type)) precision = ofMember(module_.types.structOf(type).members[index]);
      type = module_.types.partType(type, index);
    }
    return setBoth(precision);
  }
  if (isInterpolation(inst.op)) return setBoth(ofPointer(inst.value(0)));
  if (!isReusable(inst.op)) return setBoth(flagged);
  if (dialect_.needsCountedLoops && stepsCounter(id)) return setBoth(ofExpression(inst.value(0)));
  if (!isStruct(module_.types, innermostElement(module_.types, inst.type))) {
    settleArithmetic(id, inst.values().first(countingOperands(inst)));
  }
}

void Precisions::settleRegion(ValueId region) {
  facts_[region].isOpen = true;
  previous_ = region;
  for (const ValueId id : instructionsOf(module_, region)) {
    region_ = region;
    if (traitsOf(module_[id].op).construct) {
      for (const ValueId inner : regionsOf(module_, module_[id])) settleRegion(inner);
    } else {
      settleOperation(id);
    }
    previous_ = id;
  }
  facts_[region].isOpen = false;
}

// The optimizer makes constant tables without a precision. One is mediump if all that is read from it is.
void Precisions::relaxTables(std::span<const FunctionId> functions, std::span<const ValueId> globals) {
  const auto isTable = [this](ValueId id) {
    return module_[id].op == Op::Variable && module_[id].has(Flags::KeepsInitializer);
  };
  if (std::ranges::none_of(globals, isTable)) return;
  for (const ValueId global : globals) {
    if (isTable(global)) module_[global].flags |= Flags::Relaxed;
  }
  for (const FunctionId function : functions) {
    forEachInstruction(module_, module_.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op != Op::Load || inst.has(Flags::Relaxed)) return;
      const ValueId root = variableOf(module_, inst.value(0));
      if (isTable(root)) module_[root].flags = module_[root].flags & ~Flags::Relaxed;
    });
  }
}

void Precisions::settle(std::span<const FunctionId> functions, std::span<const ValueId> globals) {
  if (!dialect_.isEs()) return;
  relaxTables(functions, globals);
  for (const ValueId global : globals) count(pointeeOf(module_, global), ofVariable(global));
  for (const FunctionId function : functions) settleRegion(module_.functions[function].body);
}

}  // namespace burnish::glsl::write
