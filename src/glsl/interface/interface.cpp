#include "glsl/interface/interface.h"

#include <algorithm>
#include "glsl/builtins/scalars.h"
#include "glsl/builtins/type_names.h"
#include "glsl/interface/spirv_qualifiers.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::TypeKind;
using ir::ValueId;

constexpr uint32_t kRayKinds = 3;

// Payloads, callable data and the attributes of hit objects each have locations of their own.
uint32_t rayIndexOf(Storage storage, uint32_t location) {
  const bool isPayload = storage == Storage::RayPayload || storage == Storage::RayPayloadIn;
  return location * kRayKinds + (isPayload ? 0 : storage == Storage::HitObjectAttribute ? 1 : 2);
}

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

Interface::Interface(const InterfaceContext& context, const InterfaceOptions& options, bool optimizing)
    : context_(context),
      module_(context.module),
      options_(options),
      optimizing_(optimizing),
      hasStorageBufferClass_(module_.target.spirv >= SpirvVersion::V1_3),
      survey_(context_),
      layouts_(module_, survey_),
      stage_(context_),
      feedback_(context_, survey_),
      variables_(module_.arena),
      builtIns_(module_.arena),
      rayVariables_(module_.arena),
      blocks_(module_.arena),
      blocksByType_(module_.arena),
      blocksByName_(module_.arena),
      specIds_(module_.arena) {
  if (context.language.isOpenGlText()) uniformDefaults_ = bufferDefaults_ = {Packing::Shared};
}

InterfaceVariable& Interface::makeVariable(const Declaration& declaration) {
  return *new (module_.arena.allocate<InterfaceVariable>(1))
      InterfaceVariable{.name = declaration.name,
                        .type = declaration.type,
                        .where = declaration.where,
                        .qualifiers = declaration.qualifiers,
                        .isWritable = mayWrite(declaration.qualifiers, context_.language.stage)};
}

