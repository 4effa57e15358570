#include "glsl/front/declare/interface.h"

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::ValueId;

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

Interface::Interface(const InterfaceContext& context, const InterfaceOptions& options, bool optimizing,
                     EarlierUnits& earlier)
    : context_(context),
      module_(context.module),
      options_(options),
      optimizing_(optimizing),
      earlierUnits_(earlier),
      hasStorageBufferClass_(module_.target.spirv >= SpirvVersion::V1_3),
      survey_(context_),
      layouts_(context_, survey_),
      stage_(context_),
      feedback_(context_, survey_),
      variables_(module_.arena),
      builtIns_(module_.arena),
      rayVariables_(module_.arena),
      blocks_(module_.arena),
      blocksByType_(module_.arena, context.names),
      blocksByName_(module_.arena, context.names),
      specIds_(module_.arena) {
  if (context.language.dialect.hasSharedLayout) uniformDefaults_ = bufferDefaults_ = {Packing::Shared};
}

InterfaceVariable& Interface::makeVariable(const Declaration& declaration) {
  return *new (module_.arena.allocate<InterfaceVariable>(1))
      InterfaceVariable{.name = declaration.name,
                        .type = declaration.type,
                        .where = declaration.where,
                        .qualifiers = declaration.qualifiers,
                        .isWritable = mayWrite(declaration.qualifiers, context_.language.stage),
                        .spelledBits = spelledQualifierBits(declaration.qualifiers)};
}

InterfaceVariable* Interface::declareVariable(const Declaration& declaration, ValueId initializer) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const bool isZeroed = qualifiers.storage == Storage::Shared &&
                        context_.language.has(Extension::EXT_null_initializer) && initializer != ValueId::None &&
                        initializer == module_.zero(declaration.type);
  if (initializer != ValueId::None && qualifiers.storage == Storage::Uniform && !qualifiers.isSubroutine &&
      context_.language.dialect.hasLooseUniforms) {
    checkUniformInitializer(declaration, initializer);
  } else if (initializer != ValueId::None && qualifiers.storage != Storage::None && !isZeroed) {
    context_.diagnostics.error(declaration.where, "a variable that is '{}' cannot have an initializer",
                               spell(declaration.qualifiers.storage));
  }
  if (declaration.type == TypeId::None) return &makeVariable(declaration);
  const bool isSpelled = layoutOf(declaration.qualifiers).spirv != nullptr;
  if (text(declaration.name).starts_with("gl_") && !isSpelled) return redeclareBuiltIn(declaration);
  InterfaceVariable& variable = makeVariable(declaration);
  variable.initializer = initializer;
  if (qualifiers.storage == Storage::InOut && context_.language.dialect.hasOpenGlRules) declareFetched(variable);
  declareGlobal(variable);
  return &variable;
}

// For a variable or a block's instance.
void Interface::declareGlobal(InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (storage == Storage::None) {
    allowOnly(context_, variable.qualifiers, {~0U}, "a variable without a storage qualifier", variable.where);
    return;
  }
  if (storage == Storage::InOut) {
    context_.diagnostics.error(variable.where, "'inout' cannot qualify a global variable");
    return;
  }
  if (variable.block == nullptr) survey_.factsOf(variable.type, variable.where);
  if (storage == Storage::Spirv || (isVarying(storage) && spelledBuiltIn(module_, variable.qualifiers))) {
    return declareSpelled(variable);
  }
  if (isHeap(storage)) {
    context_.diagnostics.error(variable.where, "'{}' can qualify only a block", spell(storage));
    return;
  }
  if (storage == Storage::TileImage) return declareTileImage(variable);
  if (storage != Storage::Uniform && module_.types.holdsOpaque(variable.type)) {
    context_.diagnostics.error(variable.where, "'{}' has an opaque type, so it cannot be '{}'", text(variable),
                               spell(storage));
    return;
  }
  if (isVarying(storage)) return declareVarying(variable);
  if (!isResource(storage)) return declareShared(variable);
  if (!context_.language.dialect.hasDescriptorSets) {
    if (variable.block != nullptr) return declareOpenGlBinding(variable);
    if (storage == Storage::Uniform) return declareLooseUniform(variable);
    return context_.diagnostics.error(variable.where, "'{}' must be inside a buffer block", text(variable));
  }
  if (variable.block == nullptr) return declareOpaque(variable);

  const Layout& layout = layoutOf(variable.qualifiers);
  if (!layout.has(LayoutId::PushConstant) && !layout.has(LayoutId::ShaderRecord)) return declareBinding(variable);
  const bool isPush = layout.has(LayoutId::PushConstant);
  const std::string_view what = isPush ? "push_constant block" : "shaderRecordEXT block";
  if (variable.type != variable.block->type) {
    context_.diagnostics.error(variable.where, "a {} cannot be an array", what);
  }
  declareOnlyOne(isPush ? pushConstants_ : shaderRecord_, variable, what);
  variables_.push(&variable);
}

