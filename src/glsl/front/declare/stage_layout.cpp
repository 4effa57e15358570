#include "glsl/front/declare/stage_layout.h"

#include <bit>

#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {
namespace {

using Mode = spv::ExecutionMode;

struct PrimitiveUse {
  Stage stage;
  Storage storage;
  Primitive primitive;
  uint8_t vertices;
  Mode mode;
};

constexpr PrimitiveUse kPrimitiveUses[] = {
    {Stage::Geometry, Storage::In, Primitive::Points, 1, Mode::InputPoints},
    {Stage::Geometry, Storage::In, Primitive::Lines, 2, Mode::InputLines},
    {Stage::Geometry, Storage::In, Primitive::LinesAdjacency, 4, Mode::InputLinesAdjacency},
    {Stage::Geometry, Storage::In, Primitive::Triangles, 3, Mode::Triangles},
    {Stage::Geometry, Storage::In, Primitive::TrianglesAdjacency, 6, Mode::InputTrianglesAdjacency},
    {Stage::Geometry, Storage::Out, Primitive::Points, 1, Mode::OutputPoints},
    {Stage::Geometry, Storage::Out, Primitive::LineStrip, 2, Mode::OutputLineStrip},
    {Stage::Geometry, Storage::Out, Primitive::TriangleStrip, 3, Mode::OutputTriangleStrip},
    {Stage::TessEvaluation, Storage::In, Primitive::Triangles, 3, Mode::Triangles},
    {Stage::TessEvaluation, Storage::In, Primitive::Quads, 4, Mode::Quads},
    {Stage::TessEvaluation, Storage::In, Primitive::Isolines, 2, Mode::Isolines},
    {Stage::Mesh, Storage::Out, Primitive::Points, 1, Mode::OutputPoints},
    {Stage::Mesh, Storage::Out, Primitive::Lines, 2, Mode::OutputLinesEXT},
    {Stage::Mesh, Storage::Out, Primitive::Triangles, 3, Mode::OutputTrianglesEXT},
};

// Null if the layout has no primitive, or one that does not fit.
const PrimitiveUse* findPrimitive(Stage stage, Storage storage, const Layout& layout) {
  if (!layout.has(LayoutId::Primitive)) return nullptr;
  for (const PrimitiveUse& use : kPrimitiveUses) {
    if (use.stage == stage && use.storage == storage && indexOf(use.primitive) == layout[LayoutId::Primitive]) {
      return &use;
    }
  }
  return nullptr;
}

// The values of gl_MaxComputeWorkGroupSize and its like, unless a resource limit of that name is given.
constexpr struct {
  Stage stage;
  LayoutId id;
  uint32_t lowest;
  int32_t highest;
  char name[32];
  char nameForNv[32];
} kLimits[] = {
    {Stage::Compute, LayoutId::LocalSizeX, 1, 1024, "MaxComputeWorkGroupSizeX", ""},
    {Stage::Compute, LayoutId::LocalSizeY, 1, 1024, "MaxComputeWorkGroupSizeY", ""},
    {Stage::Compute, LayoutId::LocalSizeZ, 1, 64, "MaxComputeWorkGroupSizeZ", ""},
    {Stage::TessControl, LayoutId::Vertices, 1, kMaxPatchVertices, "MaxPatchVertices", ""},
    {Stage::Geometry, LayoutId::MaxVertices, 0, 256, "MaxGeometryOutputVertices", ""},
    {Stage::Geometry, LayoutId::Invocations, 1, 32, "", ""},
    {Stage::Mesh, LayoutId::MaxVertices, 1, UINT16_MAX, "MaxMeshOutputVerticesEXT", "MaxMeshOutputVerticesNV"},
    {Stage::Mesh, LayoutId::MaxPrimitives, 1, UINT16_MAX, "MaxMeshOutputPrimitivesEXT", "MaxMeshOutputPrimitivesNV"},
    {Stage::Mesh, LayoutId::LocalSizeX, 1, INT32_MAX, "MaxMeshWorkGroupSizeX_EXT", "MaxMeshWorkGroupSizeX_NV"},
    {Stage::Mesh, LayoutId::LocalSizeY, 1, INT32_MAX, "MaxMeshWorkGroupSizeY_EXT", "MaxMeshWorkGroupSizeY_NV"},
    {Stage::Mesh, LayoutId::LocalSizeZ, 1, INT32_MAX, "MaxMeshWorkGroupSizeZ_EXT", "MaxMeshWorkGroupSizeZ_NV"},
    {Stage::Task, LayoutId::LocalSizeX, 1, INT32_MAX, "MaxTaskWorkGroupSizeX_EXT", "MaxTaskWorkGroupSizeX_NV"},
    {Stage::Task, LayoutId::LocalSizeY, 1, INT32_MAX, "MaxTaskWorkGroupSizeY_EXT", "MaxTaskWorkGroupSizeY_NV"},
    {Stage::Task, LayoutId::LocalSizeZ, 1, INT32_MAX, "MaxTaskWorkGroupSizeZ_EXT", "MaxTaskWorkGroupSizeZ_NV"},
};

LayoutId onAxis(LayoutId x, uint32_t axis) {
  return static_cast<LayoutId>(indexOf(x) + axis);
}

// In one workgroup.
uint64_t invocationsOf(const Layout& inputs) {
  return uint64_t{inputs.valueOr(LayoutId::LocalSizeX, 1)} * inputs.valueOr(LayoutId::LocalSizeY, 1) *
         inputs.valueOr(LayoutId::LocalSizeZ, 1);
}

constexpr LayoutMask kSizes = layoutMask(LayoutId::LocalSizeX, LayoutId::LocalSizeY, LayoutId::LocalSizeZ);
constexpr LayoutMask kSizeIds = layoutMask(LayoutId::LocalSizeXId, LayoutId::LocalSizeYId, LayoutId::LocalSizeZId);

}  // namespace

