#pragma once

#include "ir/builder.h"
#include "ir/lanes.h"
#include "opt/common.h"

namespace burnish::opt {

// What a rule gives when it does not apply.
constexpr ValueId kNone = ValueId::None;

// A reusable instruction that is about to be made.
struct Expression {
  Op op;
  TypeId type;
  Values values;
  Literals literals;
  Flags flags = Flags::None;
};

// Makes each reusable instruction as cheaply as it can: as a constant, as a simpler instruction, or as one that is
// already visible. Every rule makes the code smaller or more canonical, so rewriting ends.
class Folder {
 public:
  Folder(ir::Builder& builder, bool strictFloat);

  ValueId emit(Op op, TypeId type, Values values, Literals literals = {}, Flags flags = Flags::None);
  // Another operation with the type and flags of `old`.
  ValueId emitFor(const Expression& old, Op op, Values values, Literals literals = {}) {
    return emit(op, old.type, values, literals, old.flags);
  }
  ValueId extract(ValueId composite, uint32_t index, Flags flags = Flags::None);

  // `value`, or a copy of it that has NonUniform if `flags` do.
  ValueId keepNonUniform(ValueId value, Flags flags) {
    return lacksNonUniform(module, value, flags) ? markNonUniform(value) : value;
  }

  // Numbers an instruction without rewriting it. A Load is equal to another only if it saw the same `memoryState`.
  ValueId number(const Expression& expression, ValueId memoryState = ValueId::None);

  // What was numbered after `mark` is not reused after `forget`.
  uint32_t mark() const { return entries_.size(); }
  void forget(uint32_t mark);

  // Whether an instruction with these flags may be rewritten in a way that changes rounding, NaN or the sign of zero.
  bool mayBeInexact(Flags flags) const { return !strictFloat_ && (flags & kExact) == Flags::None; }

  Module& module;

 private:
  struct Entry {
    ValueId value;
    uint32_t hash;
    uint32_t previous;  // In the same bucket, counted from one.
  };

  ValueId rewrite(const Expression& expression);
  ValueId markNonUniform(ValueId value);
  void rehash(size_t bucketCount);

  ir::Builder& builder_;
  bool strictFloat_;
  List<Entry> entries_;
  std::span<uint32_t> buckets_;
};

// The rules, by subject. Each gives None when it has nothing better.
ValueId foldIdentity(Folder& folder, const Expression& expression);
ValueId foldArithmetic(Folder& folder, const Expression& expression);
ValueId foldSelect(Folder& folder, const Expression& expression);
ValueId foldNot(Folder& folder, const Expression& expression);
ValueId foldExtract(Folder& folder, const Expression& expression);
ValueId foldAggregate(Folder& folder, const Expression& expression);
ValueId foldVector(Folder& folder, const Expression& expression);
ValueId foldDynamicIndex(Folder& folder, const Expression& expression);
ValueId foldAccessChain(Folder& folder, const Expression& expression);

// Follows a lane back to where it was computed. It has a scalar if one exists, and a vector if it is part of one that
// was not itself assembled.
ir::Lane traceLane(const Module& module, ValueId vector, uint32_t index);

}  // namespace burnish::opt
