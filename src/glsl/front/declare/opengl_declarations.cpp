// OpenGL's own rules for uniforms, inputs, outputs and blocks.

#include <algorithm>

#include "glsl/front/declare/interface.h"
#include "glsl/language/constants.h"
#include "glsl/language/type_names.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;

constexpr uint32_t kCounterBytes = 4;
constexpr uint32_t kSubroutineLocations = 1024;

}  // namespace

// ---- Uniforms

void Interface::checkUniformInitializer(const Declaration& declaration, ValueId initializer) const {
  if (!context_.language.require(since(120, kNever), declaration.where, "the initializer of a uniform")) return;
  if (!module_.isConstant(initializer)) {
    context_.diagnostics.error(declaration.where, "the initializer of a uniform must be a constant expression");
  }
}

void Interface::declareLooseUniform(InterfaceVariable& variable) {
  const Language& language = context_.language;
  const ir::Types& types = module_.types;
  const Layout& layout = layoutOf(variable.qualifiers);
  const TypeId element = innermostElement(types, variable.type);
  const bool isHandle = types.holdsOpaque(element) && types.kindOf(element) != TypeKind::Struct;
  const bool isImage = isStorageImage(types, element);

  AllowedQualifiers allowed{Qualifier::Precise, layoutMask(LayoutId::Location, LayoutId::SubroutineType)};
  if (isHandle) allowed.layout |= layoutMask(LayoutId::Binding, LayoutId::Set);
  if (isImage) allowed = {Qualifier::Memory, allowed.layout | layoutMask(LayoutId::Format)};
  if (isCounter(types, element)) allowed.layout = layoutMask(LayoutId::Binding, LayoutId::Offset);
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(context_, variable.qualifiers, allowed,
                    format(module_.arena, "a uniform of type '{}'", typeText(module_, element)), variable.where);
  }
  const auto isCounterPart = [&](TypeId part) { return isCounter(types, part); };
  if (!isHandle && types.holdsOpaque(element) && findPart(types, element, isCounterPart) != TypeId::None) {
    context_.diagnostics.error(variable.where, "an 'atomic_uint' cannot be in a struct");
  }
  if (layout.has(LayoutId::Location)) {
    language.require(since(430, 310, Extension::ARB_explicit_uniform_location), variable.where,
                     "the location of a uniform");
    const uint64_t limit = layout.has(LayoutId::SubroutineType) ? kSubroutineLocations : kLocationLimit;
    if (layout[LayoutId::Location] + elementsOf(types, variable.type) > limit) {
      context_.diagnostics.error(variable.where, "'{}' does not fit below location {}", text(variable), limit);
    }
  }
  if (language.dialect.becomesSpirv) checkUniformForSpirv(variable);
  if (isImage) {
    checkImage(variable);
    variable.type = withImageFormat(context_, layout, variable.type, variable.where);
  }
  if (isCounter(types, element)) placeCounter(variable);
  declareOpenGlBinding(variable);
}

void Interface::checkUniformForSpirv(const InterfaceVariable& variable) {
  const ir::Types& types = module_.types;
  const auto isExternal = [&](TypeId part) {
    return types.holdsOpaque(part) && types[part].image.dim == ir::gl::kExternal;
  };
  if (types.holdsOpaque(variable.type) && findPart(types, variable.type, isExternal) != TypeId::None) {
    context_.diagnostics.error(variable.where, "SPIR-V has no 'samplerExternalOES'");
  }
  if (!types.holdsOpaque(variable.type) && !hasLocation(variable) && !options_.autoLocations) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(location = N)' in SPIR-V for OpenGL",
                               text(variable));
  }
}

