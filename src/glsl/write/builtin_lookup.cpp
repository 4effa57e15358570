#include "glsl/write/builtin_lookup.h"

#include "glsl/language/signatures.h"

namespace burnish::glsl::write {
namespace {

Scalar withOtherSign(Scalar scalar) {
  return isInteger(scalar) ? static_cast<Scalar>(indexOf(scalar) ^ 1) : scalar;
}

bool isAlike(TypeId a, TypeId b) {
  return a == b || (isNumeric(a) && withScalar(a, withOtherSign(scalarOf(a))) == b);
}

}  // namespace

bool BuiltInLookup::fits(const FunctionRow& row, const Call& call, Scalar scalar, Call& signature) {
  const uint32_t shape = deduceShape(row, std::span(call.arguments, call.count));
  if ((row.generic.scalars & scalarMask(scalar)) == 0 || (row.generic.shapes >> shape & 1) == 0) return false;
  Signature instance;
  instance.start(row);
  instantiate(dialect_.language, module_, static_cast<TypeId>(indexOf(scalar) << 4 | shape), instance);
  signature = call;
  signature.result = instance.result;
  for (uint32_t i = 0; i < call.count; ++i) signature.arguments[i] = instance.parameters[i].type;
  // Of a bit cast the result's type is the whole meaning.
  if (call.op == Op::Bitcast) return signature == call;
  return instance.op == call.op && isAlike(call.result, instance.result) &&
         std::equal(call.arguments, call.arguments + call.count, signature.arguments, isAlike);
}

BuiltInLookup::Found BuiltInLookup::search(const Call& call) {
  const Scalar first = scalarOf(call.arguments[0]);
  Found best;
  for (const FunctionRow* row : rowsOf(call.op)) {
    if (row->takesImage() || row->form == Form::Counter || row->form == Form::OfThree) continue;
    if (row->parameterCount != call.count || row->detail != call.detail) continue;
    if (!dialect_.language.inStage(row->availability.stages)) continue;
    Call signature;
    const auto fitsWith = [&](Scalar scalar) { return fits(*row, call, scalar, signature); };
    if (!fitsWith(first) && !fitsWith(withOtherSign(first)) && !fitsWith(Scalar::Void)) continue;
    const bool isAvailable = dialect_.has(row->availability);
    const bool hasExtension = row->availability.extensions[0] != Extension::None;
    if (isAvailable || best.name.empty() || (hasExtension && best.availability.extensions[0] == Extension::None)) {
      best = {nameOf(*row), signature, row->availability, isAvailable};
    }
    if (isAvailable) break;
  }
  return best;
}

const BuiltInLookup::Found& BuiltInLookup::find(const Call& call) {
  uint32_t hash = mixHash(mixHash(indexOf(call.op), indexOf(call.result)), call.detail);
  for (const TypeId type : call.arguments) hash = mixHash(hash, indexOf(type));
  uint32_t& number = table_.place(hash, [&](uint32_t other) { return known_[other - 1]->call == call; });
  if (number == 0) number = known_.push(module_.arena.make<Known>(call, search(call))) + 1;
  return known_[number - 1]->found;
}

const FunctionRow* BuiltInLookup::findRow(Op op, Form form) {
  const FunctionRow* found = nullptr;
  for (const FunctionRow* row : rowsOf(op)) {
    if (row->form != form) continue;
    if (dialect_.has(row->availability)) return row;
    if (found == nullptr) found = row;
  }
  return found;
}

}  // namespace burnish::glsl::write
