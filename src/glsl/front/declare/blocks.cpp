// Interface blocks: their names, members and instances, and the offsets in those that lie in memory.

#include <algorithm>
#include <bit>

#include "glsl/front/declare/interface.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "support/limits.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::ValueId;

constexpr size_t kMostMembersToScan = 12;
constexpr uint64_t kMostBytes = UINT32_MAX;

// The place in the block's table that holds the member's index plus one, or zero if there is no such member.
uint16_t& tableEntry(InterfaceBlock& block, NameId name) {
  const size_t mask = block.memberTable.size() - 1;
  for (size_t at = ir::mixHash(0, indexOf(name));; ++at) {
    uint16_t& entry = block.memberTable[at & mask];
    if (entry == 0 || block.members[entry - 1].name == name) return entry;
  }
}

}  // namespace

bool Interface::isBufferReference(const Qualifiers& qualifiers) {
  return layoutOf(qualifiers).has(LayoutId::BufferReference);
}

InterfaceVariable* Interface::lookUpMember(InterfaceBlock& block, NameId name) {
  if (!block.memberTable.empty()) {
    const uint16_t entry = tableEntry(block, name);
    return entry == 0 ? nullptr : &block.members[entry - 1];
  }
  for (InterfaceVariable& member : block.members) {
    if (member.name == name) return &member;
  }
  return nullptr;
}

InterfaceVariable* Interface::findMember(InterfaceBlock& block, NameId name, SourceRange where) {
  InterfaceVariable* member = lookUpMember(block, name);
  if (member == nullptr) return nullptr;
  if (block.isBuiltIn) checkBuiltInMember(*member, where);
  mention(*member);
  return member;
}

InterfaceBlock* Interface::blockOf(TypeId type) const {
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  return blocksByType_.get(index);
}

void Interface::enterBlockType(TypeId type, InterfaceBlock& block) {
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  blocksByType_[index] = &block;
}

InterfaceBlock& Interface::makeBlock(NameId name, const Qualifiers& qualifiers, SourceRange where) {
  InterfaceBlock& block = *new (module_.arena.allocate<InterfaceBlock>(1)) InterfaceBlock{
      .name = name, .where = where, .type = module_.types.addStruct({.name = text(name)}), .qualifiers = qualifiers};
  enterBlockType(block.type, block);
  return block;
}

InterfaceBlock*& Interface::namesakesOf(NameId name) {
  return blocksByName_[name];
}

// Blocks of different storage may share a name.
void Interface::enterBlockName(InterfaceBlock& block) {
  InterfaceBlock*& latest = namesakesOf(block.name);
  for (const InterfaceBlock* earlier = latest; earlier != nullptr; earlier = earlier->namesake) {
    if (earlier->qualifiers.storage != block.qualifiers.storage) continue;
    context_.diagnostics.error(block.where, "there is already a block named '{}'", text(block.name));
    context_.diagnostics.note(earlier->where, "it is declared here");
    return;
  }
  block.namesake = std::exchange(latest, &block);
}

InterfaceBlock& Interface::referenceBlock(NameId name, const Qualifiers& qualifiers, SourceRange where) {
  for (InterfaceBlock* earlier = namesakesOf(name); earlier != nullptr; earlier = earlier->namesake) {
    if (earlier->reference != TypeId::None) return *earlier;
  }
  if (qualifiers.storage != Storage::Buffer) {
    context_.diagnostics.error(where, "'buffer_reference' can only qualify a 'buffer' block");
  }
  useStorageBufferClass();
  InterfaceBlock& block = makeBlock(name, qualifiers, where);
  if (const TypeId shared = earlierUnits_.findReferenceBlock(text(name)); shared != TypeId::None) {
    block.type = shared;
    enterBlockType(shared, block);
  }
  block.qualifiers.storage = Storage::Buffer;
  block.reference = module_.types.pointer(spv::StorageClass::PhysicalStorageBuffer, block.type);
  enterBlockType(block.reference, block);
  enterBlockName(block);
  return block;
}

TypeId Interface::declareReference(NameId name, const Qualifiers& qualifiers, SourceRange where) {
  return referenceBlock(name, qualifiers, where).reference;
}

uint32_t Interface::referenceStride(TypeId reference) {
  const InterfaceBlock& block = *blockOf(reference);
  if (block.size == 0 || block.members.back().sizing != Sizing::Fixed) return 0;
  return static_cast<uint32_t>(roundUp(block.size, block.alignment));
}

