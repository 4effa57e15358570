#include "glsl/front/declare/declarations.h"

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/declare/location_map.h"
#include "glsl/front/declare/opengl_rules.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {
namespace {

// A variable whose storage class or meaning the shader gives as SPIR-V, and answers for.
void declareSpelled(Interface& interface, InterfaceVariable& variable) {
  variable.builtIn = spelledBuiltIn(interface.module, variable.qualifiers).value_or(kNoBuiltIn);
  variable.slot = layoutOf(variable.qualifiers).valueOr(LayoutId::Location, InterfaceVariable::kNone);
  allowOnly(interface, variable.qualifiers,
            {Qualifier::Interpolation | Qualifier::Auxiliary, layoutMask(LayoutId::Location)}, "this variable",
            variable.where);
  noteUnsized(interface, variable, Sizing::Fixed);
  interface.variables.push(&variable);
}

}  // namespace

InterfaceVariable* declareVariable(Interface& interface, const Declaration& declaration, ValueId initializer) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const bool isZeroed = qualifiers.storage == Storage::Shared &&
                        interface.language.has(Extension::EXT_null_initializer) && initializer != ValueId::None &&
                        initializer == interface.module.zero(declaration.type);
  if (initializer != ValueId::None && qualifiers.storage == Storage::Uniform && !qualifiers.isSubroutine &&
      interface.dialect.hasLooseUniforms) {
    checkUniformInitializer(interface, declaration, initializer);
  } else if (initializer != ValueId::None && qualifiers.storage != Storage::None && !isZeroed) {
    interface.error(declaration.where, "a variable that is '{}' cannot have an initializer",
                    spell(declaration.qualifiers.storage));
  }
  const bool isSpelled = layoutOf(declaration.qualifiers).spirv != nullptr;
  if (interface.text(declaration.name).starts_with("gl_") && !isSpelled) {
    return redeclareBuiltIn(interface, declaration);
  }
  InterfaceVariable& variable = makeVariable(interface, declaration);
  variable.initializer = initializer;
  if (qualifiers.storage == Storage::InOut && interface.dialect.hasOpenGlRules) {
    declareFetched(interface, variable);
  }
  declareGlobal(interface, variable);
  return &variable;
}

void declareGlobal(Interface& interface, InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (storage == Storage::None) {
    allowOnly(interface, variable.qualifiers, {~0U}, "a variable without a storage qualifier", variable.where);
    return;
  }
  if (storage == Storage::InOut) {
    return interface.error(variable.where, "'inout' cannot qualify a global variable");
  }
  if (storage == Storage::Spirv || (isVarying(storage) && spelledBuiltIn(interface.module, variable.qualifiers))) {
    return declareSpelled(interface, variable);
  }
  if (isHeap(storage)) {
    return interface.error(variable.where, "'{}' can qualify only a block", spell(storage));
  }
  if (storage == Storage::TileImage) return declareTileImage(interface, variable);
  if (storage != Storage::Uniform && interface.types.holdsOpaque(variable.type)) {
    return report(interface, variable, "'{}' has an opaque type, so it cannot be '{}'", spell(storage));
  }
  if (isVarying(storage)) return declareVarying(interface, variable);
  if (!isResource(storage)) return declareShared(interface, variable);
  if (!interface.dialect.hasDescriptorSets) {
    if (variable.block != nullptr) return declareOpenGlBinding(interface, variable);
    if (storage == Storage::Uniform) return declareLooseUniform(interface, variable);
    return report(interface, variable, "'{}' must be inside a buffer block");
  }
  if (variable.block == nullptr) return declareOpaque(interface, variable);

  const Layout& layout = layoutOf(variable.qualifiers);
  if (!layout.has(LayoutId::PushConstant) && !layout.has(LayoutId::ShaderRecord)) {
    return declareBinding(interface, variable);
  }
  const bool isPush = layout.has(LayoutId::PushConstant);
  const std::string_view what = isPush ? "push_constant block" : "shaderRecordEXT block";
  if (variable.type != variable.block->type) {
    interface.error(variable.where, "a {} cannot be an array", what);
  }
  if (!layout.has(LayoutId::Bank) && !layout.has(LayoutId::MemberOffset)) {
    interface.singles.declare(isPush ? Single::PushConstants : Single::ShaderRecord, variable, what);
  }
  interface.variables.push(&variable);
}

