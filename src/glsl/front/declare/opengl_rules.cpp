#include "glsl/front/declare/opengl_rules.h"

#include <algorithm>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/language/constants.h"
#include "glsl/language/scalars.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

constexpr uint32_t kSubroutineLocations = 1024;

void checkUniformForSpirv(Interface& interface, const InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  const auto isExternal = [&](TypeId part) {
    return types.holdsOpaque(part) && types[part].image.dim == ir::gl::kExternal;
  };
  if (types.holdsOpaque(variable.type) && findPart(types, variable.type, isExternal) != TypeId::None) {
    interface.error(variable.where, "SPIR-V has no 'samplerExternalOES'");
  }
  if (!types.holdsOpaque(variable.type) && !hasLocation(variable) && !interface.options.autoLocations) {
    report(interface, variable, "'{}' needs 'layout(location = N)' in SPIR-V for OpenGL");
  }
}

void checkCoherence(const Interface& interface, const InterfaceVariable& variable) {
  if (layoutOf(variable.qualifiers).has(LayoutId::NonCoherent)) return;
  interface.language.require(with(Extension::EXT_shader_framebuffer_fetch), variable.where,
                             "reading the framebuffer without 'layout(noncoherent)'");
}

void addStageQualifier(const Interface& interface, std::string_view spelling, bool isOutput) {
  List<ir::gl::StageQualifier>& known = interface.module.openGl->qualifiers;
  if (std::ranges::count(known, spelling, &ir::gl::StageQualifier::text) == 0) known.push({spelling, isOutput});
}

// The outputs of a fragment shader come in kinds that do not mix.
void checkFragmentOutputs(const Interface& interface) {
  const InterfaceVariable* written = nullptr;
  const InterfaceVariable* unplaced = nullptr;
  uint32_t count = 0;
  for (const InterfaceVariable* output : interface.variables) {
    if (output->qualifiers.storage != Storage::Out) continue;
    const bool isLegacy = output->builtIn == ir::gl::kFragColor || output->builtIn == ir::gl::kFragData;
    if (!output->isBuiltIn()) ++count;
    if (!output->isBuiltIn() && !hasLocation(*output)) unplaced = output;
    if (!output->isWritten || (output->isBuiltIn() && !isLegacy)) continue;
    if (written != nullptr && written->builtIn != output->builtIn) {
      return interface.error(output->where, "a shader cannot write both '{}' and '{}'", interface.text(*written),
                             interface.text(*output));
    }
    written = output;
  }
  if (interface.language.isEs() && count > 1 && unplaced != nullptr &&
      !interface.language.has(Extension::EXT_blend_func_extended)) {
    report(interface, *unplaced, "'{}' needs a location, since there are several outputs");
  }
}

// Its size may be declared, or follow from an index.
void checkTexCoordSize(const Interface& interface, const InterfaceVariable& array) {
  if (array.builtIn != ir::gl::kTexCoord) return;
  if (std::max(interface.types.partCount(array.type), array.indexBound) > kTextureCoords) {
    interface.error(array.where, "'gl_TexCoord' can have at most {} elements", kTextureCoords);
  }
}

}  // namespace

void checkUniformInitializer(const Interface& interface, const Declaration& declaration, ValueId initializer) {
  if (!interface.language.require(since(120, kNever), declaration.where, "the initializer of a uniform")) return;
  if (!interface.module.isConstant(initializer)) {
    interface.error(declaration.where, "the initializer of a uniform must be a constant expression");
  }
}