InterfaceBlock* Interface::declareBlock(const BlockDeclaration& declaration) {
  if (declaration.members.size() > limits::kMembers) {
    context_.diagnostics.fatal(declaration.where, "a block can have at most {} members", limits::kMembers);
  }
  const Storage storage = declaration.qualifiers.storage;
  if (context_.language.dialect.hasOpenGlRules) {
    checkOpenGlBlock(declaration);
  } else if (isVarying(storage)) {
    context_.language.require(since(150, 320, Extension::ARB_separate_shader_objects, Extension::OES_shader_io_blocks),
                              declaration.where, "an input or output block");
  }
  const bool hasVariable = !isHeap(storage) && !layoutOf(declaration.qualifiers).has(LayoutId::BufferType) &&
                           (!isBufferReference(declaration.qualifiers) || declaration.instanceName != NameId::None);
  if (instructionOf(declaration.qualifiers) || (layoutOf(declaration.qualifiers).spirv != nullptr && !hasVariable)) {
    context_.diagnostics.error(declaration.where, "this SPIR-V qualifier is not supported on this block");
  }
  for (const Declaration& member : declaration.members) {
    checkSpirvQualifiersOfMember(context_.diagnostics, member.qualifiers, member.where);
  }
  if (text(declaration.name).starts_with("gl_")) return redeclareBuiltInBlock(declaration);
  if (declaration.qualifiers.precision != Precision::None) {
    context_.diagnostics.error(declaration.where, "a precision cannot qualify a block");
  }
  if (isBufferReference(declaration.qualifiers)) return defineReference(declaration);

  InterfaceBlock& block = makeBlock(declaration.name, declaration.qualifiers, declaration.where);
  enterBlockName(block);
  makeInstance(block, declaration);
  if (isHeap(storage)) {
    declareHeapBlock(block, declaration);
    return &block;
  }
  declareMembers(block, declaration.members);
  if (layoutOf(block.qualifiers).has(LayoutId::BufferType)) {
    declareBufferType(block, declaration);
  } else if (storage == Storage::None) {
    context_.diagnostics.error(declaration.where, "a block needs 'in', 'out', 'uniform' or 'buffer'");
  } else {
    declareGlobal(*block.instance);
  }
  return &block;
}

void Interface::makeInstance(InterfaceBlock& block, const BlockDeclaration& declaration) {
  TypeId type = block.type;
  for (size_t i = declaration.arraySizes.size(); i-- > 0;) {
    const ValueId length = declaration.arraySizes[i];
    type = length == ValueId::None ? module_.types.runtimeArray(type) : module_.arrayType(type, length);
  }
  const SourceRange where = declaration.instanceName == NameId::None ? declaration.where : declaration.instanceWhere;
  block.instance = &makeVariable({declaration.instanceName, where, block.qualifiers, type});
  block.instance->block = &block;
}

InterfaceBlock* Interface::defineReference(const BlockDeclaration& declaration) {
  constexpr uint32_t kDefaultAlignment = 16;
  InterfaceBlock& block = referenceBlock(declaration.name, declaration.qualifiers, declaration.where);
  if (block.alignment != 0) {
    context_.diagnostics.error(declaration.where, "there is already a block named '{}'", text(block.name));
    context_.diagnostics.note(block.where, "it is declared here");
    return &block;
  }
  block.where = declaration.where;
  block.qualifiers = declaration.qualifiers;
  block.qualifiers.storage = Storage::Buffer;
  block.alignment = layoutOf(block.qualifiers).valueOr(LayoutId::BufferReferenceAlign, kDefaultAlignment);
  if (declaration.instanceName != NameId::None) makeInstance(block, declaration);
  declareMembers(block, declaration.members);
  if (block.instance != nullptr) declareGlobal(*block.instance);
  return &block;
}

