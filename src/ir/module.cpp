#include "ir/module.h"

#include <algorithm>

#include "ir/floats.h"

namespace burnish::ir {

Module::Module(Arena& memory, Target targetToUse)
    : arena(memory), target(targetToUse), types(memory), interned_(memory) {
  add(Op::Removed, TypeId::Void, {}, {}, Flags::ModuleLevel);  // ValueId::None
  symbols_.push({});
}

Module::Module(Arena& memory, const Module& other)
    : arena(memory),
      target(other.target),
      types(memory, other.types),
      listsAllFeatures(other.listsAllFeatures),
      floatRules(other.floatRules),
      memoryModel(other.memoryModel),
      language(other.language),
      languageVersion(other.languageVersion),
      storageOnlyScalars(other.storageOnlyScalars),
      hasExactValues(other.hasExactValues),
      hasTextForms(other.hasTextForms),
      bound_(other.bound_),
      interned_(memory, other.interned_) {
  require(other.openGl == nullptr, "a module of OpenGL's GLSL cannot be copied");
  functions.append(other.functions.span());
  entry.stage = other.entry.stage;
  entry.name = other.entry.name;
  entry.function = other.entry.function;
  entry.modes.append(other.entry.modes.span());
  roots.append(other.roots.span());
  capabilities.append(other.capabilities.span());
  extensions.append(other.extensions.span());
  annotations.append(other.annotations.span());
  symbols_.append(other.symbols_.span());
  valueNames_.append(other.valueNames_.span());
  for (uint32_t i = 0; i < bound_; ++i) {
    if (i % kChunkSize == 0) addChunk();
    const Inst& source = other[static_cast<ValueId>(i)];
    setOperands(*new (&(*this)[static_cast<ValueId>(i)]) Inst(source), source.values(), source.literals());
  }
}

void Module::addChunk() {
  chunks_.push(arena.allocate<Inst>(kChunkSize));
  if (namesValues() && valueNames_.size() == bound_) valueNames_.resize(bound_ + kChunkSize);
}

// Inlined, its loops have constant lengths.
[[gnu::always_inline]] inline ValueId Module::intern(Op op, TypeId type, Values values, Literals literals,
                                                     Flags flags) {
  ValueId& known = interned_.place(hashOf(op, type, values, literals), [&](ValueId other) {
    const Inst& inst = (*this)[other];
    return inst.op == op && inst.type == type && hasOperands(inst, values, literals);
  });
  if (known == ValueId::None) known = add(op, type, values, literals, flags | Flags::ModuleLevel);
  return known;
}

ValueId Module::constant(TypeId scalar, uint64_t bits) {
  expect(isScalar(scalar), "a Constant is a scalar");
  bits &= ~uint64_t{0} >> (64 - ir::bitsOf(scalarOf(scalar)));
  return intern(Op::Constant, scalar, {}, {static_cast<uint32_t>(bits), static_cast<uint32_t>(bits >> 32)});
}

ValueId Module::floatConstant(TypeId scalar, double value) {
  return constant(scalar, encodeFloat(scalarOf(scalar), value));
}

ValueId Module::composite(TypeId type, Values parts) {
  for (const ValueId part : parts) {
    if (isSpecialized(part)) return intern(Op::SpecConstantComposite, type, parts, {}, Flags::Specialized);
  }
  return intern(Op::ConstantComposite, type, parts, {});
}

ValueId Module::splat(TypeId type, ValueId scalar) {
  if (isScalar(type)) return scalar;
  const ValueId part = splat(types.partType(type), scalar);
  const ValueId parts[kMaxLanes] = {part, part, part, part};
  return composite(type, std::span(parts, types.partCount(type)));
}

ValueId Module::zero(TypeId type) {
  if (!isNumeric(type)) return intern(Op::ConstantNull, type, {}, {});
  return splat(type, constant(numericType(scalarOf(type)), 0));
}

bool Module::hasZero(TypeId type) const {
  if (type < TypeId::FirstInTable) return !isStorageOnly(type);
  const Type& info = types[type];
  if (info.holdsOpaque) return false;
  if (info.kind == TypeKind::Struct) {
    return std::ranges::all_of(info.structure->members, [this](const Member& member) { return hasZero(member.type); });
  }
  const bool hasElements = info.kind == TypeKind::Array || info.kind == TypeKind::Parameterized;
  return hasElements && info.element != TypeId::None && hasZero(info.element);
}

ValueId Module::undef(TypeId type) {
  return intern(Op::Undef, type, {}, {});
}

ValueId Module::typeOperand(TypeId type) {
  return intern(Op::TypeOperand, type, {}, {});
}

ValueId Module::literalOperand(uint32_t word) {
  return intern(Op::LiteralOperand, TypeId::Uint, {}, {word});
}

ValueId Module::string(std::string_view text) {
  const ValueId id = add(Op::String, TypeId::Void, {}, {}, Flags::ModuleLevel);
  setSymbol(id, {.name = arena.copy(text)});
  return id;
}

int64_t Module::integerOf(ValueId scalar) const {
  const Scalar kind = scalarOf(typeOf(scalar));
  const uint32_t unused = isSigned(kind) ? 64 - ir::bitsOf(kind) : 0;
  return static_cast<int64_t>(bitsOf(scalar) << unused) >> unused;
}

double Module::floatOf(ValueId scalar) const {
  return decodeFloat(scalarOf(typeOf(scalar)), bitsOf(scalar));
}

ValueId Module::partOf(ValueId composite, uint32_t index) {
  const Inst& inst = (*this)[composite];
  if (inst.op == Op::ConstantComposite) return inst.value(index);
  const TypeId part = types.partType(inst.type, index);
  return inst.op == Op::Undef ? undef(part) : zero(part);
}

ValueId Module::addSpecConstant(TypeId scalar, uint64_t defaultBits, const Symbol& symbol) {
  const Literals bits = (*this)[constant(scalar, defaultBits)].literals();
  const ValueId id = add(Op::SpecConstant, scalar, {}, bits, Flags::ModuleLevel | Flags::Specialized);
  setSymbol(id, symbol);
  return id;
}

ValueId Module::specOperation(Op op, TypeId type, Values values, Literals literals) {
  return intern(op, type, values, literals, Flags::Specialized);
}

ValueId Module::addGlobal(TypeId pointer, const Symbol& symbol, Flags flags, ValueId initializer) {
  const Values values = std::span(&initializer, initializer == ValueId::None ? 0 : 1);
  const ValueId id = add(Op::Variable, pointer, values, {}, flags | Flags::ModuleLevel);
  setSymbol(id, symbol);
  return id;
}

ValueId Module::tableOf(ValueId constant) {
  const TypeId pointer = types.pointer(spv::StorageClass::Private, typeOf(constant));
  return intern(Op::Variable, pointer, {constant}, {}, Flags::KeepsInitializer);
}

TypeId Module::arrayType(TypeId element, ValueId length, uint32_t stride) {
  if (isSpecialized(length)) return types.array(element, length, 0, stride);
  return arrayType(element, static_cast<uint32_t>(bitsOf(length)), stride);
}

TypeId Module::parameterizedType(Op declaration, TypeId component, Values operands, bool isOpaque, Literals literals) {
  return types.parameterized(declaration, intern(declaration, TypeId::Void, operands, literals), component, isOpaque);
}

}  // namespace burnish::ir
