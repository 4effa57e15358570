#include "glsl/front/declare/declarations.h"

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/location_map.h"
#include "glsl/front/declare/opengl_rules.h"
#include "glsl/language/scalars.h"
#include "shader/locations.h"

namespace burnish::glsl {
namespace {

constexpr StageMask kHaveInputs =
    maskOf(Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry, Stage::Fragment);
constexpr StageMask kHaveOutputs = kHaveInputs | maskOf(Stage::Mesh);

// Vertex inputs and fragment outputs, which face the API and not another shader.
bool facesApi(Stage stage, Storage storage) {
  return stage == (storage == Storage::In ? Stage::Vertex : Stage::Fragment);
}

std::string_view describe(Arena& arena, Stage stage, const InterfaceVariable& variable) {
  const bool isInput = variable.qualifiers.storage == Storage::In;
  return format(arena, "{}{} of a {} shader", isInput ? "an input" : "an output",
                variable.block != nullptr ? " block" : "", nameOf(stage));
}

// Null if the type is fine.
const char* faultOfComponent(const ir::Types& types, TypeId type, const Layout& layout) {
  type = innermostElement(types, type);
  if (!layout.has(LayoutId::Location)) return "'component' needs 'location' too";
  if (!ir::isScalar(type) && !ir::isVector(type)) return "'component' needs a scalar, a vector or an array of them";
  const uint32_t width = shader::componentsOfLane(type);
  const uint32_t first = layout[LayoutId::Component];
  if (first % width != 0) return "a 64-bit type must start at component 0 or 2";
  return first + width * ir::rowsOf(type) > shader::kComponents
             ? "the type does not fit in the components that are left"
             : nullptr;
}

void checkVaryingQualifiers(Interface& interface, const InterfaceVariable& variable) {
  const Language& language = interface.language;
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  const bool isInput = qualifiers.storage == Storage::In;
  const bool isOfApi = facesApi(language.stage, qualifiers.storage);

  AllowedQualifiers allowed{Qualifier::Precise, layoutMask(LayoutId::Location)};
  if (isInput) allowed.bits |= Qualifier::NonUniform;
  if (isInput) allowed.layout |= layoutMask(LayoutId::Passthrough);
  if (!isInput) allowed.bits |= Qualifier::PerView;
  if (mayBeInvariant(interface, qualifiers.storage)) allowed.bits |= Qualifier::Invariant;
  if (!isOfApi) {
    allowed.bits |= Qualifier::Interpolation | Qualifier::Centroid | Qualifier::Sample | Qualifier::PerPrimitive;
  }
  if (language.stage == (isInput ? Stage::TessEvaluation : Stage::TessControl)) allowed.bits |= Qualifier::Patch;
  if (variable.block == nullptr) allowed.layout |= layoutMask(LayoutId::Component);
  if (!isInput) allowed.layout |= TransformFeedback::kIds | layoutMask(LayoutId::Stream, LayoutId::Index);
  if (variable.isFetched) allowed.layout |= layoutMask(LayoutId::NonCoherent);
  if (language.dialect.hasOpenGlRules) checkOpenGlVarying(interface, variable);
  if (!fits(qualifiers, allowed)) {
    reportQualifier(interface, qualifiers, allowed, describe(interface.arena, language.stage, variable),
                    variable.where);
    return;
  }
  if (layout.has(LayoutId::Location) && !isOfApi) {
    language.require(since(410, 310, Extension::ARB_separate_shader_objects, Extension::EXT_separate_shader_objects),
                     variable.where, "a location between two stages");
  }
  if (layout.has(LayoutId::Index) && !layout.has(LayoutId::Location)) {
    interface.error(variable.where, "'index' needs 'location' too");
  }
  if (layout.has(LayoutId::Component)) {
    const char* fault = faultOfComponent(interface.types, variable.type, layout);
    if (fault != nullptr) interface.error(variable.where, fault);
  }
}

void checkVaryingType(Interface& interface, const InterfaceVariable& variable) {
  constexpr ScalarMask kEncoded = ~(scalarMask(Scalar::BF16) - 1);
  constexpr ScalarMask kNeverPassed = scalarMask(Scalar::Bool) | kEncoded;
  constexpr ScalarMask kWide = scalarMask(Scalar::I64, Scalar::U64, Scalar::F64);
  constexpr ScalarMask kInterpolated = scalarMask(Scalar::F16, Scalar::F32);
  const Language& language = interface.language;
  const bool isInput = variable.qualifiers.storage == Storage::In;
  const TypeId type = typeForOneVertex(interface.types, variable);
  const TypeFacts facts = interface.survey.factsOf(type);

  bool isAllowed =
      !facts.holds(kNeverPassed) && !facts.hasReference && !facts.hasLongVector && !facts.hasCooperativeType;
  isAllowed &= !facts.holds(scalarMask(Scalar::I8, Scalar::U8)) || language.hasArithmetic(Scalar::I8);
  if (facesApi(language.stage, variable.qualifiers.storage)) {
    isAllowed &= ir::isNumeric(innermostElement(interface.types, type));
    isAllowed &= isInput || (!facts.hasMatrix && !facts.holds(kWide));
    isAllowed &= !language.isEs() || facts.depth <= (isInput ? 0 : 1);
  } else if (language.isEs() && variable.parent == nullptr &&
             language.inStage(maskOf(Stage::Vertex, Stage::Fragment))) {
    isAllowed &= facts.depth <= 1;
  }
  if (!isAllowed) {
    interface.error(variable.where, "{} cannot have the type '{}'", describe(interface.arena, language.stage, variable),
                    interface.text(type));
  } else if (isInput && language.stage == Stage::Fragment && facts.holds(~kInterpolated) &&
             !variable.qualifiers.has(Qualifier::Flat | Qualifier::PerVertex | Qualifier::Explicit)) {
    report(interface, variable, "'{}' must be 'flat', since a '{}' cannot be interpolated", interface.text(type));
  }
}

// What a task shader of GL_NV_mesh_shader hands to its mesh shaders.
void declareTaskMemory(Interface& interface, InterfaceVariable& variable) {
  const Storage wanted = interface.language.stage == Stage::Task ? Storage::Out : Storage::In;
  if (variable.block == nullptr || variable.type != variable.block->type || variable.qualifiers.storage != wanted) {
    return interface.error(variable.where, "'taskNV' can qualify only an '{}' block here, which is no array",
                           spell(wanted));
  }
  interface.singles.declare(Single::TaskPayload, variable, "taskNV block");
  interface.variables.push(&variable);
}

}  // namespace

bool mayBeInvariant(const Interface& interface, Storage storage) {
  const Language& language = interface.language;
  if (storage == Storage::Out) return language.stage != Stage::Fragment || language.atLeast(130, 100);
  return storage == Storage::In && !language.atLeast(kNever, 300) && language.stage != Stage::Vertex;
}

void declareVarying(Interface& interface, InterfaceVariable& variable) {
  const Language& language = interface.language;
  const Storage storage = variable.qualifiers.storage;
  if (variable.qualifiers.has(Qualifier::PerTask)) return declareTaskMemory(interface, variable);
  if (!language.inStage(storage == Storage::In ? kHaveInputs : kHaveOutputs)) {
    return interface.error(variable.where, "a {} shader cannot declare '{}' variables", nameOf(language.stage),
                           spell(storage));
  }
  if (variable.block != nullptr && facesApi(language.stage, storage)) {
    return interface.error(variable.where, "a {} shader cannot have '{}' blocks", nameOf(language.stage),
                           spell(storage));
  }
  if (!interface.options.autoLocations && !language.dialect.isLinkedByDriver && !isPlaced(variable)) {
    report(interface, variable, "'{}' needs 'layout(location = N)'");
  }
  checkVaryingQualifiers(interface, variable);
  if (storage == Storage::Out) interface.feedback.declareOutput(variable);
  if (variable.block == nullptr) {
    declarePerVertex(interface, variable);
    checkVaryingType(interface, variable);
  } else {
    for (InterfaceVariable& member : variable.block->members) {
      checkVaryingQualifiers(interface, member);
      checkVaryingType(interface, member);
      if (storage == Storage::Out) interface.feedback.declareOutput(member);
    }
    // These say how the whole block is arrayed, and may be written on every member instead.
    constexpr uint32_t kOfWhole = Qualifier::Patch | Qualifier::PerPrimitive | Qualifier::PerVertex;
    uint32_t ofAll = variable.block->members.empty() ? 0 : kOfWhole;
    for (const InterfaceVariable& member : variable.block->members) ofAll &= member.qualifiers.bits;
    variable.qualifiers.bits |= ofAll;
    declarePerVertex(interface, variable);
  }
  interface.variables.push(&variable);
}

void declareStageDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  const bool isInput = qualifiers.storage == Storage::In;
  const LayoutMask ofStage = isInput ? StageLayout::kOfInputs : StageLayout::kOfOutputs;
  const LayoutMask inherited =
      isInput ? 0 : layoutMask(LayoutId::Stream, LayoutId::XfbBuffer, LayoutId::XfbStride, LayoutId::Blending);
  if (interface.dialect.hasOpenGlRules) declareOpenGlDefaults(interface, qualifiers, where);
  allowOnly(interface, qualifiers, {0, ofStage | inherited}, isInput ? "'in' on its own" : "'out' on its own", where);
  if (!isInput) interface.feedback.declareDefaults(layout, where);
  if (interface.stage.declare(qualifiers.storage, layout, ofStage, where)) sizeAllByStage(interface);
}

}  // namespace burnish::glsl
