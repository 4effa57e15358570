#include "ir/builder.h"

#include "ir/cursor.h"
#include "ir/effects.h"
#include "ir/evaluate.h"
#include "legalize/quirks/specialized_select.h"

namespace burnish::ir {

ValueId Builder::beginFunction() {
  expect(!inFunction_, "one function is built at a time");
  inFunction_ = true;
  moveTo(module.add(Op::Region, TypeId::Void));
  return lastId_;
}

void Builder::endFunction() {
  require(!reachable() && open_.empty(), "a function's body has no end");
  inFunction_ = false;
}

ValueId Builder::selectByParts(TypeId type, Values values) {
  if (values[1] == values[2]) return values[1];
  const uint32_t count = module.types.partCount(type);
  if (count == 0 || count > kMaxOperands) return ValueId::None;
  const std::span<ValueId> parts = module.arena.filled<ValueId>(count);
  for (uint32_t i = 0; i < count; ++i) {
    parts[i] =
        emit(Op::Select, module.types.partType(type, i), {values[0], extract(values[1], i), extract(values[2], i)});
  }
  return emit(Op::CompositeConstruct, type, parts);
}

ValueId Builder::emit(Op op, TypeId type, Values values, Literals literals, Flags flags) {
  if (!inFunction_) return evaluateOrSpecialize(op, type, values, literals);
  bool foldable = isReusable(op);
  for (size_t i = 0; foldable && i < values.size(); ++i) foldable = module.isConstant(values[i]);
  if (foldable && !module.isStorageOnly(type)) {
    if (const ValueId result = evaluate(module, op, type, values, literals); result != ValueId::None) return result;
  }
  return append(op, type, values, literals, flags);
}

ValueId Builder::evaluateOrSpecialize(Op op, TypeId type, Values values, Literals literals) {
  if (!isReusable(op) || module.isStorageOnly(type)) return ValueId::None;
  bool specialized = false;
  for (const ValueId value : values) {
    specialized |= module.isSpecialized(value);
    if (!module.isConstant(value) && !module.isSpecialized(value)) return ValueId::None;
  }
  if (op == Op::CompositeConstructReplicateEXT) return module.specOperation(op, type, values);
  if (!specialized) return evaluate(module, op, type, values, literals);
  const bool isParameterized = module.types.isParameterized(type);
  if (op == Op::CompositeConstruct) {
    return isParameterized || values.size() == module.types.partCount(type) ? module.composite(type, values)
                                                                            : ValueId::None;
  }
  if (isParameterized || module.types.isParameterized(module.typeOf(values[0]))) return ValueId::None;
  const bool selectsByParts = module.target.spirv < SpirvVersion::V1_4 || legalize::quirks::kCrashesOnSpecializedSelect;
  if (op == Op::Select && selectsByParts && !isScalar(type) && isScalar(module.typeOf(values[0])))
    return selectByParts(type, values);
  const Scalar from = scalarOf(module.typeOf(values[0]));
  if (op == Op::Bitcast && isInteger(from) && isInteger(scalarOf(type)) && bitsOf(from) == bitsOf(scalarOf(type))) {
    return module.specOperation(Op::IAdd, type, {values[0], module.zero(type)});
  }
  if (op == Op::UConvert && module.target.spirv < SpirvVersion::V1_4) return ValueId::None;
  return traitsOf(op).specializable ? module.specOperation(op, type, values, literals) : ValueId::None;
}

void Builder::spreadNonUniform(Inst& inst) const {
  const bool namesResource = module.types.isPointer(inst.type) || module.types.holdsOpaque(inst.type);
  const bool mayBeIndex = isInteger(scalarOf(inst.type)) && isReusable(inst.op);
  if (!namesResource && !mayBeIndex) return;
  for (const ValueId value : inst.values()) inst.flags |= module[value].flags & Flags::NonUniform;
}

ValueId Builder::variable(TypeId type, std::string_view name, Flags flags) {
  const ValueId id = append(Op::Variable, module.types.pointer(spv::StorageClass::Function, type), {}, {}, flags);
  if (!name.empty()) module.setSymbol(id, {.name = name});
  return id;
}

ValueId Builder::call(FunctionId callee, Values arguments, Flags flags) {
  const ValueId id = append(Op::FunctionCall, module.functions[callee].returnType, arguments, {}, flags);
  module[id].setCallee(callee);
  return id;
}

ValueId Builder::open(Op construct, ValueId selector, Literals control) {
  require(control.size() <= kMostControlWords, "a construct has too many hints");
  uint32_t literals[1 + kMostControlWords] = {0};
  for (size_t i = 0; i < control.size(); ++i) literals[1 + i] = control[i];
  const ValueId before = lastId_;
  const Values values = std::span(&selector, selector == ValueId::None ? 0 : 1);
  const ValueId id = append(construct, TypeId::Void, values, std::span(literals, 1 + control.size()));
  open_.push({.construct = id, .before = before, .lastRegion = id});
  last_ = nullptr;
  return id;
}

ValueId Builder::region(Values cases, Flags flags) {
  require(!reachable(), "a region has no terminator");
  moveTo(addRegion(module, open_.back().lastRegion, ValueId::None, cases, flags));
  open_.back().lastRegion = lastId_;
  return lastId_;
}

uint32_t Builder::exit(ValueId construct) {
  const uint32_t edge = module[construct].literals()[0]++;
  module[append(Op::Exit, TypeId::Void, {}, {edge})].setTarget(construct);
  return edge;
}

void Builder::close() {
  require(!reachable(), "a region has no terminator");
  moveTo(open_.pop().construct);
  if (last_->exitCount() == 0) append(Op::Unreachable, TypeId::Void);
}

void Builder::dissolve() {
  const OpenConstruct block = open_.pop();
  expect(module[block.construct].exitCount() == 0, "a Block with exits cannot dissolve");
  module[block.before].next = module[block.lastRegion].next;
  if (lastId_ == block.lastRegion) moveTo(block.before);
}

}  // namespace burnish::ir
