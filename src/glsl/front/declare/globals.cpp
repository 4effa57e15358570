// The IR of interface variables: storage classes, decorations and flags.

#include <algorithm>

#include "glsl/front/declare/interface.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using ir::Flags;
using ir::TypeId;
using ir::ValueId;
using spv::BuiltIn;
using spv::Decoration;
using spv::StorageClass;

struct QualifierDecoration {
  uint32_t bits;
  Decoration decoration;
};

constexpr QualifierDecoration kOfMemory[] = {
    {Qualifier::AnyCoherent | Qualifier::Volatile, Decoration::Coherent},
    {Qualifier::Volatile, Decoration::Volatile},
    {Qualifier::Restrict, Decoration::Restrict},
    {Qualifier::ReadOnly, Decoration::NonWritable},
    {Qualifier::WriteOnly, Decoration::NonReadable},
};

constexpr QualifierDecoration kOfVaryings[] = {
    {Qualifier::Flat, Decoration::Flat},
    {Qualifier::NoPerspective, Decoration::NoPerspective},
    {Qualifier::Centroid, Decoration::Centroid},
    {Qualifier::Sample, Decoration::Sample},
    {Qualifier::Patch, Decoration::Patch},
    {Qualifier::PerPrimitive, Decoration::PerPrimitiveEXT},
    {Qualifier::PerVertex, Decoration::PerVertexKHR},
};

void addAll(DecorationList& decorations, std::span<const QualifierDecoration> rows, uint32_t bits) {
  if (bits == 0) return;
  for (const QualifierDecoration& row : rows) decorations.addIf((bits & row.bits) != 0, row.decoration);
}

void addLayout(DecorationList& decorations, const Layout& layout, LayoutId id, Decoration decoration) {
  if (layout.has(id)) decorations.add(decoration, layout[id]);
}

bool isCaptured(const InterfaceVariable& variable) {
  if (variable.block == nullptr) return variable.xfbOffset != InterfaceVariable::kNone;
  return std::any_of(variable.block->members.begin(), variable.block->members.end(), isCaptured);
}

bool isPerSample(const InterfaceVariable& input) {
  if (input.block != nullptr) return std::any_of(input.block->members.begin(), input.block->members.end(), isPerSample);
  return input.builtIn == BuiltIn::SampleId || input.builtIn == BuiltIn::SamplePosition ||
         input.qualifiers.has(Qualifier::Sample);
}

// The same arrays, of another element.
TypeId withElement(ir::Module& module, TypeId type, TypeId element) {
  if (!isArray(module.types, type)) return element;
  const ir::Type& array = module.types[type];
  return module.arrayType(withElement(module, array.element, element), array.length);
}

// The global's type, which for a few variables is not the one that expressions see.
TypeId heldType(const InterfaceContext& context, const InterfaceVariable& variable, StorageClass storageClass) {
  const TypeId type = variable.type;
  if (variable.isTransposed) return ir::numericType(ir::scalarOf(type), ir::columnsOf(type), ir::rowsOf(type));
  if (variable.isNarrowedMask() && context.language.dialect.becomesSpirv) return ir::numericType(ir::Scalar::U32, 4);
  return storageClass == StorageClass::AtomicCounter ? withElement(context.module, type, TypeId::Uint) : type;
}

}  // namespace

StorageClass Interface::storageClassOf(const InterfaceVariable& variable) const {
  switch (variable.qualifiers.storage) {
    case Storage::In: return StorageClass::Input;
    case Storage::Out: return StorageClass::Output;
    case Storage::Uniform:
      if (isCounter(module_.types, variable.type) && context_.language.dialect.becomesSpirv) {
        return StorageClass::AtomicCounter;
      }
      if (variable.block == nullptr) return StorageClass::UniformConstant;
      return &variable == pushConstants_ ? StorageClass::PushConstant : StorageClass::Uniform;
    case Storage::Buffer:
      if (&variable == shaderRecord_) return StorageClass::ShaderRecordBufferKHR;
      return variable.block->isBufferBlock ? StorageClass::Uniform : StorageClass::StorageBuffer;
    case Storage::Shared: return StorageClass::Workgroup;
    case Storage::TaskPayload: return StorageClass::TaskPayloadWorkgroupEXT;
    case Storage::RayPayload: return StorageClass::RayPayloadKHR;
    case Storage::RayPayloadIn: return StorageClass::IncomingRayPayloadKHR;
    case Storage::HitAttribute: return StorageClass::HitAttributeKHR;
    case Storage::CallableData: return StorageClass::CallableDataKHR;
    case Storage::CallableDataIn: return StorageClass::IncomingCallableDataKHR;
    case Storage::HitObjectAttribute: return StorageClass::HitObjectAttributeEXT;
    case Storage::TileImage: return StorageClass::TileImageEXT;
    case Storage::Spirv:
      return static_cast<StorageClass>(findSpirvQualifier(variable.qualifiers, ir::Op::TypePointer)->number);
    default: return StorageClass::Private;
  }
}