bool StageLayout::declare(Storage storage, const Layout& layout, LayoutMask which, SourceRange where) {
  Layout& known = storage == Storage::In ? inputs_ : outputs_;
  const LayoutMask before = known.present;
  // In OpenGL each declaration of a size gives all three axes.
  if (context_.language.dialect.isStrict && (before & kSizes) != 0 && (layout.present & which & kSizes) != 0) {
    for (uint32_t axis = 0; axis < 3; ++axis) {
      const LayoutId id = onAxis(LayoutId::LocalSizeX, axis);
      if (known.valueOr(id, 1) == layout.valueOr(id, 1)) continue;
      context_.diagnostics.error(where, "this size contradicts an earlier layout declaration");
      return false;
    }
  }
  where_ = where;
  for (LayoutMask ids = layout.present & which; ids != 0; ids &= ids - 1) {
    const LayoutId id = firstOf(ids);
    if (!known.has(id)) {
      checkValue(storage, layout, id, where);
      known.set(id, layout[id]);
      // Calls from here on ask for these.
      if (id == LayoutId::DerivativeQuads || id == LayoutId::DerivativeLinear) addMode(static_cast<Mode>(layout[id]));
    } else if (known[id] != layout[id]) {
      context_.diagnostics.error(where, "'{}' contradicts an earlier layout declaration", spell(layout, id));
    }
  }
  return known.present != before;
}

void StageLayout::checkValue(Storage storage, const Layout& layout, LayoutId id, SourceRange where) const {
  const Stage stage = context_.language.stage;
  if (id == LayoutId::Primitive && findPrimitive(stage, storage, layout) == nullptr) {
    context_.diagnostics.error(where, "'{}' is not a primitive for '{}' in a {} shader", spell(layout, id),
                               spell(storage), nameOf(stage));
  }
  for (const auto& limit : kLimits) {
    if (limit.stage != stage || limit.id != id) continue;
    const bool isOfNv = limit.nameForNv[0] != 0 && !context_.language.has(Extension::EXT_mesh_shader);
    const uint32_t highest = std::max(context_.language.limit(isOfNv ? limit.nameForNv : limit.name, limit.highest), 0);
    if (layout[id] < limit.lowest || layout[id] > highest) {
      context_.diagnostics.error(where, "'{}' must be from {} to {}, not {}", spell(layout, id), limit.lowest, highest,
                                 layout[id]);
    }
  }
  for (uint32_t axis = 0; axis < 3; ++axis) {
    const bool isOfAxis = id == onAxis(LayoutId::LocalSizeX, axis) || id == onAxis(LayoutId::LocalSizeXId, axis);
    if (isOfAxis && axes_[axis] != ValueId::None) {
      context_.diagnostics.error(where, "'{}' must be declared before gl_WorkGroupSize is used", spell(layout, id));
    }
  }
}