// A variable whose storage class or meaning the shader gives as SPIR-V, and answers for.
void Interface::declareSpelled(InterfaceVariable& variable) {
  variable.builtIn = spelledBuiltIn(module_, variable.qualifiers).value_or(InterfaceVariable::kNoBuiltIn);
  variable.slot = layoutOf(variable.qualifiers).valueOr(LayoutId::Location, InterfaceVariable::kNone);
  allowOnly(context_, variable.qualifiers,
            {Qualifier::Interpolation | Qualifier::Auxiliary, layoutMask(LayoutId::Location)}, "this variable",
            variable.where);
  noteUnsized(variable, Sizing::Fixed);
  variables_.push(&variable);
}

// Reports a type that only an invocation's own variables can have.
bool Interface::mayLieInMemory(TypeId type, bool isLaidOut, SourceRange where) {
  constexpr ScalarMask kUnaddressable = scalarMask(ir::Scalar::E3M2, ir::Scalar::E2M3, ir::Scalar::E2M1);
  const TypeFacts facts = survey_.factsOf(type, where);
  const bool lacksLayout = facts.hasSpecializedVector || facts.hasSpelledType ||
                           (facts.hasLongVector && facts.holds(scalarMask(ir::Scalar::Bool)));
  if (!facts.hasCooperativeType && !facts.holds(kUnaddressable) && !(isLaidOut && lacksLayout)) return true;
  context_.diagnostics.error(where, "a '{}' cannot lie in a block or in shared memory", typeText(module_, type));
  return false;
}

void Interface::declareOnlyOne(InterfaceVariable*& only, InterfaceVariable& variable, std::string_view what) {
  if (only == nullptr) {
    only = &variable;
    return;
  }
  context_.diagnostics.error(variable.where, "a shader can have only one {}", what);
  context_.diagnostics.note(only->where, "the first is here");
}

ValueId Interface::declareSpecConstant(const Declaration& declaration, ValueId value) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const uint32_t id = layoutOf(qualifiers)[LayoutId::ConstantId];
  Diagnostics& diagnostics = context_.diagnostics;
  if (!qualifiers.isConst() || qualifiers.storage != Storage::None || !ir::isScalar(declaration.type)) {
    diagnostics.error(declaration.where, "'constant_id' can only qualify a scalar that is 'const'");
  } else if (layoutOf(qualifiers).spirv != nullptr) {
    diagnostics.error(declaration.where, "a SPIR-V qualifier is not supported on a specialization constant");
  } else if (value == ValueId::None || module_[value].op != ir::Op::Constant) {
    diagnostics.error(declaration.where, "the default of a specialization constant must be a constant of known value");
  } else if (allowOnly(context_, qualifiers, {Qualifier::Const | Qualifier::Precise, layoutMask(LayoutId::ConstantId)},
                       "a specialization constant", declaration.where)) {
    if (!insert(specIds_, id)) diagnostics.error(declaration.where, "constant_id {} is used already", id);
    if (const ValueId earlier = earlierUnits_.findSpecConstant(id); earlier != ValueId::None) {
      if (module_.typeOf(earlier) == declaration.type && module_.bitsOf(earlier) == module_.bitsOf(value)) {
        return earlier;
      }
      diagnostics.error(declaration.where, "constant_id {} has another type or default in another source", id);
    }
    DecorationList decorations;
    decorations.add(spv::Decoration::SpecId, id);
    value = module_.addSpecConstant(declaration.type, module_.bitsOf(value),
                                    {text(declaration.name), decorations.copyTo(module_.arena)});
    if (!optimizing_) module_.roots.push(value);
  }
  if (value != ValueId::None) return value;
  return ir::isNumeric(declaration.type) ? module_.zero(declaration.type) : module_.undef(declaration.type);
}

