#include "opt/fold/folder.h"

#include <algorithm>

#include "ir/evaluate.h"

namespace burnish::opt {
namespace {

// The rewrites know neither the lanes of a parameterized type, nor that an encoded float has no arithmetic.
bool isOpaqueToRewrites(const Module& module, const Expression& expression) {
  if (expression.op == Op::Dot && isEncoded(scalarOf(expression.type))) return true;
  if (!module.types.hasParameterized() || expression.op == Op::CopyObject) return false;
  const auto isOne = [&](ValueId value) { return module.types.isParameterized(module.typeOf(value)); };
  if (std::ranges::any_of(expression.values, isOne)) return true;
  return module.types.isParameterized(expression.type) && expression.op != Op::CompositeExtract;
}

}  // namespace

Folder::Folder(ir::Builder& builder, bool strictFloat)
    : module(builder.module),
      builder_(builder),
      strictFloat_(strictFloat || module.floatRules != ir::FloatRules::Loose),
      entries_(module.arena) {
  constexpr size_t kFirstBuckets = 128;
  entries_.reserve(kFirstBuckets);
  rehash(kFirstBuckets);
}

ValueId Folder::extract(ValueId composite, uint32_t index, Flags flags) {
  return emit(Op::CompositeExtract, module.types.partType(module.typeOf(composite), index), {composite}, {index},
              flags);
}

ValueId Folder::emit(Op op, TypeId type, Values values, Literals literals, Flags flags) {
  const bool isControlled = (flags & Flags::Decorated) != Flags::None ||
                            (module.floatRules != ir::FloatRules::Loose && mustStayUntouched(module, op, type, values));
  if (module.isStorageOnly(type) || isControlled) [[unlikely]] {
    return number({op, type, values, literals, flags});
  }
  bool allConstant = true;
  for (size_t i = 0; allConstant && i < values.size(); ++i) allConstant = module.isConstant(values[i]);
  if (allConstant) {
    if (const ValueId result = evaluate(module, op, type, values, literals); result != kNone) return result;
  }
  // For output that people read, operands keep the source's order.
  ValueId swapped[2];
  if (values.size() == 2 && traitsOf(op).commutative && !module.isConstant(values[1]) &&
      (module.isConstant(values[0]) || (values[0] > values[1] && !module.namesValues()))) {
    swapped[0] = values[1];
    swapped[1] = values[0];
    values = std::span<const ValueId>(swapped);
  }
  const Expression expression{op, type, values, literals, flags};
  const ValueId simpler = rewrite(expression);
  return simpler != kNone ? keepNonUniform(simpler, flags) : number(expression);
}

// Passes follow a pointer or an image to where it was made, so those are not copied. Their users have the flag.
ValueId Folder::markNonUniform(ValueId value) {
  if (namesResource(module, value)) return value;
  return number({Op::CopyObject, module.typeOf(value), {value}, {}, Flags::NonUniform});
}

ValueId Folder::rewrite(const Expression& expression) {
  if (isOpaqueToRewrites(module, expression)) [[unlikely]] {
    return kNone;
  }
  switch (expression.op) {
    case Op::CopyObject: {
      const bool addsFlag = (expression.flags & ~module[expression.values[0]].flags & Flags::NonUniform) != Flags::None;
      return addsFlag ? kNone : expression.values[0];
    }
    case Op::AccessChain: return foldAccessChain(*this, expression);
    case Op::CompositeExtract: return foldExtract(*this, expression);
    case Op::CompositeConstruct:
    case Op::CompositeInsert:
    case Op::VectorShuffle:
      return isVector(expression.type) ? foldVector(*this, expression) : foldAggregate(*this, expression);
    case Op::CopyLogical: return foldAggregate(*this, expression);
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic: return foldDynamicIndex(*this, expression);
    case Op::Select: return foldSelect(*this, expression);
    case Op::LogicalNot: return foldNot(*this, expression);
    default: break;
  }
  if (!isNumeric(expression.type) || traitsOf(expression.op).texture) return kNone;
  const ValueId known = expression.values.size() == 2 ? foldIdentity(*this, expression) : kNone;
  return known != kNone ? known : foldArithmetic(*this, expression);
}

ValueId Folder::number(const Expression& expression, ValueId memoryState) {
  const auto& [op, type, values, literals, flags] = expression;
  const uint32_t hash = hashOf(op, type, values, literals) + indexOf(memoryState);
  uint32_t& bucket = buckets_[hash & (buckets_.size() - 1)];
  for (uint32_t at = bucket; at != 0; at = entries_[at - 1].previous) {
    const Entry& entry = entries_[at - 1];
    if (entry.hash != hash) continue;
    const Inst& inst = module[entry.value];
    // The builder may have added NonUniform, which it would add here too.
    const bool sameFlags = inst.flags == flags || inst.flags == (flags | Flags::NonUniform);
    if (inst.op == op && inst.type == type && sameFlags && inst.memoryState() == memoryState &&
        hasOperands(inst, values, literals)) {
      return entry.value;
    }
  }
  const ValueId value = builder_.append(op, type, values, literals, flags);
  module[value].setMemoryState(memoryState);
  bucket = entries_.push({value, hash, bucket}) + 1;
  constexpr size_t kBucketGrowth = 8;
  if (entries_.size() > buckets_.size()) rehash(buckets_.size() * kBucketGrowth);
  return value;
}

void Folder::forget(uint32_t mark) {
  while (entries_.size() > mark) {
    const Entry entry = entries_.pop();
    buckets_[entry.hash & (buckets_.size() - 1)] = entry.previous;
  }
}

void Folder::rehash(size_t bucketCount) {
  buckets_ = module.arena.filled<uint32_t>(bucketCount);
  for (uint32_t i = 0; i < entries_.size(); ++i) {
    entries_[i].previous = std::exchange(buckets_[entries_[i].hash & (bucketCount - 1)], i + 1);
  }
}

}  // namespace burnish::opt