bool Interface::isRelaxed(const InterfaceVariable& variable) const {
  if (!variable.qualifiers.isRelaxed()) return false;
  const TypeId element = innermostElement(module_.types, variable.type);
  return ir::bitsOf(ir::scalarOf(element)) == 32 || module_.types.holdsOpaque(element);
}

bool Interface::isInvariant(const InterfaceVariable& variable) const {
  return variable.qualifiers.storage == Storage::Out &&
         (outputsAreInvariant_ || variable.qualifiers.has(Qualifier::Invariant));
}

Flags Interface::flagsOf(const InterfaceVariable& variable) const {
  Flags flags = isRelaxed(variable) ? Flags::Relaxed : Flags::None;
  if (((variable.qualifiers.bits | variable.spelledBits) & Qualifier::Precise) != 0) flags |= Flags::Precise;
  if (isInvariant(variable) || (variable.spelledBits & Qualifier::Invariant) != 0) flags |= Flags::Invariant;
  if (variable.block != nullptr && variable.isWritable) {
    for (const InterfaceVariable& member : variable.block->members) flags |= flagsOf(member) & ~Flags::Relaxed;
  }
  return flags;
}

void decorateMemory(DecorationList& decorations, uint32_t bits) {
  addAll(decorations, kOfMemory, bits);
}

// For a variable, an instance or a member.
void Interface::decorateVarying(DecorationList& decorations, const InterfaceVariable& variable) const {
  uint32_t bits = variable.qualifiers.bits;
  if (variable.block != nullptr) bits &= Qualifier::Patch | Qualifier::PerVertex;
  if (variable.parent != nullptr && variable.parent->instance->qualifiers.has(Qualifier::PerVertex)) {
    bits &= ~Qualifier::PerVertex;
  }
  if (variable.isBuiltIn()) {
    decorations.add(Decoration::BuiltIn, variable.builtIn);
    // The arrays of a mesh's indices only take their size from its primitives.
    if (variable.isPerVertex) bits &= ~Qualifier::PerPrimitive;
    const bool isVolatileByRule =
        variable.builtIn != BuiltIn::HelperInvocation || module_.target.spirv >= SpirvVersion::V1_6;
    decorations.addIf((bits & Qualifier::Volatile) != 0 && isVolatileByRule, Decoration::Volatile);
  }
  addAll(decorations, kOfVaryings, bits);
  if (variable.slot != InterfaceVariable::kNone) decorations.add(Decoration::Location, variable.slot);
  addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::Component, Decoration::Component);
  addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::Index, Decoration::Index);
  decorations.addIf(variable.block == nullptr && isInvariant(variable), Decoration::Invariant);
  if (variable.xfbOffset != InterfaceVariable::kNone) decorations.add(Decoration::Offset, variable.xfbOffset);
  if (variable.parent != nullptr && !variable.parent->isSplit) return;
  if (variable.stream != 0) decorations.add(Decoration::Stream, variable.stream);
  if (feedback_.isUsed() && isCaptured(variable)) {
    decorations.add(Decoration::XfbBuffer, variable.xfbBuffer);
    decorations.add(Decoration::XfbStride, feedback_.strideOf(variable.xfbBuffer));
  }
}

void Interface::decorateResource(DecorationList& decorations, const InterfaceVariable& variable) {
  if (variable.slot == InterfaceVariable::kNone) return;
  const Layout& layout = layoutOf(variable.qualifiers);
  decorations.add(Decoration::DescriptorSet, layout.valueOr(LayoutId::Set, 0));
  decorations.add(Decoration::Binding, variable.slot);
  addLayout(decorations, layout, LayoutId::InputAttachmentIndex, Decoration::InputAttachmentIndex);
  decorateMemory(decorations, variable.qualifiers.bits);
}

void Interface::decorateGlobal(DecorationList& decorations, const InterfaceVariable& variable) const {
  const Storage storage = variable.qualifiers.storage;
  if (isVarying(storage) || storage == Storage::TileImage || storage == Storage::Spirv) {
    decorateVarying(decorations, variable);
  }
  decorations.addIf(storage == Storage::Shared && sharedBlocks_ > 1, Decoration::Aliased);
  decorations.addIf(variable.block == nullptr && !isResource(storage) && variable.qualifiers.has(Qualifier::Restrict),
                    Decoration::RestrictPointer);
  if (isInHeap(variable.qualifiers)) {
    const bool ofSamplers =
        isKind(module_.types, innermostElement(module_.types, variable.type), ir::TypeKind::Sampler);
    decorations.add(Decoration::BuiltIn, ofSamplers ? BuiltIn::SamplerHeapEXT : BuiltIn::ResourceHeapEXT);
    addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::DescriptorStride, Decoration::ArrayStride);
  }
  if (!context_.language.dialect.hasDescriptorSets) {
    decorateForOpenGl(decorations, variable);
  } else if (isResource(storage)) {
    decorateResource(decorations, variable);
  }
}

