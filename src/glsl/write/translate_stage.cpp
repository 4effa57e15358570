#include "glsl/write/passes.h"

namespace burnish::glsl::write {
namespace {

Availability availabilityOfStage(Stage stage) {
  switch (stage) {
    case Stage::Vertex:
    case Stage::Fragment: return kAlways;
    case Stage::TessControl:
    case Stage::TessEvaluation:
      return since(400, 320, Extension::ARB_tessellation_shader, Extension::OES_tessellation_shader);
    case Stage::Geometry: return since(150, 320, Extension::OES_geometry_shader);
    case Stage::Compute: return since(430, 310, Extension::ARB_compute_shader);
    default: return kInNoVersion;
  }
}

}  // namespace

// The version must have the stage, and a workgroup's size becomes three numbers.
void translateStage(Legalizing& shader) {
  Module& module = shader.module;
  OutputDialect& dialect = shader.dialect;
  if (!dialect.translates) return;
  const Stage stage = module.entry.stage;
  dialect.loc = module.functions[module.entry.function].loc;
  dialect.need(availabilityOfStage(stage), format(module.arena, "a {} shader", nameOf(stage)));
  if (module.memoryModel == spv::MemoryModel::Vulkan) dialect.refuse("Vulkan's memory model");
  for (ir::ExecutionMode& mode : module.entry.modes) {
    if (mode.mode != spv::ExecutionMode::LocalSize && mode.mode != spv::ExecutionMode::LocalSizeId) continue;
    std::span<const ValueId> sizes = mode.values;
    for (const ValueId root : module.roots) {
      const bool isSize =
          module[root].op != Op::Variable && hasDecoration(module.symbolOf(root).decorations, Decoration::BuiltIn);
      if (isSize) sizes = module[root].values();
    }
    if (sizes.empty()) continue;
    const std::span<uint32_t> numbers = module.arena.filled<uint32_t>(sizes.size());
    for (size_t i = 0; i < sizes.size(); ++i) numbers[i] = static_cast<uint32_t>(module.bitsOf(sizes[i]));
    mode = {spv::ExecutionMode::LocalSize, numbers};
  }
}

}  // namespace burnish::glsl::write
