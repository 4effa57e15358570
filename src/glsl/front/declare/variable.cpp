#include "glsl/front/declare/variable.h"

#include "glsl/front/declare/spirv_qualifiers.h"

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

void reportOverlaps(const FrontContext& context, std::span<Extent> extents) {
  std::stable_sort(extents.begin(), extents.end(), [](const Extent& a, const Extent& b) { return a.begin < b.begin; });
  const Extent* furthest = nullptr;
  for (const Extent& extent : extents) {
    if (furthest != nullptr && extent.begin < furthest->end) {
      report(context, *extent.variable, "the offset of '{}' lies inside '{}'",
             nameOf(context.names, *furthest->variable));
    }
    if (furthest == nullptr || extent.end > furthest->end) furthest = &extent;
  }
}

}  // namespace burnish::glsl