void Interface::declareDefaults(const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  if (isVarying(qualifiers.storage)) {
    declareStageDefaults(qualifiers, where);
  } else if (isResource(qualifiers.storage) ||
             (qualifiers.storage == Storage::Shared && context_.language.has(Extension::EXT_shared_memory_block))) {
    allowOnly(context_, qualifiers, {0, layoutMask(LayoutId::Packing, LayoutId::RowMajor)}, "the defaults for blocks",
              where);
    checkPacking(qualifiers, where);
    LayoutRules& defaults = defaultsOf(qualifiers.storage);
    defaults = defaults.with(layout);
  } else if (qualifiers.storage == Storage::None && layout.present == layoutMask(LayoutId::PrimitiveCulling)) {
    module_.capabilities.push(spv::Capability::RayTraversalPrimitiveCullingKHR);
  } else {
    context_.diagnostics.error(where, "qualifiers on their own need 'in', 'out', 'uniform' or 'buffer'");
  }
  if (qualifiers.precision != Precision::None) {
    context_.diagnostics.error(where, "a precision needs a type to qualify");
  }
}

void Interface::requalify(InterfaceVariable& variable, const Qualifiers& qualifiers, SourceRange where) {
  constexpr uint32_t kAllowed = Qualifier::Invariant | Qualifier::Precise;
  if (qualifiers.has(~kAllowed) || qualifiers.layout || qualifiers.storage != Storage::None ||
      qualifiers.precision != Precision::None) {
    context_.diagnostics.error(where, "only 'invariant' and 'precise' can be added to an earlier declaration");
  } else if (variable.isMentioned) {
    context_.diagnostics.error(where, "'{}' cannot be made '{}' after it is used", text(variable),
                               spellQualifier(qualifiers.bits));
  } else if (qualifiers.has(Qualifier::Invariant) && !mayBeInvariant(variable.qualifiers.storage)) {
    context_.diagnostics.error(where, "'{}' is not an output, so it cannot be 'invariant'", text(variable));
  }
  variable.qualifiers.bits |= qualifiers.bits & kAllowed;
  variable.isRestated = variable.isBuiltIn();
  if (variable.block == nullptr) return;
  for (InterfaceVariable& member : variable.block->members) member.qualifiers.bits |= qualifiers.bits & kAllowed;
}

bool Interface::isRoot(const InterfaceVariable& variable) const {
  if (context_.language.dialect.isLinkedByDriver) return isOpenGlRoot(variable);
  const Storage storage = variable.qualifiers.storage;
  if (isInHeap(variable.qualifiers)) return false;
  if (isOrHoldsBuiltIn(variable)) return variable.isRedeclared && variable.block != nullptr && storage == Storage::Out;
  return !optimizing_ || storage == Storage::Out || (options_.preserveBindings && isResource(storage));
}

void Interface::finish(SourceRange end) {
  const Language& language = context_.language;
  module_.entry.stage = language.stage;
  module_.language = language.isEs() ? spv::SourceLanguage::ESSL : spv::SourceLanguage::GLSL;
  module_.languageVersion = language.version.number;
  stage_.finish(end);

  for (InterfaceVariable* variable : variables_) settleSize(*variable);
  for (InterfaceBlock* block : blocks_) {
    settleBlock(*block);
    // The class holds for the blocks that were declared before it was asked for, too.
    if (block->isBufferBlock && hasStorageBufferClass_)
      defineStruct(*block, module_.types.structOf(block->type).members);
  }
  finishBuiltIns();
  assignLocations(context_, survey_, variables_.span());
  if (language.dialect.hasOpenGlRules) checkOpenGlStage();
  if (feedback_.isUsed()) {
    feedback_.finish(variables_.span());
    stage_.addMode(spv::ExecutionMode::Xfb);
  }
  if (language.has(Extension::EXT_shader_tile_image)) checkTileImages();
  if (lacksBindings_) numberBindings(ir::Args<Interface*>{this});
  if (context_.diagnostics.hasErrors()) return;

  for (InterfaceBlock* block : blocks_) {
    if (!isLaidOut(block->qualifiers.storage) && !block->isSplit) decorateMembers(*block);
  }
  if (language.dialect.isLinkedByDriver) return listDeclared();
  for (InterfaceVariable* variable : variables_) {
    if (isRoot(*variable)) module_.roots.push(globalOf(*variable));
  }
}

}  // namespace burnish::glsl