uint32_t StageLayout::arraySize(const Qualifiers& qualifiers) const {
  switch (context_.language.stage) {
    case Stage::Fragment: return 3;
    case Stage::Geometry: {
      const PrimitiveUse* use = findPrimitive(Stage::Geometry, Storage::In, inputs_);
      return use != nullptr ? use->vertices : 0;
    }
    case Stage::Mesh:
      return outputs_.valueOr(qualifiers.has(Qualifier::PerPrimitive) ? LayoutId::MaxPrimitives : LayoutId::MaxVertices,
                              0);
    default:
      if (qualifiers.storage != Storage::In) return outputs_.valueOr(LayoutId::Vertices, 0);
      return std::max(context_.language.limit("MaxPatchVertices", kMaxPatchVertices), 1);
  }
}

uint32_t StageLayout::verticesOfMeshPrimitive() const {
  const PrimitiveUse* use = findPrimitive(Stage::Mesh, Storage::Out, outputs_);
  return use != nullptr ? use->vertices : 0;
}

void StageLayout::copyInputPrimitive(SourceRange end) {
  const PrimitiveUse* use = findPrimitive(Stage::Geometry, Storage::In, inputs_);
  if (use == nullptr) return;
  const bool isOfLines = use->primitive == Primitive::Lines || use->primitive == Primitive::LinesAdjacency;
  const uint32_t vertices = use->primitive == Primitive::Points ? 1 : isOfLines ? 2 : 3;
  constexpr Primitive kOutputs[] = {Primitive::Points, Primitive::LineStrip, Primitive::TriangleStrip};
  Layout layout = kNoLayout;
  layout.set(LayoutId::Primitive, indexOf(kOutputs[vertices - 1]));
  layout.set(LayoutId::MaxVertices, vertices);
  declare(Storage::Out, layout, kOfOutputs, end);
}

ValueId StageLayout::workgroupAxis(uint32_t axis) {
  if (axes_[axis] != ValueId::None) return axes_[axis];
  Module& module = context_.module;
  const uint32_t size = inputs_.valueOr(onAxis(LayoutId::LocalSizeX, axis), 1);
  const LayoutId id = onAxis(LayoutId::LocalSizeXId, axis);
  if (!inputs_.has(id)) return axes_[axis] = module.uintConstant(size);
  const ir::Decorations decorations = module.arena.filled<ir::Decoration>(1, {Decoration::SpecId, inputs_[id]});
  return axes_[axis] = module.addSpecConstant(TypeId::Uint, size, {.decorations = decorations});
}

ValueId StageLayout::workgroupSize(SourceRange where) {
  constexpr TypeId kUvec3 = ir::numericType(Scalar::U32, 3);
  Module& module = context_.module;
  if (context_.language.requireName(kAlways.in(kWorkgroupStages), where, "gl_WorkGroupSize")) {
    if (context_.language.dialect.isStrict && (inputs_.present & kSizes) == 0) {
      context_.diagnostics.error(where, "'gl_WorkGroupSize' needs an earlier 'layout(local_size_x = N) in;'");
    }
    return module.composite(kUvec3, {workgroupAxis(0), workgroupAxis(1), workgroupAxis(2)});
  }
  return module.splat(kUvec3, module.uintConstant(1));
}

void StageLayout::checkMeshIndices(BuiltIn builtIn, std::string_view name, SourceRange where) const {
  const uint32_t vertices = indexOf(builtIn) - indexOf(BuiltIn::PrimitivePointIndicesEXT) + 1;
  const PrimitiveUse* use = findPrimitive(Stage::Mesh, Storage::Out, outputs_);
  if (vertices >= 1 && vertices <= 3 && use != nullptr && use->vertices != vertices) {
    context_.diagnostics.error(where, "'{}' does not fit the output primitive '{}'", name,
                               spell(outputs_, LayoutId::Primitive));
  }
}

void StageLayout::addMode(Mode mode, Literals literals) {
  Module& module = context_.module;
  if (std::ranges::count(module.entry.modes, mode, &ir::ExecutionMode::mode) != 0) return;
  module.entry.modes.push({.mode = mode, .literals = module.arena.copy(std::span<const uint32_t>(literals))});
}

uint32_t StageLayout::needed(Storage storage, LayoutId id, const char* example, SourceRange end) const {
  const Layout& layout = storage == Storage::In ? inputs_ : outputs_;
  if (layout.has(id)) return layout[id];
  if (context_.language.isUnit) return 1;
  context_.diagnostics.error(end, "a {} shader needs a declaration such as 'layout({}) {};'",
                             nameOf(context_.language.stage), example, spell(storage));
  return 1;
}