void Interface::declareOpenGlBinding(InterfaceVariable& variable) {
  const ir::Types& types = module_.types;
  const Layout& layout = layoutOf(variable.qualifiers);
  const bool isText = context_.language.dialect.hasDriverLimits;
  const bool isOfCounter = isCounter(types, variable.type);
  const bool takesUnits = !isOfCounter && types.holdsOpaque(variable.type) && !context_.language.isUnit;
  if (takesUnits && elementsOf(types, variable.type) > kOpenGlBindings) {
    context_.diagnostics.error(variable.where, "'{}' has more than {} elements", text(variable), kOpenGlBindings);
  }
  noteUnsized(variable, variable.block != nullptr ? Sizing::Fixed : Sizing::Implicit);
  variables_.push(&variable);
  if (layout.has(LayoutId::Binding)) {
    if (!isOfCounter && variable.qualifiers.storage != Storage::Buffer) {
      context_.language.require(since(420, 310, Extension::ARB_shading_language_420pack), variable.where, "a binding");
    }
    const uint64_t binding = writtenBinding(variable);
    if (binding + (isOfCounter ? 1 : elementsOf(types, variable.type)) > kOpenGlBindings) {
      context_.diagnostics.error(variable.where, "'{}' does not fit below binding {}", text(variable), kOpenGlBindings);
    }
    variable.slot = static_cast<uint32_t>(binding);
  } else if (options_.autoBindings && !isText) {
    lacksBindings_ = true;
  } else if (variable.block != nullptr && !isText) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(binding = N)'", text(variable));
  }
}

const InterfaceVariable* Interface::findSubroutineUniform(uint32_t type) const {
  for (const InterfaceVariable* variable : variables_) {
    if (layoutOf(variable->qualifiers).valueOr(LayoutId::SubroutineType, InterfaceVariable::kNone) == type) {
      return variable;
    }
  }
  return nullptr;
}

// ---- Atomic counters

// Where the next counter without an offset goes.
uint32_t& Interface::counterOffsetOf(const Layout& layout, SourceRange where) {
  if (!layout.has(LayoutId::Binding)) context_.diagnostics.error(where, "an 'atomic_uint' needs 'layout(binding = N)'");
  const uint32_t binding = std::min(layout.valueOr(LayoutId::Binding, 0), kOpenGlBindings);
  if (binding >= counterOffsets_.size()) counterOffsets_.resize(binding + 1);
  uint32_t& next = counterOffsets_[binding];
  next = layout.valueOr(LayoutId::Offset, next);
  if (next % kCounterBytes != 0) {
    context_.diagnostics.error(where, "the offset of an 'atomic_uint' must be a multiple of {}", kCounterBytes);
  }
  return next;
}

void Interface::declareCounterDefaults(const Qualifiers& qualifiers, SourceRange where) {
  if (layoutOf(qualifiers).has(LayoutId::Binding)) counterOffsetOf(layoutOf(qualifiers), where);
}

void Interface::placeCounter(InterfaceVariable& counter) {
  uint32_t& next = counterOffsetOf(layoutOf(counter.qualifiers), counter.where);
  const uint64_t end = next + kCounterBytes * elementsOf(module_.types, counter.type);
  if (end > INT32_MAX) return context_.diagnostics.error(counter.where, "'{}' is too large", text(counter));
  counter.counterOffset = std::exchange(next, static_cast<uint32_t>(end));
}

void Interface::checkCounterOverlaps() {
  List<Extent> extents(module_.arena);
  for (const InterfaceVariable* counter : variables_) {
    if (counter->counterOffset == InterfaceVariable::kNone) continue;
    const uint64_t begin = uint64_t{counter->slot} << 32 | counter->counterOffset;
    extents.push({begin, begin + kCounterBytes * elementsOf(module_.types, counter->type), counter});
  }
  reportOverlaps(context_, extents.span());
}

// ---- Inputs and outputs

// A fragment shader's `inout` is an output that starts with a value.
void Interface::declareFetched(InterfaceVariable& variable) {
  constexpr Availability kFetch =
      with(Extension::EXT_shader_framebuffer_fetch, Extension::EXT_shader_framebuffer_fetch_non_coherent);
  const Language& language = context_.language;
  if (language.require(kFetch.in(maskOf(Stage::Fragment)), variable.where, "a global 'inout'")) {
    language.require(since(130, 300), variable.where, "a global 'inout'");
    language.require(with(Extension::TEXT_only), variable.where, "a global 'inout'");
    checkCoherence(variable, variable.where);
  }
  variable.qualifiers.storage = Storage::Out;
  variable.isFetched = true;
}