void declareLooseUniform(Interface& interface, InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  const Layout& layout = layoutOf(variable.qualifiers);
  const TypeId element = innermostElement(types, variable.type);
  const bool isHandle = types.holdsOpaque(element) && types.kindOf(element) != TypeKind::Struct;
  const bool isImage = isStorageImage(types, element);

  AllowedQualifiers allowed{Qualifier::Precise, layoutMask(LayoutId::Location, LayoutId::SubroutineType)};
  if (isHandle) allowed.layout |= layoutMask(LayoutId::Binding, LayoutId::Set);
  if (isImage) allowed = {Qualifier::Memory, allowed.layout | layoutMask(LayoutId::Format)};
  if (isCounter(types, element)) allowed.layout = layoutMask(LayoutId::Binding, LayoutId::Offset);
  allowOnUniform(interface, variable, allowed);
  const auto isCounterPart = [&](TypeId part) { return isCounter(types, part); };
  if (!isHandle && types.holdsOpaque(element) && findPart(types, element, isCounterPart) != TypeId::None) {
    interface.error(variable.where, "an 'atomic_uint' cannot be in a struct");
  }
  if (layout.has(LayoutId::Location)) {
    interface.language.require(since(430, 310, Extension::ARB_explicit_uniform_location), variable.where,
                               "the location of a uniform");
    const uint64_t limit = layout.has(LayoutId::SubroutineType) ? kSubroutineLocations : kLocationLimit;
    if (layout[LayoutId::Location] + shader::elementsOf(types, variable.type) > limit) {
      report(interface, variable, "'{}' does not fit below location {}", limit);
    }
  }
  if (interface.dialect.becomesSpirv) checkUniformForSpirv(interface, variable);
  if (isImage) declareImage(interface, variable);
  if (isCounter(types, element)) interface.counters.place(variable);
  declareOpenGlBinding(interface, variable);
}

void declareOpenGlBinding(Interface& interface, InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  const Layout& layout = layoutOf(variable.qualifiers);
  const bool isText = interface.dialect.hasDriverLimits;
  const bool isOfCounter = isCounter(types, variable.type);
  const bool takesUnits = !isOfCounter && types.holdsOpaque(variable.type) && !interface.language.isUnit;
  if (takesUnits && shader::elementsOf(types, variable.type) > kOpenGlBindings) {
    report(interface, variable, "'{}' has more than {} elements", kOpenGlBindings);
  }
  noteUnsized(interface, variable, variable.block != nullptr ? Sizing::Fixed : Sizing::Implicit);
  interface.variables.push(&variable);
  if (layout.has(LayoutId::Binding)) {
    if (!isOfCounter && variable.qualifiers.storage != Storage::Buffer) {
      interface.language.require(since(420, 310, Extension::ARB_shading_language_420pack), variable.where, "a binding");
    }
    const uint64_t binding = writtenBinding(interface, variable);
    if (binding + (isOfCounter ? 1 : shader::elementsOf(types, variable.type)) > kOpenGlBindings) {
      report(interface, variable, "'{}' does not fit below binding {}", kOpenGlBindings);
    }
    variable.slot = static_cast<uint32_t>(binding);
  } else if (interface.options.autoBindings && !isText) {
    interface.lacksBindings = true;
  } else if (variable.block != nullptr && !isText) {
    report(interface, variable, "'{}' needs 'layout(binding = N)'");
  }
}

// A fragment shader's `inout` is an output that starts with a value.
void declareFetched(const Interface& interface, InterfaceVariable& variable) {
  constexpr Availability kFetch =
      with(Extension::EXT_shader_framebuffer_fetch, Extension::EXT_shader_framebuffer_fetch_non_coherent);
  const Language& language = interface.language;
  if (language.require(kFetch.in(maskOf(Stage::Fragment)), variable.where, "a global 'inout'")) {
    language.require(since(130, 300), variable.where, "a global 'inout'");
    language.require(with(Extension::TEXT_only), variable.where, "a global 'inout'");
    checkCoherence(interface, variable);
  }
  variable.qualifiers.storage = Storage::Out;
  variable.isFetched = true;
}

