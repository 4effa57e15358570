#include "glsl/front/declare/interface.h"

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {
namespace {

bool mayWrite(const Qualifiers& qualifiers, Stage stage) {
  switch (qualifiers.storage) {
    case Storage::In:
    case Storage::TileImage:
    case Storage::ResourceHeap:
    case Storage::SamplerHeap:
    case Storage::Uniform: return false;
    case Storage::Buffer:
      return !qualifiers.has(Qualifier::ReadOnly) && !layoutOf(qualifiers).has(LayoutId::ShaderRecord);
    case Storage::TaskPayload: return stage == Stage::Task;
    case Storage::HitAttribute: return stage == Stage::Intersection;
    default: return true;
  }
}

}  // namespace

InterfaceVariable& makeVariable(const FrontContext& context, const Declaration& declaration) {
  return *new (context.module.arena.allocate<InterfaceVariable>(1))
      InterfaceVariable{.name = declaration.name,
                        .type = declaration.type,
                        .where = declaration.where,
                        .qualifiers = declaration.qualifiers,
                        .isWritable = mayWrite(declaration.qualifiers, context.language.stage),
                        .spelledBits = spelledQualifierBits(declaration.qualifiers)};
}

bool mayLieInMemory(Interface& interface, TypeId type, bool isLaidOut, SourceRange where) {
  constexpr ScalarMask kUnaddressable = scalarMask(Scalar::E3M2, Scalar::E2M3, Scalar::E2M1);
  const TypeFacts facts = interface.survey.factsOf(type, where);
  const bool lacksLayout = facts.hasSpecializedVector || facts.hasSpelledType ||
                           (facts.hasLongVector && facts.holds(scalarMask(Scalar::Bool)));
  if (!facts.hasCooperativeType && !facts.holds(kUnaddressable) && !(isLaidOut && lacksLayout)) return true;
  interface.diagnostics.error(where, "a '{}' cannot lie in a block or in shared memory",
                              typeText(interface.module, type));
  return false;
}

}  // namespace burnish::glsl