void Interface::checkCoherence(const InterfaceVariable& variable, SourceRange where) const {
  if (layoutOf(variable.qualifiers).has(LayoutId::NonCoherent)) return;
  context_.language.require(with(Extension::EXT_shader_framebuffer_fetch), where,
                            "reading the framebuffer without 'layout(noncoherent)'");
}

void Interface::checkOpenGlVarying(const InterfaceVariable& variable) {
  using enum Extension;
  const Language& language = context_.language;
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  const SourceRange where = variable.where;
  const bool isInput = qualifiers.storage == Storage::In;
  const bool isAttribute = isInput && language.stage == Stage::Vertex;
  const bool isColor = !isInput && language.stage == Stage::Fragment;

  const bool hasNewWords = language.allows(since(130, 300, EXT_gpu_shader4, ARB_explicit_attrib_location,
                                                 ARB_separate_shader_objects, ARB_fragment_coord_conventions));
  if (!qualifiers.isLegacy && !hasNewWords) {
    context_.diagnostics.error(where, "'{}' is only for parameters in this version; use 'attribute' or 'varying'",
                               spell(qualifiers.storage));
  }
  if (qualifiers.isLegacy && qualifiers.has(Qualifier::Interpolation) && !language.has(EXT_gpu_shader4)) {
    context_.diagnostics.error(where, "'{}' needs 'in' or 'out', not 'varying'",
                               spellQualifier(qualifiers.bits & Qualifier::Interpolation));
  }
  if (qualifiers.isLegacy && qualifiers.has(Qualifier::Sample)) {
    context_.diagnostics.error(where, "'sample' needs 'in' or 'out', not 'varying'");
  }
  if (layout.has(LayoutId::Location) && isAttribute && qualifiers.isLegacy) {
    context_.diagnostics.error(where, "a location needs 'in', not 'attribute'");
  }
  if (layout.has(LayoutId::Location) && (isAttribute || isColor)) {
    language.require(since(330, 300, ARB_explicit_attrib_location), where, "a location");
  }
  if (layout.has(LayoutId::Index) && (!isColor || layout[LayoutId::Index] > 1)) {
    context_.diagnostics.error(where, "'index' is 0 or 1, and only for an output of a fragment shader");
  }
  if (variable.block != nullptr || isOrHoldsBuiltIn(variable)) return;

  const ir::Types& types = module_.types;
  const TypeFacts facts = survey_.factsOf(variable.type, where);
  if (facts.holds(scalarMask(Scalar::I32))) {
    language.require(arithmeticOf(Scalar::U32), where, "an input or output that holds integers");
  }
  if (isAttribute && isArray(types, variable.type)) {
    language.require(since(150, kNever), where, "an array of vertex inputs");
  }
  if (isAttribute && facts.holds(scalarMask(Scalar::F64))) {
    language.require(since(410, kNever, ARB_vertex_attrib_64bit), where, "a vertex input that holds doubles");
  }
  if (isKind(types, innermostElement(types, variable.type), TypeKind::Struct)) {
    language.require(since(150, 300), where, "an input or output that is a struct");
  }
}

// Arrays that have one element a vertex must agree even before the stage says how many there are.
void Interface::checkVertexCount(const InterfaceVariable& variable) {
  const uint32_t count = module_.types.partCount(variable.type);
  uint32_t& known = vertexCounts_[variable.qualifiers.storage == Storage::In ? 0 : 1];
  if (count == 0) return;
  if (known != 0 && known != count) {
    context_.diagnostics.error(variable.where, "'{}' must have {} elements, as earlier arrays do", text(variable),
                               known);
  }
  known = count;
}