void Interface::declareMembers(InterfaceBlock& block, std::span<const Declaration> members) {
  const Qualifiers& whole = block.qualifiers;
  if (isLaidOut(whole.storage)) checkMemoryBlockQualifiers(block);
  const bool isWritable = block.instance == nullptr ? !whole.has(Qualifier::ReadOnly) : block.instance->isWritable;
  // Only what suits the block is handed down, so that a mistake is reported once.
  const uint32_t inherited =
      Qualifier::Precise | (isVarying(whole.storage) ? Qualifier::Interpolation | Qualifier::Auxiliary |
                                                           Qualifier::Invariant | Qualifier::NonUniform
                                                     : Qualifier::Memory);
  auto* first = module_.arena.allocate<InterfaceVariable>(members.size());
  if (members.size() > kMostMembersToScan) {
    block.memberTable = module_.arena.filled<uint16_t>(std::bit_ceil(members.size() * 2));
  }
  for (const Declaration& written : members) {
    if (!checkMember(block, written)) continue;
    const auto index = static_cast<uint32_t>(block.members.size());
    InterfaceVariable& member =
        *new (first + index) InterfaceVariable{.name = written.name,
                                               .type = written.type,
                                               .where = written.where,
                                               .qualifiers = written.qualifiers,
                                               .isWritable = isWritable && !written.qualifiers.has(Qualifier::ReadOnly),
                                               .parent = &block,
                                               .memberIndex = index};
    const uint32_t overridden = member.qualifiers.has(Qualifier::Interpolation) ? Qualifier::Interpolation : 0U;
    member.qualifiers.bits |= whole.bits & inherited & ~overridden;
    member.qualifiers.storage = whole.storage;
    member.spelledBits = spelledQualifierBits(written.qualifiers) | spelledQualifierBits(whole);
    if (!block.memberTable.empty()) tableEntry(block, member.name) = static_cast<uint16_t>(index + 1);
    block.members = {first, index + 1};
    const bool isOpenEnded = whole.storage == Storage::Buffer ||
                             (whole.storage == Storage::Uniform && !layoutOf(whole).has(LayoutId::PushConstant) &&
                              context_.language.has(Extension::EXT_uniform_buffer_unsized_array));
    const bool mayGrow = isOpenEnded && &written == &members.back();
    noteUnsized(member, mayGrow ? Sizing::Runtime : Sizing::Implicit);
  }
  blocks_.push(&block);
  const auto waits = [](const InterfaceVariable& member) { return member.sizing == Sizing::Implicit; };
  if (std::none_of(block.members.begin(), block.members.end(), waits)) settleBlock(block);
}

// False if the member is best left out.
bool Interface::checkMember(InterfaceBlock& block, const Declaration& member) {
  Diagnostics& diagnostics = context_.diagnostics;
  const Storage storage = block.qualifiers.storage;
  if (member.type == TypeId::None) return false;
  if (lookUpMember(block, member.name) != nullptr) {
    diagnostics.error(member.where, "the block already has a member named '{}'", text(member.name));
    return false;
  }
  if (module_.types.holdsOpaque(member.type)) {
    diagnostics.error(member.where, "'{}' has an opaque type, so it cannot be in a block", text(member.name));
  }
  if (member.qualifiers.storage != Storage::None && member.qualifiers.storage != storage) {
    diagnostics.error(member.where, "'{}' differs from the storage of the block", spell(member.qualifiers.storage));
  }
  if (!isVarying(storage) && !mayLieInMemory(member.type, isLaidOut(storage), member.where)) return false;
  if (isLaidOut(storage)) {
    constexpr AllowedQualifiers kAllowed{Qualifier::Memory | Qualifier::Precise,
                                         layoutMask(LayoutId::Offset, LayoutId::Align, LayoutId::RowMajor)};
    allowOnly(context_, member.qualifiers, kAllowed, "a member of a uniform or buffer block", member.where);
  } else if (!isVarying(storage)) {
    allowOnly(context_, member.qualifiers, {Qualifier::Precise}, "a member of this block", member.where);
  }
  return true;
}

void Interface::checkPacking(const Qualifiers& qualifiers, SourceRange where) const {
  const Layout& layout = layoutOf(qualifiers);
  if (qualifiers.storage == Storage::Uniform && !layout.has(LayoutId::PushConstant) &&
      layout.valueOr(LayoutId::Packing, InterfaceVariable::kNone) == indexOf(Packing::Std430)) {
    context_.language.require(with(Extension::EXT_scalar_block_layout), where, "'std430' on a uniform block");
  }
}

void Interface::checkMemoryBlockQualifiers(InterfaceBlock& block) {
  const Layout& layout = layoutOf(block.qualifiers);
  const bool isUniform = block.qualifiers.storage == Storage::Uniform;
  LayoutRules defaults = defaultsOf(block.qualifiers.storage);
  LayoutMask allowed =
      layoutMask(LayoutId::Binding, LayoutId::Set, LayoutId::DescriptorHeap, LayoutId::DescriptorStride);
  std::string_view what = isUniform ? "a uniform block" : "a buffer block";
  if (block.qualifiers.storage == Storage::Shared) {
    allowed = 0;
    what = "a shared block";
  } else if (block.reference != TypeId::None) {
    allowed |= layoutMask(LayoutId::BufferReference, LayoutId::BufferReferenceAlign, LayoutId::HitObjectShaderRecord);
    what = "a buffer_reference block";
  } else if (layout.has(LayoutId::BufferType)) {
    allowed = layoutMask(LayoutId::BufferType);
    what = "a buffer_type block";
  } else if (const LayoutId id = isUniform ? LayoutId::PushConstant : LayoutId::ShaderRecord; layout.has(id)) {
    allowed = layoutMask(id);
    what = isUniform ? "a push_constant block" : "a shaderRecordEXT block";
    defaults.packing = Packing::Std430;
  }
  allowed |= layoutMask(LayoutId::Packing, LayoutId::RowMajor, LayoutId::Align);
  allowOnly(context_, block.qualifiers, {Qualifier::Memory, allowed}, what, block.where);
  checkPacking(block.qualifiers, block.where);
  block.rules = defaults.with(layout);
}