void StageLayout::addPrimitiveMode(Storage storage, const char* example, SourceRange end) {
  needed(storage, LayoutId::Primitive, example, end);
  const Layout& layout = storage == Storage::In ? inputs_ : outputs_;
  if (const PrimitiveUse* use = findPrimitive(context_.language.stage, storage, layout)) addMode(use->mode);
}

void StageLayout::finishWorkgroup() {
  // The device then chooses the workgroup's size.
  if ((inputs_.present & layoutMask(LayoutId::TileRateX, LayoutId::TileRateY, LayoutId::TileRateZ)) != 0) {
    return addMode(Mode::TileShadingRateQCOM,
                   {inputs_.valueOr(LayoutId::TileRateX, 1), inputs_.valueOr(LayoutId::TileRateY, 1),
                    inputs_.valueOr(LayoutId::TileRateZ, 1)});
  }
  addMode(Mode::LocalSize, {inputs_.valueOr(LayoutId::LocalSizeX, 1), inputs_.valueOr(LayoutId::LocalSizeY, 1),
                            inputs_.valueOr(LayoutId::LocalSizeZ, 1)});
  if ((inputs_.present & kSizeIds) == 0) return;
  static constexpr ir::Decoration kBuiltIn[] = {{Decoration::BuiltIn, indexOf(BuiltIn::WorkgroupSize)}};
  const ValueId size = workgroupSize({});
  context_.module.setSymbol(size, {"gl_WorkGroupSize", kBuiltIn});
  context_.module.roots.push(size);
}

void StageLayout::finishDerivativeGroups(SourceRange end) {
  const Language& language = context_.language;
  const bool inQuads = inputs_.has(LayoutId::DerivativeQuads);
  const bool inLines = inputs_.has(LayoutId::DerivativeLinear);
  const uint64_t x = inputs_.valueOr(LayoutId::LocalSizeX, 1);
  const uint64_t y = inputs_.valueOr(LayoutId::LocalSizeY, 1);
  const bool isKnown = (inputs_.present & kSizeIds) == 0;
  if (inQuads && inLines) {
    context_.diagnostics.error(end, "derivative groups cannot be both quads and linear");
  } else if (isKnown && inQuads && (x % 2 != 0 || y % 2 != 0)) {
    context_.diagnostics.error(end, "derivative groups of quads need an even local_size_x and local_size_y");
  } else if (isKnown && inLines && invocationsOf(inputs_) % 4 != 0) {
    context_.diagnostics.error(end, "linear derivative groups need a workgroup whose size is a multiple of 4");
  } else if (!inQuads && !inLines && language.has(Extension::KHR_compute_shader_derivatives) &&
             !language.has(Extension::NV_compute_shader_derivatives)) {
    context_.diagnostics.error(
        end, "GL_KHR_compute_shader_derivatives needs 'layout(derivative_group_quadsKHR) in;' or its linear form");
  }
  if ((inQuads || inLines) && !language.has(Extension::KHR_compute_shader_derivatives)) {
    needSpirvExtension(context_.module, "SPV_NV_compute_shader_derivatives");
  }
}

void StageLayout::checkOpenGlModes(SourceRange end) const {
  const bool isVariable = inputs_.has(LayoutId::VariableGroupSize);
  if (inputs_.has(LayoutId::InnerCoverage) && inputs_.has(LayoutId::PostDepthCoverage)) {
    context_.diagnostics.error(end, "'inner_coverage' cannot be combined with 'post_depth_coverage'");
  }
  if (context_.language.stage != Stage::Compute) return;
  if ((inputs_.present & kSizes) == 0) {
    if (!isVariable) needed(Storage::In, LayoutId::LocalSizeX, "local_size_x = 1", end);
  } else if (isVariable) {
    context_.diagnostics.error(end, "'local_size_variable' cannot be combined with a fixed size");
  } else if (invocationsOf(inputs_) > kOpenGlInvocations) {
    context_.diagnostics.error(end, "a workgroup can have at most {} invocations", kOpenGlInvocations);
  }
}