void checkOpenGlVarying(Interface& interface, const InterfaceVariable& variable) {
  using enum Extension;
  const Language& language = interface.language;
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  const SourceRange where = variable.where;
  const bool isInput = qualifiers.storage == Storage::In;
  const bool isAttribute = isInput && language.stage == Stage::Vertex;
  const bool isColor = !isInput && language.stage == Stage::Fragment;

  const bool hasNewWords = language.allows(since(130, 300, EXT_gpu_shader4, ARB_explicit_attrib_location,
                                                 ARB_separate_shader_objects, ARB_fragment_coord_conventions));
  if (!qualifiers.isLegacy && !hasNewWords) {
    interface.error(where, "'{}' is only for parameters in this version; use 'attribute' or 'varying'",
                    spell(qualifiers.storage));
  }
  if (qualifiers.isLegacy && qualifiers.has(Qualifier::Interpolation) && !language.has(EXT_gpu_shader4)) {
    interface.error(where, "'{}' needs 'in' or 'out', not 'varying'",
                    spellQualifier(qualifiers.bits & Qualifier::Interpolation));
  }
  if (qualifiers.isLegacy && qualifiers.has(Qualifier::Sample)) {
    interface.error(where, "'sample' needs 'in' or 'out', not 'varying'");
  }
  if (layout.has(LayoutId::Location) && isAttribute && qualifiers.isLegacy) {
    interface.error(where, "a location needs 'in', not 'attribute'");
  }
  if (layout.has(LayoutId::Location) && (isAttribute || isColor)) {
    language.require(since(330, 300, ARB_explicit_attrib_location), where, "a location");
  }
  if (layout.has(LayoutId::Index) && (!isColor || layout[LayoutId::Index] > 1)) {
    interface.error(where, "'index' is 0 or 1, and only for an output of a fragment shader");
  }
  if (variable.block != nullptr || isOrHoldsBuiltIn(variable)) return;

  const ir::Types& types = interface.types;
  const TypeFacts facts = interface.survey.factsOf(variable.type);
  if (facts.holds(scalarMask(Scalar::I32))) {
    language.require(arithmeticOf(Scalar::U32), where, "an input or output that holds integers");
  }
  if (isAttribute && isArray(types, variable.type)) {
    language.require(since(150, kNever), where, "an array of vertex inputs");
  }
  if (isAttribute && facts.holds(scalarMask(Scalar::F64))) {
    language.require(since(410, kNever, ARB_vertex_attrib_64bit), where, "a vertex input that holds doubles");
  }
  if (isStruct(types, innermostElement(types, variable.type))) {
    language.require(since(150, 300), where, "an input or output that is a struct");
  }
}

