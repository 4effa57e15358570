#include "glsl/front/operations/context.h"

namespace burnish::glsl {

struct PairType {
  const PairType* next;
  ir::Member members[2];
  TypeId type = TypeId::None;
};

ValueId Emitter::splat(Operand scalar, uint32_t lanes) const {
  if (lanes == 1 || !ir::isScalar(scalar.type)) return scalar.value;
  const ValueId parts[] = {scalar.value, scalar.value, scalar.value, scalar.value};
  return emit(Op::CompositeConstruct, ir::numericType(scalarOf(scalar.type), lanes), std::span(parts, lanes));
}

ValueId Emitter::number(TypeId type, uint32_t value) const {
  const TypeId scalar = ir::numericType(scalarOf(type));
  const ValueId lane =
      isFloat(scalarOf(type)) ? module().floatConstant(scalar, value) : module().constant(scalar, value);
  return type == scalar ? lane : module().splat(type, lane);
}

TypeId Emitter::pairOf(TypeId first, TypeId second) const {
  for (const PairType* pair = context.pairTypes; pair != nullptr; pair = pair->next) {
    if (pair->members[0].type == first && pair->members[1].type == second) return pair->type;
  }
  auto* pair = module().arena.make<PairType>(PairType{context.pairTypes, {{.type = first}, {.type = second}}});
  pair->type = module().types.addStruct({.name = "ResType", .members = pair->members});
  context.pairTypes = pair;
  return pair->type;
}

Flags Emitter::flagsFor(TypeId type) const {
  return bitsOf(scalarOf(type)) == 32 ? flags : flags & ~(Flags::Relaxed | Flags::Low);
}

}  // namespace burnish::glsl
