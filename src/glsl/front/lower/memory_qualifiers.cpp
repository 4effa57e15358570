// The memory qualifiers of references and parameters. Under the Vulkan memory model each access carries them. Without
// it only a declaration can, so they are put on the block that a reference points to, and on the image that is passed.

#include "glsl/front/lower/lowerer.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::ValueId;

namespace {

// The two qualifiers that have decorations, where the first implies the second.
uint32_t coherenceOf(uint32_t qualifiers) {
  if ((qualifiers & Qualifier::Volatile) != 0) return Qualifier::Volatile | Qualifier::Coherent;
  return (qualifiers & Qualifier::AnyCoherent) != 0 ? uint32_t{Qualifier::Coherent} : 0;
}

uint32_t coherenceOf(ir::Decorations decorations) {
  if (hasDecoration(decorations, spv::Decoration::Volatile)) return coherenceOf(Qualifier::Volatile);
  return hasDecoration(decorations, spv::Decoration::Coherent) ? uint32_t{Qualifier::Coherent} : 0;
}

ir::Decorations withCoherence(Arena& arena, ir::Decorations earlier, uint32_t coherence) {
  DecorationList decorations;
  for (const ir::Decoration& each : earlier) decorations.add(each.kind, each.literal);
  decorations.set(spv::Decoration::Coherent);
  if ((coherence & Qualifier::Volatile) != 0) decorations.set(spv::Decoration::Volatile);
  return decorations.copyTo(arena);
}

}  // namespace

void Lowerer::startAtReference(const MemberExpr& expr, Place& place) {
  ValueId pointer = value(*expr.operand);
  const uint32_t coherence = coherenceOf(expr.qualifiers);
  if ((coherence & ~coherenceOf(expr.blockMember->qualifiers.bits)) != 0 &&
      module_.memoryModel != spv::MemoryModel::Vulkan) {
    pointer = code_.append(ir::Op::Bitcast, qualifiedReference(expr.operand->type, coherence), {pointer});
  }
  startAtPointer(pointer, place);
  place.alignment = expr.blockMember->parent->alignment;
  place.qualifiers = expr.qualifiers & Qualifier::Memory;
  place.flags = accessFlagsOf(place.qualifiers);
}

TypeId Lowerer::qualifiedReference(TypeId reference, uint32_t qualifiers) {
  if (indexOf(reference) >= qualifiedReferences_.size()) qualifiedReferences_.resize(indexOf(reference) + 1);
  const QualifiedReference*& known = qualifiedReferences_[reference];
  for (const QualifiedReference* each = known; each != nullptr; each = each->next) {
    if (each->qualifiers == qualifiers) return each->type;
  }
  const ir::Struct& block = types_.structOf(types_.pointeeOf(reference));
  const std::span<ir::Member> members = module_.arena.copy(block.members);
  for (ir::Member& member : members) member.decorations = withCoherence(module_.arena, member.decorations, qualifiers);
  const TypeId type =
      types_.pointer(types_.storageOf(reference), types_.addStruct({block.name, members, block.decorations}));
  known = module_.arena.make<QualifiedReference>(qualifiers, type, known);
  return type;
}

void Lowerer::decorateAsDeclared(ValueId value, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const TypeId type = module_.typeOf(value);
  if (!qualifiers.has(Qualifier::Memory) || !types_.isPointer(type)) return;
  DecorationList decorations;
  if (isStorageImage(types_, variable.type)) {
    decorateMemory(decorations, qualifiers.bits);
  } else if (qualifiers.has(Qualifier::Restrict) && types_.isPointer(innermostElement(types_, variable.type))) {
    decorations.add(type == variable.type ? spv::Decoration::Restrict : spv::Decoration::RestrictPointer);
  }
  module_.setSymbol(value, {nameOf(variable), decorations.copyTo(module_.arena)});
}

// A parameter's decorations go when its function is inlined, and drivers look only at the global.
void Lowerer::shareCoherence() {
  if (module_.memoryModel == spv::MemoryModel::Vulkan) return;
  for (bool changed = true; std::exchange(changed, false);) {
    for (uint32_t i = passedImages_.size(); i-- > 0;) {
      const auto [source, parameter] = passedImages_[i];
      const ir::Symbol symbol = module_.symbolOf(source);
      const uint32_t wanted = coherenceOf(module_.symbolOf(parameter).decorations);
      if ((wanted & ~coherenceOf(symbol.decorations)) == 0) continue;
      module_.setSymbol(source, {symbol.name, withCoherence(module_.arena, symbol.decorations, wanted)});
      changed = true;
    }
  }
}

}  // namespace burnish::glsl