// The outputs of a fragment shader come in kinds that do not mix.
void Interface::checkFragmentOutputs() const {
  const InterfaceVariable* written = nullptr;
  const InterfaceVariable* unplaced = nullptr;
  uint32_t count = 0;
  for (const InterfaceVariable* output : variables_) {
    if (output->qualifiers.storage != Storage::Out) continue;
    const bool isLegacy = output->builtIn == ir::gl::kFragColor || output->builtIn == ir::gl::kFragData;
    if (!output->isBuiltIn()) ++count;
    if (!output->isBuiltIn() && !hasLocation(*output)) unplaced = output;
    if (!output->isWritten || (output->isBuiltIn() && !isLegacy)) continue;
    if (written != nullptr && written->builtIn != output->builtIn) {
      context_.diagnostics.error(output->where, "a shader cannot write both '{}' and '{}'", text(*written),
                                 text(*output));
      return;
    }
    written = output;
  }
  const Language& language = context_.language;
  if (language.isEs() && count > 1 && unplaced != nullptr && !language.has(Extension::EXT_blend_func_extended)) {
    context_.diagnostics.error(unplaced->where, "'{}' needs a location, since there are several outputs",
                               text(*unplaced));
  }
}

// ---- Blocks

void Interface::checkOpenGlBlock(const BlockDeclaration& declaration) const {
  const Language& language = context_.language;
  const Qualifiers& qualifiers = declaration.qualifiers;
  if (qualifiers.isLegacy || qualifiers.isSubroutine) {
    context_.diagnostics.error(declaration.where, "a block needs 'in', 'out', 'uniform' or 'buffer'");
  }
  if (qualifiers.storage == Storage::Uniform) {
    language.require(since(140, 300, Extension::ARB_uniform_buffer_object), declaration.where, "a uniform block");
    allowOnly(context_, qualifiers, {0, ~LayoutMask{0}}, "a uniform block", declaration.where);
  }
  if (isVarying(qualifiers.storage)) {
    language.require(since(150, 320, Extension::OES_shader_io_blocks), declaration.where, "an input or output block");
  }
  if (declaration.instanceName != NameId::None) {
    language.require(since(150, 300), declaration.instanceWhere, "the instance name of a block");
  }
  if (isResource(qualifiers.storage) && declaration.arraySizes.size() > 1) {
    language.require(since(0, kNever), declaration.instanceWhere, "an array of arrays of blocks");
  }
  const LayoutRules& defaults = qualifiers.storage == Storage::Uniform ? uniformDefaults_ : bufferDefaults_;
  const bool hasFixedLayout = defaults.with(layoutOf(qualifiers)).packing < Packing::Shared;
  const auto checkOffsets = [&](const Qualifiers& own, SourceRange where) {
    if (!isResource(qualifiers.storage)) return;
    if ((layoutOf(own).present & layoutMask(LayoutId::Offset, LayoutId::Align)) == 0) return;
    language.require(since(440, kNever, Extension::ARB_enhanced_layouts), where, "'offset' or 'align' in a block");
    if (!hasFixedLayout) context_.diagnostics.error(where, "'offset' and 'align' need 'std140' or 'std430'");
  };
  checkOffsets(qualifiers, declaration.where);
  for (const Declaration& member : declaration.members) {
    checkOffsets(member.qualifiers, member.where);
    if (member.qualifiers.isLegacy) {
      context_.diagnostics.error(member.where, "'attribute' and 'varying' cannot qualify a member of a block");
    }
    if (qualifiers.storage == Storage::Uniform) {
      allowOnly(context_, member.qualifiers, {~Qualifier::Memory, ~LayoutMask{0}}, "a uniform", member.where);
    }
    if (isVarying(qualifiers.storage) && layoutOf(member.qualifiers).has(LayoutId::Location)) {
      language.require(since(440, 310, Extension::ARB_enhanced_layouts), member.where, "the location of a member");
    }
  }
}