void checkOpenGlBlock(Interface& interface, const BlockDeclaration& declaration) {
  const Language& language = interface.language;
  const Qualifiers& qualifiers = declaration.qualifiers;
  if (qualifiers.isLegacy || qualifiers.isSubroutine) {
    interface.error(declaration.where, "a block needs 'in', 'out', 'uniform' or 'buffer'");
  }
  if (qualifiers.storage == Storage::Uniform) {
    language.require(since(140, 300, Extension::ARB_uniform_buffer_object), declaration.where, "a uniform block");
    allowOnly(interface, qualifiers, {0, ~LayoutMask{0}}, "a uniform block", declaration.where);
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
  const LayoutRules& defaults = interface.blocks.defaultsOf(qualifiers.storage);
  const bool hasFixedLayout = defaults.with(layoutOf(qualifiers)).packing < Packing::Shared;
  const auto checkOffsets = [&](const Qualifiers& own, SourceRange where) {
    if (!isResource(qualifiers.storage)) return;
    if ((layoutOf(own).present & layoutMask(LayoutId::Offset, LayoutId::Align)) == 0) return;
    language.require(since(440, kNever, Extension::ARB_enhanced_layouts), where, "'offset' or 'align' in a block");
    if (!hasFixedLayout) interface.error(where, "'offset' and 'align' need 'std140' or 'std430'");
  };
  checkOffsets(qualifiers, declaration.where);
  for (const Declaration& member : declaration.members) {
    checkOffsets(member.qualifiers, member.where);
    if (member.qualifiers.isLegacy) {
      interface.error(member.where, "'attribute' and 'varying' cannot qualify a member of a block");
    }
    if (qualifiers.storage == Storage::Uniform) {
      allowOnly(interface, member.qualifiers, {~Qualifier::Memory, ~LayoutMask{0}}, "a uniform", member.where);
    }
    if (isVarying(qualifiers.storage) && layoutOf(member.qualifiers).has(LayoutId::Location)) {
      language.require(since(440, 310, Extension::ARB_enhanced_layouts), member.where, "the location of a member");
    }
  }
}

// `layout(...) in;` and `layout(...) out;` that no execution mode stands for.
void declareOpenGlDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  const bool isOutput = qualifiers.storage == Storage::Out;
  for (const LayoutId id :
       {LayoutId::ViewCount, LayoutId::VariableGroupSize, LayoutId::InnerCoverage, LayoutId::Blending}) {
    if (!layout.has(id)) continue;
    if (!interface.language.requireName(with(Extension::TEXT_only), where, spell(layout, id))) return;
    if (id != LayoutId::Blending) {
      const std::string_view name = spell(layout, id);
      addStageQualifier(
          interface, id == LayoutId::ViewCount ? format(interface.arena, "{} = {}", name, layout[id]) : name, isOutput);
      continue;
    }
    for (uint32_t equations = layout[id]; equations != 0; equations &= equations - 1) {
      addStageQualifier(interface, spellLayout(id, equations & -equations), isOutput);
    }
  }
  if (isOutput && layout.has(LayoutId::XfbStride) && interface.module.openGl != nullptr) {
    const uint32_t buffer = layout.valueOr(LayoutId::XfbBuffer, interface.feedback.defaultBuffer());
    addStageQualifier(interface,
                      format(interface.arena, "xfb_buffer = {}, xfb_stride = {}", buffer, layout[LayoutId::XfbStride]),
                      true);
  }
}

void checkOpenGlRedeclaration(const Interface& interface, const InterfaceVariable& variable,
                              const Declaration& declaration) {
  using enum Extension;
  const Layout& layout = layoutOf(declaration.qualifiers);
  const Layout& earlier = layoutOf(variable.qualifiers);
  Availability needed = kAlways;
  if (variable.builtIn == BuiltIn::FragCoord) needed = since(150, kNever, ARB_fragment_coord_conventions);
  if (variable.builtIn == BuiltIn::FragDepth) needed = since(420, kNever, ARB_conservative_depth);
  if (variable.builtIn == BuiltIn::Position || variable.builtIn == BuiltIn::PointSize) {
    needed = since(410, 310, ARB_separate_shader_objects, EXT_separate_shader_objects);
  }
  if (variable.builtIn == ir::gl::kClipVertex) needed = with();
  if (variable.parent != nullptr && variable.parent->instance->isRedeclared) {
    interface.error(declaration.where, "'{}' is redeclared in its block already", interface.text(variable));
  }
  interface.language.require(needed, declaration.where, "redeclaring this variable");
  if (variable.isRedeclared && layout.present != earlier.present) {
    interface.error(declaration.where, "the redeclarations of '{}' must have one layout", interface.text(variable));
  }
}

void checkOpenGlStage(Interface& interface) {
  const Language& language = interface.language;
  if (language.stage == Stage::Fragment) checkFragmentOutputs(interface);
  if (!language.isUnit) interface.counters.checkOverlaps(interface.variables.span());
  for (const InterfaceVariable* variable : interface.builtIns) checkTexCoordSize(interface, *variable);
  for (const InterfaceBlock* block : interface.builtInBlocks) {
    if (block == nullptr) continue;
    for (const InterfaceVariable& member : block->members) checkTexCoordSize(interface, member);
  }
  for (const InterfaceVariable* variable : interface.builtIns) {
    if (interface.text(*variable) != "gl_LastFragData" || !variable->isMentioned) continue;
    checkCoherence(interface, *variable);
    if (!language.has(Extension::TEXT_deprecated)) {
      interface.error(variable->where, "this version has 'inout' variables in place of 'gl_LastFragData'");
    }
  }
}

}  // namespace burnish::glsl