ValueId declareSpecConstant(Interface& interface, const Declaration& declaration, ValueId value) {
  Module& module = interface.module;
  const Qualifiers& qualifiers = declaration.qualifiers;
  const uint32_t id = layoutOf(qualifiers)[LayoutId::ConstantId];
  if (!qualifiers.isConst() || qualifiers.storage != Storage::None || !ir::isScalar(declaration.type)) {
    interface.error(declaration.where, "'constant_id' can only qualify a scalar that is 'const'");
  } else if (layoutOf(qualifiers).spirv != nullptr) {
    interface.error(declaration.where, "a SPIR-V qualifier is not supported on a specialization constant");
  } else if (value == ValueId::None || module[value].op != Op::Constant) {
    interface.error(declaration.where, "the default of a specialization constant must be a constant of known value");
  } else if (allowOnly(interface, qualifiers, {Qualifier::Const | Qualifier::Precise, layoutMask(LayoutId::ConstantId)},
                       "a specialization constant", declaration.where)) {
    if (!insert(interface.specIds, id)) interface.error(declaration.where, "constant_id {} is used already", id);
    if (const ValueId earlier = interface.earlier.findSpecConstant(id); earlier != ValueId::None) {
      if (module.typeOf(earlier) == declaration.type && module.bitsOf(earlier) == module.bitsOf(value)) return earlier;
      interface.error(declaration.where, "constant_id {} has another type or default in another source", id);
    }
    const ir::Decorations decorations = module.arena.filled<ir::Decoration>(1, {Decoration::SpecId, id});
    value =
        module.addSpecConstant(declaration.type, module.bitsOf(value), {interface.text(declaration.name), decorations});
    if (!interface.optimizing) module.roots.push(value);
  }
  if (value != ValueId::None) return value;
  return ir::isNumeric(declaration.type) ? module.zero(declaration.type) : module.undef(declaration.type);
}

void declareDefaults(Interface& interface, const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  if (isVarying(qualifiers.storage)) {
    declareStageDefaults(interface, qualifiers, where);
  } else if (isResource(qualifiers.storage) ||
             (qualifiers.storage == Storage::Shared && interface.language.has(Extension::EXT_shared_memory_block))) {
    allowOnly(interface, qualifiers, {0, layoutMask(LayoutId::Packing, LayoutId::RowMajor)}, "the defaults for blocks",
              where);
    checkPacking(interface, qualifiers, where);
    LayoutRules& defaults = interface.blocks.defaultsOf(qualifiers.storage);
    defaults = defaults.with(layout);
  } else if (qualifiers.storage == Storage::None && layout.present == layoutMask(LayoutId::PrimitiveCulling)) {
    interface.module.capabilities.push(spv::Capability::RayTraversalPrimitiveCullingKHR);
  } else {
    interface.error(where, "qualifiers on their own need 'in', 'out', 'uniform' or 'buffer'");
  }
  if (qualifiers.precision != Precision::None) {
    interface.error(where, "a precision needs a type to qualify");
  }
}

void requalify(const Interface& interface, InterfaceVariable& variable, const Qualifiers& qualifiers,
               SourceRange where) {
  constexpr uint32_t kAllowed = Qualifier::Invariant | Qualifier::Precise;
  if (qualifiers.has(~kAllowed) || qualifiers.layout || qualifiers.storage != Storage::None ||
      qualifiers.precision != Precision::None) {
    interface.error(where, "only 'invariant' and 'precise' can be added to an earlier declaration");
  } else if (variable.isMentioned) {
    interface.error(where, "'{}' cannot be made '{}' after it is used", interface.text(variable),
                    spellQualifier(qualifiers.bits));
  } else if (qualifiers.has(Qualifier::Invariant) && !mayBeInvariant(interface, variable.qualifiers.storage)) {
    interface.error(where, "'{}' is not an output, so it cannot be 'invariant'", interface.text(variable));
  }
  variable.qualifiers.bits |= qualifiers.bits & kAllowed;
  variable.isRestated = variable.isBuiltIn();
  if (variable.block == nullptr) return;
  for (InterfaceVariable& member : variable.block->members) member.qualifiers.bits |= qualifiers.bits & kAllowed;
}

void finishInterface(Interface& interface, SourceRange end) {
  const Language& language = interface.language;
  interface.module.entry.stage = language.stage;
  interface.module.language = language.isEs() ? spv::SourceLanguage::ESSL : spv::SourceLanguage::GLSL;
  interface.module.languageVersion = language.version.number;
  if (language.inStage(kRayStages) && language.hasOlderRays())
    needCapability(interface.module, spv::Capability::RayTracingNV);
  if (language.inStage(maskOf(Stage::Task, Stage::Mesh)) && language.hasOlderMeshes()) {
    needCapability(interface.module, spv::Capability::MeshShadingNV);
  }
  const auto passesThrough = [](const InterfaceVariable* variable) { return isPassedThrough(*variable); };
  if (language.stage == Stage::Geometry && std::ranges::any_of(interface.variables, passesThrough)) {
    interface.stage.copyInputPrimitive(end);
  }
  interface.stage.finish(end);

  for (InterfaceVariable* variable : interface.variables) settleSize(interface, *variable);
  for (InterfaceBlock* block : interface.blocks.defined) {
    settleBlock(interface, *block);
    // The class holds for the blocks that were declared before it was asked for, too.
    if (block->isBufferBlock && interface.hasStorageBufferClass) {
      defineStruct(interface, *block, interface.types.structOf(block->type).members);
    }
  }
  finishBuiltIns(interface);
  assignLocations(interface);
  if (language.dialect.hasOpenGlRules) checkOpenGlStage(interface);
  if (interface.feedback.isUsed()) {
    interface.feedback.finish(interface.variables.span());
    interface.stage.addMode(spv::ExecutionMode::Xfb);
  }
  if (language.has(Extension::EXT_shader_tile_image)) checkTileImages(interface);
}

}  // namespace burnish::glsl
