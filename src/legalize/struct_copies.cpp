#include "legalize/passes.h"

namespace burnish::legalize {
namespace {

constexpr uint32_t kMostCopiedParts = 16384;

bool isRelaxed(const ir::Member& member) {
  return hasDecoration(member.decorations, Decoration::RelaxedPrecision);
}

// Whether two types of the same shape are written as one.
bool areOneInText(const ir::Types& types, TypeId a, TypeId b) {
  a = innermostElement(types, a);
  b = innermostElement(types, b);
  if (a == b || !isStruct(types, a)) return true;
  return types.structOf(a).name == types.structOf(b).name &&
         std::ranges::equal(
             types.structOf(a).members, types.structOf(b).members, [&](const ir::Member& x, const ir::Member& y) {
               return x.name == y.name && isRelaxed(x) == isRelaxed(y) && areOneInText(types, x.type, y.type);
             });
}

ValueId copyAs(Module& module, ir::Cursor& at, ValueId value, TypeId type, uint32_t& partsLeft) {
  const TypeId from = module.typeOf(value);
  if (from == type) return value;
  if (areOneInText(module.types, from, type)) return at.add(Op::CopyLogical, type, {value});
  const uint32_t count = module.types.partCount(type);
  if (count > partsLeft) throw Inexpressible{at.loc, "a copy between such large structs of different names"};
  partsLeft -= count;
  const std::span<ValueId> parts = module.arena.filled<ValueId>(count);
  for (uint32_t i = 0; i < count; ++i) {
    const ValueId part = at.add(Op::CompositeExtract, module.types.partType(from, i), {value}, {i});
    parts[i] = copyAs(module, at, part, module.types.partType(type, i), partsLeft);
  }
  return at.add(Op::CompositeConstruct, type, parts);
}

}  // namespace

void copyByParts(Module& module, ir::Cursor& at, Inst& copy) {
  if (areOneInText(module.types, copy.type, module.typeOf(copy.value(0)))) return;
  uint32_t partsLeft = kMostCopiedParts;
  turnInto(module, copy, Op::CopyObject, {copyAs(module, at, copy.value(0), copy.type, partsLeft)});
}

}  // namespace burnish::legalize
