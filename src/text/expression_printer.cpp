#include "text/expression_printer.h"

#include "ir/opposites.h"

namespace burnish::text {
namespace {

Binding tighterThan(Binding binding) {
  return static_cast<Binding>(indexOf(binding) + 1);
}

// People misread how these mix with other operators.
bool asksForParentheses(Binding binding) {
  return (binding >= Binding::BitwiseOr && binding <= Binding::BitwiseAnd) || binding == Binding::Shift;
}

}  // namespace

void ExpressionPrinter::writeValue(ValueId id, Binding loosest) {
  const Inst& inst = module_[id];
  if (module_.types.isPointer(inst.type)) return writePointer(id);
  if (inst.op == Op::FunctionParameter) {
    out_ << parameterNames[id];
  } else if (inst.has(Flags::ModuleLevel)) {
    const uint32_t start = out_.size();
    if (declarations_.writeConstant(out_, id) && loosest > Binding::Unary) out_.parenthesizeFrom(start);
  } else if (const uint32_t local = plan_.localOf(id); local == 0) {
    writeOperation(id, loosest);
  } else if (givesPair(module_, inst)) {
    openConstructor(inst.type);
    out_ << plan_.local(local).spelling << ", " << plan_.local(local + 1).spelling << ')';
  } else {
    out_ << plan_.local(local).spelling;
  }
}

// SPIR-V's operations do not mind whether an integer is signed.
void ExpressionPrinter::writeAs(ValueId id, TypeId type, Binding loosest) {
  if (module_.typeOf(id) == type || module_.types.isPointer(module_.typeOf(id))) return writeValue(id, loosest);
  if (module_[id].op == Op::Constant) return writeValue(module_.constant(type, module_.bitsOf(id)), loosest);
  writeConstructor(type, {id});
}

void ExpressionPrinter::writeOperation(ValueId id, Binding loosest) {
  const Inst& inst = module_[id];
  if (inst.loc != SourceLoc::None) dialect_.loc = inst.loc;
  if (inst.op == Op::CopyObject || inst.op == Op::CopyLogical || inst.op == Op::Image) {
    return writeValue(inst.value(0), loosest);
  }
  const uint32_t start = out_.size();
  if (writeInstruction(id) < loosest) out_.parenthesizeFrom(start);
}

void ExpressionPrinter::writeCondition(ValueId condition, bool isNegated, Binding loosest) {
  if (!isNegated) return writeValue(condition, loosest);
  const Inst& inst = module_[condition];
  const Op opposite = oppositeOf(inst.op);
  if (plan_.isInline(condition) && inst.op == Op::LogicalNot) return writeValue(inst.value(0), loosest);
  if (plan_.isInline(condition) && opposite != Op::None) {
    const uint32_t start = out_.size();
    if (writeBinary(inst, opposite) < loosest) out_.parenthesizeFrom(start);
    return;
  }
  out_ << '!';
  writeValue(condition, Binding::Unary);
}

ValueId ExpressionPrinter::scalarOfSplat(ValueId value) {
  const Inst& inst = module_[value];
  if (!plan_.isInline(value)) return value;
  if (const ValueId lane = splatOf(inst); lane != ValueId::None) return lane;
  if (inst.op != Op::VectorShuffle) return value;
  const VectorLanes all = plan_.lanesOf(value);
  const VectorLanes::Lane first = all.lanes[0];
  const auto isFirst = [&](VectorLanes::Lane lane) { return lane.source == first.source && lane.index == first.index; };
  if (!isVector(module_.typeOf(first.source)) || !std::all_of(all.lanes, all.lanes + all.count, isFirst)) return value;
  return module_.add(Op::CompositeExtract, numericType(scalarOf(inst.type)), {first.source}, {first.index});
}

// None unless it is a scalar constant that reads better subtracted than added.
ValueId ExpressionPrinter::negationOf(ValueId constant) {
  const TypeId type = module_.typeOf(constant);
  if (module_[constant].op != Op::Constant) return ValueId::None;
  const uint64_t sign = uint64_t{1} << (bitsOf(scalarOf(type)) - 1);
  const uint64_t bits = module_.bitsOf(constant);
  if (bits <= sign) return ValueId::None;
  if (isFloat(scalarOf(type))) return module_.constant(type, bits ^ sign);
  constexpr uint64_t kMostSubtracted = 1024;
  return isSigned(scalarOf(type)) || 2 * sign - bits <= kMostSubtracted ? module_.constant(type, -bits) : ValueId::None;
}

std::pair<std::string_view, ValueId> ExpressionPrinter::spell(const Operator& row, ValueId right) {
  if (!dialect_.hasBitOperators && row.worksOnBits()) dialect_.refuse("an operator on the bits of integers");
  const ValueId negated = row.binding == Binding::Additive ? negationOf(right) : ValueId::None;
  if (negated == ValueId::None) return {row.spelling(), right};
  return {row.letters[0] == '+' ? "-" : "+", negated};
}

Binding ExpressionPrinter::writeBinary(const Inst& inst, Op op) {
  const Operator& row = operatorOf(op);
  ValueId left = inst.value(0);
  ValueId second = inst.value(1);
  const TypeId read = typeReadBy(inst, row.isComparison ? module_.typeOf(left) : inst.type);
  if (row.isCompound && traitsOf(op).componentwise && isVector(module_.typeOf(second))) {
    second = scalarOfSplat(second);
    if (second == inst.value(1) && row.binding != Binding::Shift) left = scalarOfSplat(left);
  }
  const auto [spelling, right] = spell(row, second);
  const bool convertsResult = !row.isComparison && read != inst.type;
  if (convertsResult) openConstructor(inst.type);
  const bool isCareful = dialect_.separatesBitOperators && asksForParentheses(row.binding);
  writeAs(left, withScalar(module_.typeOf(left), scalarOf(read)),
          isCareful && module_[left].op != op ? Binding::Unary : row.binding);
  out_ << ' ' << spelling << ' ';
  const TypeId rightType = module_.typeOf(right);
  writeAs(right, row.binding == Binding::Shift ? rightType : withScalar(rightType, scalarOf(read)),
          isCareful                            ? Binding::Unary
          : row.binding <= Binding::LogicalAnd ? row.binding
                                               : tighterThan(row.binding));
  if (convertsResult) out_ << ')';
  return convertsResult ? Binding::Postfix : row.binding;
}

Binding ExpressionPrinter::writeConditional(ValueId condition, ValueId whenTrue, ValueId whenFalse) {
  const auto isBool = [&](ValueId value) { return module_.typeOf(value) == TypeId::Bool && module_.isConstant(value); };
  if (isBool(whenTrue) || isBool(whenFalse)) {
    const ValueId fixed = isBool(whenFalse) ? whenFalse : whenTrue;
    const bool isOr = module_.bitsOf(fixed) != 0;
    const Binding binding = isOr ? Binding::LogicalOr : Binding::LogicalAnd;
    writeCondition(condition, isOr == isBool(whenFalse), binding);
    out_ << (isOr ? " || " : " && ");
    writeValue(isBool(whenFalse) ? whenTrue : whenFalse, binding);
    return binding;
  }
  writeValue(condition, Binding::LogicalOr);
  out_ << " ? ";
  writeValue(whenTrue, Binding::LogicalOr);
  out_ << " : ";
  writeValue(whenFalse, Binding::Conditional);
  return Binding::Conditional;
}

void ExpressionPrinter::openConstructor(TypeId type) {
  declarations_.writeType(out_, type);
  out_ << '(';
}

Binding ExpressionPrinter::writeCall(std::string_view name, Values arguments) {
  Commas list(out_ << name << '(');
  for (const ValueId argument : arguments) {
    list.next();
    writeValue(argument);
  }
  out_ << ')';
  return Binding::Postfix;
}

Binding ExpressionPrinter::writeConstructor(TypeId type, Values arguments) {
  declarations_.writeType(out_, type);
  return writeCall({}, arguments);
}

Binding ExpressionPrinter::writeLanes(const VectorLanes& lanes, Scalar scalar) {
  const bool isOneRun = lanes.endOfRun(module_, 0) == lanes.count;
  if (!isOneRun) openConstructor(numericType(scalar, lanes.count));
  Commas list(out_);
  Binding binding = Binding::Postfix;
  for (uint32_t first = 0, end = 0; first < lanes.count; first = end) {
    end = lanes.endOfRun(module_, first);
    const ValueId source = lanes.lanes[first].source;
    bool isWhole = end - first == rowsOf(module_.typeOf(source));
    for (uint32_t i = first; i < end; ++i) isWhole &= lanes.lanes[i].index == i - first;
    list.next();
    writeValue(source, isWhole ? Binding::Any : Binding::Postfix);
    if (isWhole) {
      if (isOneRun && plan_.isInline(source) && module_[source].op != Op::Load) binding = Binding::Any;
      continue;
    }
    out_ << '.';
    for (uint32_t i = first; i < end; ++i) out_ << "xyzw"[lanes.lanes[i].index];
  }
  if (!isOneRun) out_ << ')';
  return binding;
}

void ExpressionPrinter::writePart(TypeId type, uint32_t index, bool isBare) {
  if (isStruct(module_.types, type)) {
    out_ << (isBare ? "" : ".") << declarations_.memberName(type, index);
  } else if (isVector(type)) {
    out_ << '.' << "xyzw"[index];
  } else {
    out_ << '[' << index << ']';
  }
}

// A constant out of range, which only code that never runs can have, would not compile.
void ExpressionPrinter::writeIndex(TypeId type, ValueId index, bool isBare, ValueId chain) {
  if (module_[index].op == Op::Undef) return writePart(type, 0, isBare);
  if (module_[index].op == Op::Constant) {
    const uint32_t count = module_.types.partCount(type);
    const uint64_t given = module_.bitsOf(index);
    const bool isInRange = given < (count == 0 ? INT32_MAX : count);
    return writePart(type, isInRange ? static_cast<uint32_t>(given) : std::max(count, 1U) - 1, isBare);
  }
  checkIndex(type, chain);
  out_ << '[';
  const TypeId indexType = module_.typeOf(index);
  writeAs(index, bitsOf(scalarOf(indexType)) == 32 ? indexType : TypeId::Int);
  out_ << ']';
}

void ExpressionPrinter::writePointer(ValueId pointer) {
  const Inst& inst = module_[pointer];
  if (inst.op == Op::Variable) {
    out_ << (inst.has(Flags::ModuleLevel) ? declarations_.nameOf(pointer)
                                          : plan_.local(plan_.localOf(pointer)).spelling);
  } else if (inst.op == Op::FunctionParameter) {
    out_ << parameterNames[pointer];
  } else if (inst.op == Op::AccessChain) {
    const uint32_t start = out_.size();
    writePointer(inst.value(0));
    TypeId type = pointeeOf(module_, inst.value(0));
    for (const ValueId index : inst.values().subspan(1)) {
      writeIndex(type, index, out_.size() == start, pointer);
      type = indexedType(module_, type, index);
    }
  } else if (inst.op == Op::CopyObject) {
    writePointer(inst.value(0));
  } else {
    dialect_.refuse("a buffer reference");
  }
}

Binding ExpressionPrinter::writeExtract(const Inst& inst) {
  const ValueId whole = inst.value(0);
  std::span<const uint32_t> path = inst.literals();
  TypeId type = module_.typeOf(whole);
  const uint32_t start = out_.size();
  if (givesPair(module_, module_[whole])) {
    out_ << plan_.local(plan_.localOf(whole) + path[0]).spelling;
    type = module_.types.partType(type, path[0]);
    path = path.subspan(1);
  } else if (isBlockType(module_.types, type) && module_[whole].op == Op::Load && plan_.isInline(whole)) {
    writePointer(module_[whole].value(0));
  } else {
    writeValue(whole, Binding::Postfix);
  }
  for (const uint32_t index : path) {
    writePart(type, index, out_.size() == start);
    type = module_.types.partType(type, index);
  }
  return Binding::Postfix;
}

Binding ExpressionPrinter::writeInstruction(ValueId id) {
  const Inst& inst = module_[id];
  const Operator& row = operatorOf(inst.op);
  const bool isOfLanes = isVector(inst.type) && scalarOf(inst.type) == Scalar::Bool;
  if (row.binding == Binding::Unary && !isOfLanes) {
    out_ << spell(row).first;
    writeAs(inst.value(0), inst.type, Binding::Postfix);
    return Binding::Unary;
  }
  if (row.binding != Binding::Any && !isOfLanes) return writeBinary(inst, inst.op);
  if (const ValueId lane = splatOf(inst); lane != ValueId::None) return writeConstructor(inst.type, {lane});
  if (rearrangesLanes(inst)) return writeLanes(plan_.lanesOf(id), scalarOf(inst.type));
  switch (inst.op) {
    case Op::CompositeExtract: return writeExtract(inst);
    case Op::CompositeConstruct: return writeConstructor(inst.type, inst.values());
    case Op::VectorExtractDynamic:
      writeValue(inst.value(0), Binding::Postfix);
      writeIndex(module_.typeOf(inst.value(0)), inst.value(1));
      return Binding::Postfix;
    case Op::Select:
      if (isScalar(module_.typeOf(inst.value(0)))) return writeConditional(inst.value(0), inst.value(1), inst.value(2));
      return writeOwnOperation(id);
    case Op::Bitcast:
      if (const TypeId from = module_.typeOf(inst.value(0));
          !isInteger(scalarOf(from)) || !isInteger(scalarOf(inst.type)) || rowsOf(from) != rowsOf(inst.type)) {
        return writeOwnOperation(id);
      }
      [[fallthrough]];
    case Op::ConvertFToS:
    case Op::ConvertFToU:
    case Op::ConvertSToF:
    case Op::ConvertUToF:
    case Op::SConvert:
    case Op::UConvert:
    case Op::FConvert:
      openConstructor(inst.type);
      writeAs(inst.value(0), typeReadBy(inst, module_.typeOf(inst.value(0))));
      out_ << ')';
      return Binding::Postfix;
    case Op::FunctionCall: return writeCall(functionNames[indexOf(inst.callee())], inst.values());
    default: return writeOwnOperation(id);
  }
}

}  // namespace burnish::text