void Interface::defineStruct(InterfaceBlock& block, std::span<const ir::Member> members) {
  const Layout& layout = layoutOf(block.qualifiers);
  block.isBufferBlock = block.qualifiers.storage == Storage::Buffer && !hasStorageBufferClass_ &&
                        block.reference == TypeId::None && !layout.has(LayoutId::ShaderRecord);
  DecorationList decorations;
  decorations.add(block.isBufferBlock ? Decoration::BufferBlock : Decoration::Block);
  decorations.addIf(layout.has(LayoutId::HitObjectShaderRecord), Decoration::HitObjectShaderRecordBufferEXT);
  module_.types.redefineStruct(block.type, {text(block.name), members, decorations.copyTo(module_.arena)});
}

// For a block that does not lie in memory, once locations and captures are known.
void Interface::decorateMembers(InterfaceBlock& block) {
  auto* members = module_.arena.allocate<ir::Member>(block.members.size());
  uint32_t count = 0;
  for (InterfaceVariable& member : block.members) {
    if (block.isBuiltIn && !keepsMember(block, member)) continue;
    DecorationList decorations;
    if (isVarying(block.qualifiers.storage)) decorateVarying(decorations, member);
    decorations.addIf(isRelaxed(member), Decoration::RelaxedPrecision);
    if (context_.language.dialect.hasOpenGlRules) decorateForOpenGl(decorations, member);
    decorateAsSpelled(module_, decorations, member.qualifiers);
    member.memberIndex = count;
    new (members + count++) ir::Member{member.type, text(member.name), decorations.copyTo(module_.arena)};
  }
  defineStruct(block, {members, count});
}

ValueId Interface::globalOf(InterfaceVariable& variable) {
  if (variable.global != ValueId::None) return variable.global;
  if (variable.sameAs != nullptr) return globalOf(*variable.sameAs);
  const Storage storage = variable.qualifiers.storage;
  if (variable.isBuiltIn() && variable.builtIn != ir::gl::kOtherBuiltIn) {
    // Some have two names.
    for (const InterfaceVariable* other : builtIns_) {
      if (other->builtIn == variable.builtIn && other->qualifiers.storage == storage &&
          other->global != ValueId::None) {
        return variable.global = other->global;
      }
    }
  }
  DecorationList decorations;
  decorateGlobal(decorations, variable);
  const Flags flags = flagsOf(variable);
  module_.hasExactValues |= (flags & (Flags::Precise | Flags::Invariant)) != Flags::None;
  const StorageClass storageClass = storageClassOf(variable);
  const TypeId held = heldType(context_, variable, storageClass);
  const std::string_view name = variable.name == NameId::None ? std::string_view() : text(variable.name);
  variable.global = module_.addGlobal(module_.types.pointer(storageClass, held),
                                      {name, decorations.copyTo(module_.arena)}, flags, variable.initializer);
  annotate(module_, *this, variable.global, variable.qualifiers);
  module_[variable.global].loc = variable.where.begin;
  noteUse(variable);
  return variable.global;
}

// What follows for the whole stage when a variable is used.
void Interface::noteUse(const InterfaceVariable& variable) {
  if (context_.language.stage != Stage::Fragment || !isVarying(variable.qualifiers.storage)) return;
  if (variable.builtIn == BuiltIn::FragDepth) stage_.addMode(spv::ExecutionMode::DepthReplacing);
  if (variable.builtIn == BuiltIn::FragStencilRefEXT) {
    stage_.addMode(spv::ExecutionMode::StencilRefReplacingEXT);
  }
  // The shader runs once a sample even if the value turns out not to matter.
  if (isPerSample(variable) && !isRoot(variable)) module_.roots.push(variable.global);
}

InterfacePlace Interface::place(InterfaceVariable& variable) {
  if (variable.parent == nullptr || variable.parent->isSplit) return {globalOf(variable)};
  return {globalOf(*variable.parent->instance), variable.memberIndex};
}

ValueId Interface::variableAt(StorageClass storage, uint32_t location) {
  const Storage kind = storage == StorageClass::RayPayloadKHR     ? Storage::RayPayload
                       : storage == StorageClass::CallableDataKHR ? Storage::CallableData
                                                                  : Storage::HitObjectAttribute;
  InterfaceVariable* variable = findByLocation(kind, location);
  return variable != nullptr ? globalOf(*variable) : ValueId::None;
}

ValueId Interface::taskPayload() {
  return taskPayload_ != nullptr ? globalOf(*taskPayload_) : ValueId::None;
}

}  // namespace burnish::glsl