// `layout(...) in;` and `layout(...) out;` that no execution mode stands for.
void Interface::declareOpenGlDefaults(const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  const bool isOutput = qualifiers.storage == Storage::Out;
  for (const LayoutId id :
       {LayoutId::ViewCount, LayoutId::VariableGroupSize, LayoutId::InnerCoverage, LayoutId::Blending}) {
    if (!layout.has(id)) continue;
    if (!context_.language.requireName(with(Extension::TEXT_only), where, spell(layout, id))) return;
    if (id != LayoutId::Blending) {
      const std::string_view name = spell(layout, id);
      addStageQualifier(id == LayoutId::ViewCount ? format(module_.arena, "{} = {}", name, layout[id]) : name,
                        isOutput);
      continue;
    }
    for (uint32_t equations = layout[id]; equations != 0; equations &= equations - 1) {
      Layout one;
      one.set(id, equations & -equations);
      addStageQualifier(spell(one, id), isOutput);
    }
  }
  if (isOutput && layout.has(LayoutId::XfbStride) && module_.openGl != nullptr) {
    const uint32_t buffer = layout.valueOr(LayoutId::XfbBuffer, defaultXfbBuffer_);
    addStageQualifier(format(module_.arena, "xfb_buffer = {}, xfb_stride = {}", buffer, layout[LayoutId::XfbStride]),
                      true);
  }
}

void Interface::addStageQualifier(std::string_view spelling, bool isOutput) {
  List<ir::gl::StageQualifier>& known = module_.openGl->qualifiers;
  const auto isSame = [&](const ir::gl::StageQualifier& other) { return other.text == spelling; };
  if (std::none_of(known.begin(), known.end(), isSame)) known.push({spelling, isOutput});
}

// ---- Built-in variables

TypeId Interface::builtInStruct(BuiltInStruct which) {
  TypeId& known = builtInStructs_[indexOf(which)];
  if (known != TypeId::Void) return known;
  const ir::Struct structure = describeStruct(which, module_.arena);
  known = earlierUnits_.findStruct(structure);
  if (known == TypeId::None) known = module_.types.addStruct(structure);
  return known;
}

void Interface::checkOpenGlRedeclaration(const InterfaceVariable& variable, const Declaration& declaration) const {
  using enum Extension;
  const Language& language = context_.language;
  const Layout& layout = layoutOf(declaration.qualifiers);
  const Layout& earlier = layoutOf(variable.qualifiers);
  Availability needed = kAlways;
  if (variable.builtIn == spv::BuiltIn::FragCoord) needed = since(150, kNever, ARB_fragment_coord_conventions);
  if (variable.builtIn == spv::BuiltIn::FragDepth) needed = since(420, kNever, ARB_conservative_depth);
  if (variable.builtIn == spv::BuiltIn::Position || variable.builtIn == spv::BuiltIn::PointSize) {
    needed = since(410, 310, ARB_separate_shader_objects, EXT_separate_shader_objects);
  }
  if (variable.builtIn == ir::gl::kClipVertex) needed = with();
  if (variable.parent != nullptr && variable.parent->instance->isRedeclared) {
    context_.diagnostics.error(declaration.where, "'{}' is redeclared in its block already", text(variable));
  }
  language.require(needed, declaration.where, "redeclaring this variable");
  if (variable.isRedeclared && layout.present != earlier.present) {
    context_.diagnostics.error(declaration.where, "the redeclarations of '{}' must have one layout", text(variable));
  }
}

// The arrays whose size has a limit, whether it is declared or follows from an index.
void Interface::checkBuiltInSize(const InterfaceVariable& array) const {
  const uint32_t count = std::max(module_.types.partCount(array.type), array.indexBound);
  if (array.builtIn == ir::gl::kTexCoord && count > kTextureCoords) {
    context_.diagnostics.error(array.where, "'gl_TexCoord' can have at most {} elements", kTextureCoords);
  }
}

}  // namespace burnish::glsl