// Gives the block's struct its members, once every array can have its size.
void Interface::settleBlock(InterfaceBlock& block) {
  if (std::exchange(block.hasStruct, true)) return;
  const bool needsIndices = block.qualifiers.storage == Storage::Buffer && context_.language.dialect.isLinkedByDriver &&
                            !context_.language.isUnit;
  for (InterfaceVariable& member : block.members) {
    if (needsIndices && member.sizing == Sizing::Implicit && member.indexBound == 0) {
      context_.diagnostics.error(member.where, "'{}' is not the buffer's last member, so it needs a size",
                                 text(member));
    }
    settleSize(member);
  }
  if (isLaidOut(block.qualifiers.storage)) return layOutBlock(block);
  if (block.isBuiltIn) return;
  const std::span<ir::Member> members = module_.arena.filled<ir::Member>(block.members.size());
  for (size_t i = 0; i < members.size(); ++i) members[i] = {block.members[i].type, text(block.members[i].name)};
  defineStruct(block, members);
}

void Interface::layOutBlock(InterfaceBlock& block) {
  const uint32_t blockAlign = layoutOf(block.qualifiers).valueOr(LayoutId::Align, 1);
  auto* members = module_.arena.allocate<ir::Member>(block.members.size());
  auto* extents = module_.arena.allocate<Extent>(block.members.size());
  // The driver lays out a block that is shared or packed. These offsets are a guess.
  const Packing packing = block.rules.packing >= Packing::Shared ? Packing::Std140 : block.rules.packing;
  uint64_t next = 0;
  uint64_t end = 0;
  bool isInOrder = true;
  for (const InterfaceVariable& member : block.members) {
    const Layout& layout = layoutOf(member.qualifiers);
    const LayoutRules rules = {packing, block.rules.with(layout).rowMajor};
    const LaidOutType part = layouts_.layOut(member.type, rules);
    uint64_t offset = layout.has(LayoutId::Offset) ? layout[LayoutId::Offset] : next;
    if (layout.has(LayoutId::Offset) && offset % part.alignment != 0) {
      context_.diagnostics.error(member.where, "the offset of '{}' must be a multiple of {}", text(member),
                                 part.alignment);
    }
    offset = roundUp(offset, std::max(part.alignment, layout.valueOr(LayoutId::Align, blockAlign)));
    if (offset < next && context_.language.dialect.isStrict) {
      context_.diagnostics.error(member.where, "the offset of '{}' lies before the end of the member before it",
                                 text(member));
      offset = next;
    }
    isInOrder &= offset >= next;
    next = offset + part.size;
    end = std::max(end, next);
    extents[member.memberIndex] = {offset, member.sizing == Sizing::Runtime ? kHugeSize : next, &member};

    DecorationList decorations;
    part.decorate(decorations, offset, rules);
    // Elsewhere nothing can write to it, but a reference may still be the only way to its memory.
    const bool isRestricted = module_.types.isPointer(innermostElement(module_.types, member.type));
    const uint32_t decorated = member.qualifiers.storage != Storage::Uniform ? Qualifier::Memory
                               : isRestricted                                ? Qualifier::Restrict
                                                                             : 0U;
    decorateMemory(decorations, member.qualifiers.bits & decorated);
    decorations.addIf(isRelaxed(member), spv::Decoration::RelaxedPrecision);
    decorateAsSpelled(module_, decorations, member.qualifiers);
    new (members + member.memberIndex) ir::Member{part.type, text(member.name), decorations.copyTo(module_.arena)};
  }
  if (end > kMostBytes) {
    context_.diagnostics.error(block.where, "the block '{}' is larger than {} bytes", text(block.name), kMostBytes);
  } else if (!isInOrder) {
    reportOverlaps(context_, {extents, block.members.size()});
  }
  block.size = static_cast<uint32_t>(end);
  if (context_.language.dialect.hasSharedLayout) return defineOpenGlBlock(block, {members, block.members.size()});
  defineStruct(block, {members, block.members.size()});
}

}  // namespace burnish::glsl
