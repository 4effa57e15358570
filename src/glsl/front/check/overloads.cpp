#include "glsl/front/check/overloads.h"

#include <algorithm>

#include "glsl/front/operations/conversions.h"

namespace burnish::glsl::check {

// A conversion changes only the scalar of a numeric type.
TypeId Overloads::keyOf(TypeId type, Match match) const {
  if (match == Match::Similar && ir::isNumeric(type)) return ir::withScalar(type, Scalar::F32);
  return type == TypeId::None ? type : withoutFormat(types_, type);
}

bool Overloads::matches(const Function& function, Types types, Match match) const {
  return std::ranges::equal(types, function.parameters, [&](TypeId type, const Variable* parameter) {
    return keyOf(type, match) == keyOf(parameter->type, match);
  });
}

Function*& Overloads::slotOf(NameId name, Types types, Match match) {
  uint32_t hash = mixHash(0, indexOf(name));
  for (const TypeId type : types) hash = mixHash(hash, indexOf(keyOf(type, match)));
  return (match == Match::Exact ? exact_ : similar_).place(hash, [&](const Function* function) {
    return function->name == name && matches(*function, types, match);
  });
}

void Overloads::enter(Function& function) {
  const Types types = typesOf(function.parameters);
  slotOf(function.name, types, Match::Exact) = &function;
  function.nextSimilar = std::exchange(slotOf(function.name, types, Match::Similar), &function);
}

void Overloads::add(Function& first, Function& function) {
  if (first.nextOverload == nullptr) {
    enter(first);
    last_[first.name] = &first;
  }
  enter(function);
  std::exchange(last_[first.name], &function)->nextOverload = &function;
}

Function* Overloads::find(Function& first, Types parameters) {
  if (std::ranges::count(parameters, TypeId::None) != 0) return nullptr;
  if (first.nextOverload != nullptr) return slotOf(first.name, parameters, Match::Exact);
  return matches(first, parameters, Match::Exact) ? &first : nullptr;
}

Function* Overloads::candidates(Function& first, Types arguments) {
  return first.nextOverload != nullptr ? slotOf(first.name, arguments, Match::Similar) : &first;
}

}  // namespace burnish::glsl::check
