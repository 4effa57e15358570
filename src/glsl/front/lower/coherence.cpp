#include "glsl/front/lower/coherence.h"

#include "glsl/front/declare/decoration_list.h"

namespace burnish::glsl {

namespace {

// The two qualifiers that have decorations, where the first implies the second.
uint32_t coherenceOf(uint32_t qualifiers) {
  if ((qualifiers & Qualifier::Volatile) != 0) return Qualifier::Volatile | Qualifier::Coherent;
  return (qualifiers & Qualifier::AnyCoherent) != 0 ? uint32_t{Qualifier::Coherent} : 0;
}

uint32_t coherenceOf(ir::Decorations decorations) {
  if (hasDecoration(decorations, Decoration::Volatile)) return coherenceOf(Qualifier::Volatile);
  return hasDecoration(decorations, Decoration::Coherent) ? uint32_t{Qualifier::Coherent} : 0;
}

ir::Decorations withCoherence(Arena& arena, ir::Decorations earlier, uint32_t coherence) {
  DecorationList decorations;
  for (const ir::Decoration& each : earlier) decorations.add(each.kind, each.literal);
  decorations.set(Decoration::Coherent);
  if ((coherence & Qualifier::Volatile) != 0) decorations.set(Decoration::Volatile);
  return decorations.copyTo(arena);
}

}  // namespace

ValueId Coherence::qualify(ir::Builder& code, ValueId reference, uint32_t ofAccess, uint32_t ofMember) {
  const uint32_t coherence = coherenceOf(ofAccess);
  if ((coherence & ~coherenceOf(ofMember)) == 0 || module_.memoryModel == spv::MemoryModel::Vulkan) return reference;
  return code.append(Op::Bitcast, qualifiedReference(module_.typeOf(reference), coherence), {reference});
}

TypeId Coherence::qualifiedReference(TypeId reference, uint32_t qualifiers) {
  if (indexOf(reference) >= qualifiedReferences_.size()) qualifiedReferences_.resize(indexOf(reference) + 1);
  const QualifiedReference*& known = qualifiedReferences_[reference];
  for (const QualifiedReference* each = known; each != nullptr; each = each->next) {
    if (each->qualifiers == qualifiers) return each->type;
  }
  const ir::Struct& block = module_.types.structOf(module_.types.pointeeOf(reference));
  const std::span<ir::Member> members = module_.arena.copy(block.members);
  for (ir::Member& member : members) member.decorations = withCoherence(module_.arena, member.decorations, qualifiers);
  const TypeId type = module_.types.pointer(module_.types.storageOf(reference),
                                            module_.types.addStruct({block.name, members, block.decorations}));
  known = module_.arena.make<QualifiedReference>(qualifiers, type, known);
  return type;
}

// A parameter's decorations go when its function is inlined, and drivers look only at the global.
void Coherence::share() {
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