void StageLayout::addModesOfStage(SourceRange end) {
  const Language& language = context_.language;
  const bool addsDefaults = language.dialect.becomesSpirv;
  switch (language.stage) {
    case Stage::TessControl:
      addMode(Mode::OutputVertices, {needed(Storage::Out, LayoutId::Vertices, "vertices = 3", end)});
      break;
    case Stage::TessEvaluation:
      addPrimitiveMode(Storage::In, "triangles", end);
      if (addsDefaults && !inputs_.has(LayoutId::Spacing)) addMode(Mode::SpacingEqual);
      if (addsDefaults && !inputs_.has(LayoutId::Winding)) addMode(Mode::VertexOrderCcw);
      break;
    case Stage::Geometry:
      addPrimitiveMode(Storage::In, "triangles", end);
      if (addsDefaults || inputs_.has(LayoutId::Invocations)) {
        addMode(Mode::Invocations, {inputs_.valueOr(LayoutId::Invocations, 1)});
      }
      addPrimitiveMode(Storage::Out, "triangle_strip", end);
      addMode(Mode::OutputVertices, {needed(Storage::Out, LayoutId::MaxVertices, "max_vertices = 3", end)});
      break;
    case Stage::Mesh:
      addMode(Mode::OutputVertices, {needed(Storage::Out, LayoutId::MaxVertices, "max_vertices = 3", end)});
      addMode(Mode::OutputPrimitivesEXT, {needed(Storage::Out, LayoutId::MaxPrimitives, "max_primitives = 1", end)});
      addPrimitiveMode(Storage::Out, "triangles", end);
      break;
    case Stage::Fragment:
      if (language.dialect.hasUpperLeftOrigin || outputs_.has(LayoutId::OriginUpperLeft)) {
        addMode(Mode::OriginUpperLeft);
      } else if (addsDefaults) {
        addMode(Mode::OriginLowerLeft);
      }
      if (outputs_.has(LayoutId::PixelCenterInteger)) addMode(Mode::PixelCenterInteger);
      break;
    default: break;
  }
}

void StageLayout::finish(SourceRange end) {
  const Language& language = context_.language;
  if (language.dialect.isLinkedByDriver) checkOpenGlModes(end);
  if (language.inStage(kWorkgroupStages) && !inputs_.has(LayoutId::VariableGroupSize)) finishWorkgroup();
  if (language.inStage(kWorkgroupStages)) finishDerivativeGroups(end);
  addModesOfStage(end);
  if (inputs_.has(LayoutId::PostDepthCoverage) && !inputs_.has(LayoutId::EarlyFragmentTests)) {
    if (!language.has(Extension::ARB_post_depth_coverage)) {
      context_.diagnostics.error(end, "'post_depth_coverage' needs 'early_fragment_tests' too");
    }
    addMode(Mode::EarlyFragmentTests);
  }
  constexpr LayoutMask kAreModes = ~(layoutMask(LayoutId::Spacing) - 1);
  for (const Layout* layout : {&inputs_, &outputs_}) {
    for (LayoutMask ids = layout->present & kAreModes; ids != 0; ids &= ids - 1) {
      const auto mode = static_cast<Mode>((*layout)[firstOf(ids)]);
      if (mode != Mode::DepthReplacing) addMode(mode);
    }
  }
}

void StageLayout::checkVertexCount(const InterfaceVariable& variable) {
  const uint32_t count = context_.module.types.partCount(variable.type);
  uint32_t& known = vertexCounts_[variable.qualifiers.storage == Storage::In ? 0 : 1];
  if (count == 0) return;
  if (known != 0 && known != count) {
    report(context_, variable, "'{}' must have {} elements, as earlier arrays do", known);
  }
  known = count;
}

void StageLayout::absorb(const StageLayout& other) {
  // A unit that declares or uses the workgroup's size has taken 1 for each axis that it does not name.
  const auto withWholeSize = [&](const StageLayout& unit) {
    Layout layout = unit.inputs_;
    if (unit.axes_[0] == ValueId::None && (layout.present & kSizes) == 0) return layout;
    for (const LayoutId id : {LayoutId::LocalSizeX, LayoutId::LocalSizeY, LayoutId::LocalSizeZ}) {
      layout.set(id, layout.valueOr(id, 1));
    }
    return layout;
  };
  if (other.axes_[0] != ValueId::None && (inputs_.present & ~other.inputs_.present & kSizeIds) != 0) {
    context_.diagnostics.error(where_, "every source that uses gl_WorkGroupSize must repeat this declaration");
  }
  inputs_ = withWholeSize(*this);
  declare(Storage::In, withWholeSize(other), ~LayoutMask{0}, other.where_);
  declare(Storage::Out, other.outputs_, ~LayoutMask{0}, other.where_);
  for (size_t axis = 0; axis < std::size(axes_); ++axis) {
    if (axes_[axis] == ValueId::None) axes_[axis] = other.axes_[axis];
  }
}

}  // namespace burnish::glsl
