// The inputs and outputs that a shader declares.

#include "glsl/front/declare/interface.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {
namespace {

using ir::Scalar;
using ir::TypeId;

constexpr StageMask kHaveInputs =
    maskOf(Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry, Stage::Fragment);
constexpr StageMask kHaveOutputs = kHaveInputs | maskOf(Stage::Mesh);

// Vertex inputs and fragment outputs, which face the API and not another shader.
bool facesApi(Stage stage, Storage storage) {
  return stage == (storage == Storage::In ? Stage::Vertex : Stage::Fragment);
}

bool hasOneElementAVertex(Stage stage, const Qualifiers& qualifiers) {
  const bool isInput = qualifiers.storage == Storage::In;
  switch (stage) {
    case Stage::TessControl: return !qualifiers.has(Qualifier::Patch);
    case Stage::TessEvaluation: return isInput && !qualifiers.has(Qualifier::Patch);
    case Stage::Geometry: return isInput;
    case Stage::Fragment: return isInput && qualifiers.has(Qualifier::PerVertex);
    default: return stage == Stage::Mesh;
  }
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
  const uint32_t width = ir::bitsOf(ir::scalarOf(type)) == 64 ? 2 : 1;
  const uint32_t first = layout[LayoutId::Component];
  if (first % width != 0) return "a 64-bit type must start at component 0 or 2";
  return first + width * ir::rowsOf(type) > 4 ? "the type does not fit in the components that are left" : nullptr;
}

}  // namespace

bool Interface::mayBeInvariant(Storage storage) const {
  const Language& language = context_.language;
  if (storage == Storage::Out) return language.stage != Stage::Fragment || language.atLeast(130, 100);
  return storage == Storage::In && !language.atLeast(kNever, 300) && language.stage != Stage::Vertex;
}

void Interface::declareVarying(InterfaceVariable& variable) {
  const Language& language = context_.language;
  const Storage storage = variable.qualifiers.storage;
  if (!language.inStage(storage == Storage::In ? kHaveInputs : kHaveOutputs)) {
    context_.diagnostics.error(variable.where, "a {} shader cannot declare '{}' variables", nameOf(language.stage),
                               spell(storage));
    return;
  }
  if (variable.block != nullptr && facesApi(language.stage, storage)) {
    context_.diagnostics.error(variable.where, "a {} shader cannot have '{}' blocks", nameOf(language.stage),
                               spell(storage));
    return;
  }
  if (!options_.autoLocations && !language.dialect.isLinkedByDriver && !hasLocation(variable) &&
      !hasMemberWithLocation(variable)) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(location = N)'", text(variable));
  }
  checkVaryingQualifiers(variable);
  if (storage == Storage::Out) declareOutput(variable);
  if (variable.block == nullptr) {
    declarePerVertex(variable);
    checkVaryingType(variable);
  } else {
    for (InterfaceVariable& member : variable.block->members) {
      checkVaryingQualifiers(member);
      checkVaryingType(member);
      if (storage == Storage::Out) declareOutput(member);
    }
    // These say how the whole block is arrayed, and may be written on every member instead.
    constexpr uint32_t kOfWhole = Qualifier::Patch | Qualifier::PerPrimitive | Qualifier::PerVertex;
    uint32_t ofAll = variable.block->members.empty() ? 0 : kOfWhole;
    for (const InterfaceVariable& member : variable.block->members) ofAll &= member.qualifiers.bits;
    variable.qualifiers.bits |= ofAll;
    declarePerVertex(variable);
  }
  variables_.push(&variable);
}

void Interface::checkVaryingQualifiers(const InterfaceVariable& variable) {
  const Language& language = context_.language;
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  const bool isInput = qualifiers.storage == Storage::In;
  const bool isOfApi = facesApi(language.stage, qualifiers.storage);

  AllowedQualifiers allowed{Qualifier::Precise, layoutMask(LayoutId::Location)};
  if (isInput) allowed.bits |= Qualifier::NonUniform;
  if (mayBeInvariant(qualifiers.storage)) allowed.bits |= Qualifier::Invariant;
  if (!isOfApi) {
    allowed.bits |= Qualifier::Interpolation | Qualifier::Centroid | Qualifier::Sample | Qualifier::PerPrimitive;
  }
  if (language.stage == (isInput ? Stage::TessEvaluation : Stage::TessControl)) allowed.bits |= Qualifier::Patch;
  if (variable.block == nullptr) allowed.layout |= layoutMask(LayoutId::Component);
  if (!isInput) allowed.layout |= TransformFeedback::kIds | layoutMask(LayoutId::Stream, LayoutId::Index);
  if (variable.isFetched) allowed.layout |= layoutMask(LayoutId::NonCoherent);
  if (language.dialect.hasOpenGlRules) checkOpenGlVarying(variable);
  if (!fits(qualifiers, allowed)) {
    reportQualifier(context_, qualifiers, allowed, describe(module_.arena, language.stage, variable), variable.where);
    return;
  }
  if (layout.has(LayoutId::Location) && !isOfApi) {
    language.require(since(410, 310, Extension::ARB_separate_shader_objects, Extension::EXT_separate_shader_objects),
                     variable.where, "a location between two stages");
  }
  if (layout.has(LayoutId::Index) && !layout.has(LayoutId::Location)) {
    context_.diagnostics.error(variable.where, "'index' needs 'location' too");
  }
  if (layout.has(LayoutId::Component)) {
    const char* fault = faultOfComponent(module_.types, variable.type, layout);
    if (fault != nullptr) context_.diagnostics.error(variable.where, fault);
  }
}