InterfaceVariable* Interface::declareVariable(const Declaration& declaration, ValueId initializer) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const bool isZeroed = qualifiers.storage == Storage::Shared &&
                        context_.language.has(Extension::EXT_null_initializer) && initializer != ValueId::None &&
                        initializer == module_.zero(declaration.type);
  if (initializer != ValueId::None && qualifiers.storage == Storage::Uniform && !qualifiers.isSubroutine &&
      context_.language.isOpenGl()) {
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
  if (qualifiers.storage == Storage::InOut && context_.language.isOpenGl()) declareFetched(variable);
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
  if (storage == Storage::Spirv || (isVarying(storage) && spelledBuiltIn(module_, variable.qualifiers)))
    return declareSpelled(variable);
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
  if (context_.language.isOpenGl()) {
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

// All of a shader's shared blocks are views of the same memory.
void Interface::declareSharedBlock(InterfaceVariable& variable) {
  if (!context_.language.require(with(Extension::EXT_shared_memory_block), variable.where, "a shared block")) return;
  if (module_.target.spirv < SpirvVersion::V1_4)
    context_.diagnostics.error(variable.where,
                               "a shared block requires SPIR-V 1.4: use --target-env=vulkan1.2 or later");
  if (variable.type != variable.block->type)
    context_.diagnostics.error(variable.where, "a shared block cannot be an array");
  ++sharedBlocks_;
  variables_.push(&variable);
}
// What invocations share with each other, or with the shaders that they start.
void Interface::declareShared(InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (storage == Storage::Shared) {
    if (firstShared_ == nullptr) firstShared_ = &variable;
    if ((firstShared_->block == nullptr) != (variable.block == nullptr))
      context_.diagnostics.error(variable.where, "a shader cannot have both shared blocks and other shared variables");
    if (variable.block != nullptr) return declareSharedBlock(variable);
  }
  if (variable.block == nullptr) mayLieInMemory(variable.type, false, variable.where);
  const bool isOfRays = storage != Storage::Shared && storage != Storage::TaskPayload;
  AllowedQualifiers allowed{Qualifier::Precise};
  if (isOfRays && storage != Storage::HitAttribute) allowed.layout = layoutMask(LayoutId::Location);
  if (module_.types.isPointer(innermostElement(module_.types, variable.type))) allowed.bits |= Qualifier::Memory;
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(context_, variable.qualifiers, allowed,
                    format(module_.arena, "a variable that is '{}'", spell(storage)), variable.where);
  } else if (layoutOf(variable.qualifiers).has(LayoutId::Location)) {
    declareRayLocation(variable);
  }
  if (!isOfRays && variable.block != nullptr) {
    context_.diagnostics.error(variable.where, "a block cannot be '{}'", spell(storage));
  }
  noteUnsized(variable, storage == Storage::Shared ? Sizing::Implicit : Sizing::Fixed);
  if (storage == Storage::TaskPayload) declareOnlyOne(taskPayload_, variable, "taskPayloadSharedEXT variable");
  if (storage == Storage::RayPayloadIn) declareOnlyOne(incoming_, variable, "rayPayloadInEXT variable");
  if (storage == Storage::CallableDataIn) declareOnlyOne(incoming_, variable, "callableDataInEXT variable");
  if (storage == Storage::HitAttribute) declareOnlyOne(hitAttribute_, variable, "hitAttributeEXT variable");
  variables_.push(&variable);
}

void Interface::declareOnlyOne(InterfaceVariable*& only, InterfaceVariable& variable, std::string_view what) {
  if (only == nullptr) {
    only = &variable;
    return;
  }
  context_.diagnostics.error(variable.where, "a shader can have only one {}", what);
  context_.diagnostics.note(only->where, "the first is here");
}

void Interface::declareRayLocation(InterfaceVariable& variable) {
  const uint32_t location = layoutOf(variable.qualifiers)[LayoutId::Location];
  const uint32_t index = rayIndexOf(variable.qualifiers.storage, location);
  if (index >= rayVariables_.size()) rayVariables_.resize(index + 1);
  if (const InterfaceVariable* earlier = rayVariables_[index]) {
    context_.diagnostics.error(variable.where, "'{}' overlaps '{}' at location {}", text(variable), text(*earlier),
                               location);
  }
  rayVariables_[index] = &variable;
}

InterfaceVariable* Interface::findByLocation(Storage storage, uint32_t location) const {
  if (location >= kLocationLimit || rayIndexOf(storage, location) >= rayVariables_.size()) return nullptr;
  return rayVariables_[rayIndexOf(storage, location)];
}

ValueId Interface::declareSpecConstant(const Declaration& declaration, ValueId value) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const uint32_t id = layoutOf(qualifiers)[LayoutId::ConstantId];
  Diagnostics& diagnostics = context_.diagnostics;
  if (!qualifiers.isConst() || qualifiers.storage != Storage::None || !ir::isScalar(declaration.type)) {
    diagnostics.error(declaration.where, "'constant_id' can only qualify a scalar that is 'const'");
  } else if (value == ValueId::None || module_[value].op != ir::Op::Constant) {
    diagnostics.error(declaration.where, "the default of a specialization constant must be a constant of known value");
  } else if (allowOnly(context_, qualifiers, {Qualifier::Const | Qualifier::Precise, layoutMask(LayoutId::ConstantId)},
                       "a specialization constant", declaration.where)) {
    if (!insert(specIds_, id)) diagnostics.error(declaration.where, "constant_id {} is used already", id);
    if (const ValueId earlier = earlierUnits_.findSpecConstant(id); earlier != ValueId::None) {
      if (module_.typeOf(earlier) == declaration.type && module_.bitsOf(earlier) == module_.bitsOf(value))
        return earlier;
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
  if (!fits(qualifiers, {kAllowed}) || qualifiers.storage != Storage::None || qualifiers.precision != Precision::None) {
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

// `sizing` is how an outermost `[]` gets its size here, or Fixed if it cannot.
void Interface::noteUnsized(InterfaceVariable& variable, Sizing sizing) {
  if (variable.type < TypeId::FirstInTable) return;
  const ir::Type& type = module_.types[variable.type];
  const bool isUnsized = type.kind == TypeKind::RuntimeArray;
  const Language& language = context_.language;
  const bool isArrayOfResources = variable.parent == nullptr && isResource(variable.qualifiers.storage);
  const bool mayBeImplicit =
      !language.isEs() || (isArrayOfResources && language.has(Extension::EXT_nonuniform_qualifier));
  const TypeId inner = isUnsized ? type.element : variable.type;
  // A block's members answer for themselves.
  if (variable.block != nullptr ? lacksSize(module_.types, inner)
                                : survey_.factsOf(inner, variable.where).hasUnsizedArray) {
    context_.diagnostics.error(variable.where, "only the outermost array of '{}' can be without a size",
                               text(variable));
  } else if (isUnsized && (sizing == Sizing::Fixed || (sizing == Sizing::Implicit && !mayBeImplicit))) {
    context_.diagnostics.error(variable.where, "the array '{}' needs a size", text(variable));
  }
  variable.hasImplicitSize = isUnsized && sizing != Sizing::Runtime;
  if (isUnsized) variable.sizing = sizing == Sizing::Fixed ? Sizing::Runtime : sizing;
}

void Interface::noteIndex(InterfaceVariable& array, std::optional<uint32_t> index, SourceRange where) {
  if (index.has_value()) {
    array.indexBound = std::max(array.indexBound, std::min<uint32_t>(*index, INT32_MAX - 1) + 1);
    return;
  }
  if (array.sizing != Sizing::Implicit || array.builtIn == spv::BuiltIn::SampleMask) return;
  if (array.parent == nullptr && isResource(array.qualifiers.storage) && !context_.language.isOpenGl()) {
    context_.language.require(with(Extension::EXT_nonuniform_qualifier), where,
                              "a variable index into an array of resources that has no size");
  } else {
    context_.diagnostics.error(where, "'{}' must be declared with a size before it has a variable index", text(array));
  }
  array.sizing = Sizing::Runtime;
}

void Interface::setSize(InterfaceVariable& array, TypeId sized, SourceRange where) {
  const uint32_t count = module_.types.partCount(sized);
  if (count != 0 && array.indexBound > count) {
    context_.diagnostics.error(where, "'{}' has {} elements, but is indexed with {}", text(array), count,
                               array.indexBound - 1);
  }
  array.type = sized;
  array.sizing = Sizing::Fixed;
}

bool Interface::resize(InterfaceVariable& earlier, const Declaration& declaration) {
  const ir::Types& types = module_.types;
  if (earlier.sizing == Sizing::Fixed || earlier.parent != nullptr || declaration.type == TypeId::None ||
      earlier.qualifiers.storage != declaration.qualifiers.storage ||
      types.kindOf(declaration.type) != TypeKind::Array ||
      types[declaration.type].element != types[earlier.type].element) {
    return false;
  }
  setSize(earlier, declaration.type, declaration.where);
  earlier.hasImplicitSize = false;
  if (earlier.isPerVertex) sizeByStage(earlier);
  return true;
}

void Interface::settleSize(InterfaceVariable& variable) {
  if (variable.sizing == Sizing::Fixed || variable.sizing == Sizing::Runtime) return;
  const TypeId element = module_.types[variable.type].element;
  setSize(variable, module_.arrayType(element, std::max(variable.indexBound, 1U)), variable.where);
}

bool Interface::isRoot(const InterfaceVariable& variable) const {
  if (context_.language.isOpenGlText()) return isOpenGlRoot(variable);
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
  for (InterfaceBlock* block : blocks_) settleBlock(*block);
  finishBuiltIns();
  assignLocations(context_, survey_, variables_.span());
  if (language.isOpenGl()) checkOpenGlStage();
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
  if (language.isOpenGlText()) return listDeclared();
  for (InterfaceVariable* variable : variables_) {
    if (isRoot(*variable)) module_.roots.push(globalOf(*variable));
  }
}

}  // namespace burnish::glsl
