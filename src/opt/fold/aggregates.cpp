// Taking matrices, arrays and structs apart and putting them together, as values and through pointers.
#include <algorithm>

#include "opt/fold/folder.h"

namespace burnish::opt {
namespace {

template <typename T>
std::span<T> joined(Arena& arena, std::span<const T> first, std::span<const T> second) {
  T* items = arena.allocate<T>(first.size() + second.size());
  std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), items));
  return {items, first.size() + second.size()};
}

ValueId extractPath(Folder& folder, TypeId type, ValueId composite, Literals path, Flags flags) {
  return path.empty() ? composite : folder.emit(Op::CompositeExtract, type, {composite}, path, flags);
}

ValueId extractLane(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const ir::Lane lane = traceLane(module, expression.values[0], expression.literals[0]);
  if (lane.scalar != kNone) return lane.scalar;
  if (lane.vector == kNone) return module.undef(expression.type);
  return folder.number({Op::CompositeExtract, expression.type, {lane.vector}, {lane.index}, expression.flags});
}

ValueId extractThroughCopy(Folder& folder, const Expression& expression, ValueId original) {
  TypeId type = folder.module.typeOf(original);
  for (const uint32_t index : expression.literals) type = folder.module.types.partType(type, index);
  const ValueId part = extractPath(folder, type, original, expression.literals, expression.flags);
  return folder.emit(Op::CopyLogical, expression.type, {part});
}

// Looks back past a few inserts into other parts. Those into the part itself are made again, on the part alone.
ValueId extractThroughInserts(Folder& folder, const Expression& expression) {
  constexpr uint32_t kMostSteps = 64;
  const Literals path = expression.literals;
  const Inst* inside[kMostSteps];
  uint32_t insideCount = 0;
  ValueId source = expression.values[0];
  Literals rest = path;
  for (uint32_t step = 0; folder.module[source].op == Op::CompositeInsert; ++step) {
    if (step == kMostSteps) return kNone;
    const Inst& insert = folder.module[source];
    const Literals target = insert.literals();
    const auto [written, read] = std::ranges::mismatch(target, path);
    if (written == target.end()) {
      source = insert.value(0);
      rest = path.subspan(insert.literalCount);
      break;
    }
    if (read == path.end()) inside[insideCount++] = &insert;
    source = insert.value(1);
  }
  ValueId part = extractPath(folder, expression.type, source, rest, expression.flags);
  while (insideCount > 0) {
    const Inst& insert = *inside[--insideCount];
    part = folder.emit(Op::CompositeInsert, expression.type, {insert.value(0), part},
                       Literals(insert.literals()).subspan(path.size()), insert.flags);
  }
  return part;
}

// The value whose parts these are, in order.
ValueId wholeOf(Folder& folder, const Expression& expression) {
  const Module& module = folder.module;
  const Inst& first = module[expression.values[0]];
  if (first.op != Op::CompositeExtract) return kNone;
  const std::span<const uint32_t> path = first.literals().first(first.literalCount - 1U);
  for (uint32_t i = 0; i < expression.values.size(); ++i) {
    const Inst& part = module[expression.values[i]];
    if (part.op != Op::CompositeExtract || part.value(0) != first.value(0) || part.literalCount != first.literalCount ||
        part.literals().back() != i || !std::equal(path.begin(), path.end(), part.literals().begin())) {
      return kNone;
    }
  }
  TypeId type = module.typeOf(first.value(0));
  for (const uint32_t index : path) type = module.types.partType(type, index);
  return type == expression.type ? extractPath(folder, type, first.value(0), path, expression.flags) : kNone;
}

}  // namespace

ValueId foldExtract(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& composite = module[expression.values[0]];
  if (composite.op == Op::Undef) return module.undef(expression.type);
  if (isVector(composite.type)) return extractLane(folder, expression);
  const Literals rest = expression.literals.subspan(1);
  switch (composite.op) {
    case Op::CompositeConstruct:
    case Op::SpecConstantComposite:
      if (expression.literals[0] >= composite.valueCount) return kNone;  // Of an array with a specialized length.
      return extractPath(folder, expression.type, composite.value(expression.literals[0]), rest, expression.flags);
    case Op::CompositeExtract:
      return extractPath(folder, expression.type, composite.value(0),
                         joined<uint32_t>(module.arena, composite.literals(), expression.literals), expression.flags);
    case Op::CompositeInsert: return extractThroughInserts(folder, expression);
    case Op::CopyLogical: return extractThroughCopy(folder, expression, composite.value(0));
    default: return kNone;
  }
}

ValueId foldAggregate(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  if (expression.op == Op::CopyLogical) {
    const Inst& original = module[expression.values[0]];
    if (original.type == expression.type) return expression.values[0];
    return original.op == Op::CopyLogical ? folder.emit(Op::CopyLogical, expression.type, original.values()) : kNone;
  }
  if (expression.op != Op::CompositeConstruct) return kNone;
  const auto isUndefined = [&](ValueId part) { return module[part].op == Op::Undef; };
  if (std::ranges::all_of(expression.values, isUndefined)) return module.undef(expression.type);
  return wholeOf(folder, expression);
}

// Gives each place one pointer: a single chain from the variable, with constant indices of one type.
ValueId foldAccessChain(Folder& folder, const Expression& expression) {
  Module& module = folder.module;
  const Inst& base = module[expression.values[0]];
  const bool extends = base.op == Op::AccessChain;
  if (expression.values.size() == 1 && !(extends && lacksNonUniform(module, expression.values[0], expression.flags))) {
    return expression.values[0];
  }
  // One type lets equal pointers meet. A negative index is invalid even where it never runs; unsigned it is not.
  const auto typeFor = [&](ValueId index) {
    const int64_t number = module.integerOf(index);
    if (number >= 0) return number <= INT32_MAX ? TypeId::Int : module.typeOf(index);
    return bitsOf(scalarOf(module.typeOf(index))) == 64 ? numericType(Scalar::U64) : TypeId::Uint;
  };
  const auto isOtherConstant = [&](ValueId index) {
    return module[index].op == Op::Constant && module.typeOf(index) != typeFor(index);
  };
  if (!extends && std::none_of(expression.values.begin() + 1, expression.values.end(), isOtherConstant)) return kNone;
  const std::span<ValueId> values = joined<ValueId>(
      module.arena, extends ? Values(base.values()) : Values(expression.values.first(1)), expression.values.subspan(1));
  for (ValueId& index : values.subspan(1)) {
    if (isOtherConstant(index)) index = module.constant(typeFor(index), static_cast<uint64_t>(module.integerOf(index)));
  }
  return folder.number(
      {Op::AccessChain, expression.type, values, {}, expression.flags | (base.flags & Flags::NonUniform)});
}

}  // namespace burnish::opt