void Interface::checkVaryingType(const InterfaceVariable& variable) {
  constexpr ScalarMask kEncoded = ~(scalarMask(Scalar::BF16) - 1);
  constexpr ScalarMask kNeverPassed = scalarMask(Scalar::Bool, Scalar::I8, Scalar::U8) | kEncoded;
  constexpr ScalarMask kWide = scalarMask(Scalar::I64, Scalar::U64, Scalar::F64);
  constexpr ScalarMask kInterpolated = scalarMask(Scalar::F16, Scalar::F32);
  const Language& language = context_.language;
  const ir::Types& types = module_.types;
  const bool isInput = variable.qualifiers.storage == Storage::In;
  const TypeId type = typeForOneVertex(types, variable);
  const TypeFacts facts = survey_.factsOf(type, variable.where);

  bool isAllowed =
      !facts.holds(kNeverPassed) && !facts.hasReference && !facts.hasLongVector && !facts.hasCooperativeType;
  if (facesApi(language.stage, variable.qualifiers.storage)) {
    isAllowed &= ir::isNumeric(innermostElement(types, type));
    isAllowed &= isInput || (!facts.hasMatrix && !facts.holds(kWide));
    isAllowed &= !language.isEs() || facts.depth <= (isInput ? 0 : 1);
  } else if (language.isEs() && variable.parent == nullptr &&
             language.inStage(maskOf(Stage::Vertex, Stage::Fragment))) {
    isAllowed &= facts.depth <= 1;
  }
  if (!isAllowed) {
    context_.diagnostics.error(variable.where, "{} cannot have the type '{}'",
                               describe(module_.arena, language.stage, variable), typeText(module_, type));
  } else if (isInput && language.stage == Stage::Fragment && facts.holds(~kInterpolated) &&
             !variable.qualifiers.has(Qualifier::Flat | Qualifier::PerVertex)) {
    context_.diagnostics.error(variable.where, "'{}' must be 'flat', since a '{}' cannot be interpolated",
                               text(variable), typeText(module_, type));
  }
}

void Interface::declarePerVertex(InterfaceVariable& variable) {
  const Stage stage = context_.language.stage;
  if (!hasOneElementAVertex(stage, variable.qualifiers)) return noteUnsized(variable, Sizing::Implicit);
  if (!isArray(module_.types, variable.type)) {
    context_.diagnostics.error(variable.where, "'{}' must be an array, with one element for each {}", text(variable),
                               variable.qualifiers.has(Qualifier::PerPrimitive) ? "primitive" : "vertex");
    return;
  }
  variable.isPerVertex = true;
  noteUnsized(variable, Sizing::ByStage);
  sizeByStage(variable);
}

void Interface::sizeByStage(InterfaceVariable& variable) {
  const uint32_t size = stage_.arraySize(variable.qualifiers);
  if (size == 0) return context_.language.dialect.hasOpenGlRules ? checkVertexCount(variable) : void();
  const ir::Type& array = module_.types[variable.type];
  if (variable.sizing == Sizing::ByStage) {
    return setSize(variable, module_.arrayType(array.element, size), variable.where);
  }
  const bool mayBeShorter = context_.language.stage == Stage::Fragment;
  if (array.count > size || (array.count != 0 && array.count < size && !mayBeShorter)) {
    context_.diagnostics.error(variable.where, "'{}' must have {} elements here, not {}", text(variable), size,
                               array.count);
    variable.type = module_.arrayType(array.element, size);
  }
}

// A block comes before its members.
void Interface::declareOutput(InterfaceVariable& variable) {
  const Layout& layout = layoutOf(variable.qualifiers);
  const InterfaceVariable* whole = variable.parent != nullptr ? variable.parent->instance : nullptr;
  variable.stream = layout.valueOr(LayoutId::Stream, whole != nullptr ? whole->stream : defaultStream_);
  variable.xfbBuffer = layout.valueOr(LayoutId::XfbBuffer, whole != nullptr ? whole->xfbBuffer : defaultXfbBuffer_);
  if (whole != nullptr && (variable.stream != whole->stream || variable.xfbBuffer != whole->xfbBuffer)) {
    context_.diagnostics.error(variable.where, "a member must have the '{}' of its block",
                               variable.stream != whole->stream ? "stream" : "xfb_buffer");
  }
  feedback_.declare(layout, variable.xfbBuffer, variable.where);
}

void Interface::declareStageDefaults(const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  const bool isInput = qualifiers.storage == Storage::In;
  const LayoutMask ofStage = isInput ? StageLayout::kOfInputs : StageLayout::kOfOutputs;
  const LayoutMask inherited =
      isInput ? 0 : layoutMask(LayoutId::Stream, LayoutId::XfbBuffer, LayoutId::XfbStride, LayoutId::Blending);
  if (context_.language.dialect.hasOpenGlRules) declareOpenGlDefaults(qualifiers, where);
  allowOnly(context_, qualifiers, {0, ofStage | inherited}, isInput ? "'in' on its own" : "'out' on its own", where);
  if (!isInput) {
    defaultStream_ = layout.valueOr(LayoutId::Stream, defaultStream_);
    defaultXfbBuffer_ = layout.valueOr(LayoutId::XfbBuffer, defaultXfbBuffer_);
    feedback_.declare(layout, defaultXfbBuffer_, where);
  }
  if (!stage_.declare(qualifiers.storage, layout, ofStage, where)) return;
  for (InterfaceVariable* variable : variables_) {
    if (variable->isPerVertex) sizeByStage(*variable);
  }
}

}  // namespace burnish::glsl
