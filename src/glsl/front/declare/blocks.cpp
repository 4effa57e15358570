#include "glsl/front/declare/blocks.h"

#include <algorithm>
#include <bit>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/declare/opengl_rules.h"
#include "glsl/front/declare/spirv_qualifiers.h"

namespace burnish::glsl {
namespace {

constexpr size_t kMostMembersToScan = 12;

void makeInstance(const Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration) {
  TypeId type = block.type;
  for (size_t i = declaration.arraySizes.size(); i-- > 0;) {
    const ValueId length = declaration.arraySizes[i];
    type = length == ValueId::None ? interface.types.runtimeArray(type) : interface.module.arrayType(type, length);
  }
  const SourceRange where = declaration.instanceName == NameId::None ? declaration.where : declaration.instanceWhere;
  block.instance = &makeVariable(interface, {declaration.instanceName, where, block.qualifiers, type});
  block.instance->block = &block;
}

void checkMemoryBlockQualifiers(Interface& interface, InterfaceBlock& block) {
  const Layout& layout = layoutOf(block.qualifiers);
  const bool isUniform = block.qualifiers.storage == Storage::Uniform;
  LayoutRules defaults = interface.blocks.defaultsOf(block.qualifiers.storage);
  LayoutMask allowed =
      layoutMask(LayoutId::Binding, LayoutId::Set, LayoutId::DescriptorHeap, LayoutId::DescriptorStride);
  std::string_view what = isUniform ? "a uniform block" : "a buffer block";
  const bool isOfTask = block.qualifiers.has(Qualifier::PerTask) && isVarying(block.qualifiers.storage);
  if (isOfTask) {
    allowed = 0;
    what = "a taskNV block";
    defaults = {Packing::Std430};
  } else if (block.qualifiers.storage == Storage::Shared) {
    allowed = 0;
    what = "a shared block";
  } else if (block.reference != TypeId::None) {
    allowed |= layoutMask(LayoutId::BufferReference, LayoutId::BufferReferenceAlign, LayoutId::HitObjectShaderRecord);
    what = "a buffer_reference block";
  } else if (layout.has(LayoutId::BufferType)) {
    allowed = layoutMask(LayoutId::BufferType);
    what = "a buffer_type block";
  } else if (const LayoutId id = isUniform ? LayoutId::PushConstant : LayoutId::ShaderRecord; layout.has(id)) {
    allowed = isUniform ? layoutMask(id, LayoutId::Bank, LayoutId::MemberOffset) : layoutMask(id);
    what = isUniform ? "a push_constant block" : "a shaderRecordEXT block";
    defaults.packing = Packing::Std430;
  }
  allowed |= layoutMask(LayoutId::Packing, LayoutId::RowMajor, LayoutId::Align);
  allowOnly(interface, block.qualifiers, {isOfTask ? Qualifier::PerTask : Qualifier::Memory, allowed}, what,
            block.where);
  checkPacking(interface, block.qualifiers, block.where);
  block.rules = defaults.with(layout);
}

// False if the member is best left out.
bool checkMember(Interface& interface, InterfaceBlock& block, const Declaration& member) {
  const Storage storage = block.qualifiers.storage;
  if (lookUpMember(block, member.name) != nullptr) {
    interface.error(member.where, "the block already has a member named '{}'", interface.text(member.name));
    return false;
  }
  if (interface.types.holdsOpaque(member.type)) {
    interface.error(member.where, "'{}' has an opaque type, so it cannot be in a block", interface.text(member.name));
  }
  if (member.qualifiers.storage != Storage::None && member.qualifiers.storage != storage) {
    interface.error(member.where, "'{}' differs from the storage of the block", spell(member.qualifiers.storage));
  }
  if (isVarying(storage) && !isLaidOut(block.qualifiers)) return true;
  if (!interface.survey.mayLieInMemory(member.type, isLaidOut(block.qualifiers), member.where)) return false;
  if (isLaidOut(block.qualifiers)) {
    constexpr AllowedQualifiers kAllowed{Qualifier::Memory | Qualifier::Precise,
                                         layoutMask(LayoutId::Offset, LayoutId::Align, LayoutId::RowMajor)};
    allowOnly(interface, member.qualifiers, kAllowed, "a member of a uniform or buffer block", member.where);
  } else {
    allowOnly(interface, member.qualifiers, {Qualifier::Precise}, "a member of this block", member.where);
  }
  return true;
}

// The place in the block's table that holds the member's index plus one, or zero if there is no such member.
uint16_t& tableEntry(InterfaceBlock& block, NameId name) {
  const size_t mask = block.memberTable.size() - 1;
  for (size_t at = mixHash(0, indexOf(name));; ++at) {
    uint16_t& entry = block.memberTable[at & mask];
    if (entry == 0 || block.members[entry - 1].name == name) return entry;
  }
}

void declareMembers(Interface& interface, InterfaceBlock& block, std::span<const Declaration> members) {
  const Qualifiers& whole = block.qualifiers;
  if (isLaidOut(whole)) checkMemoryBlockQualifiers(interface, block);
  const bool isWritable = block.instance == nullptr ? !whole.has(Qualifier::ReadOnly) : block.instance->isWritable;
  // Only what suits the block is handed down, so that a mistake is reported once.
  const uint32_t inherited =
      Qualifier::Precise |
      (isVarying(whole.storage) ? Qualifier::Interpolation | Qualifier::Auxiliary | Qualifier::Invariant |
                                      Qualifier::NonUniform | Qualifier::PerView
                                : Qualifier::Memory);
  auto* first = interface.arena.allocate<InterfaceVariable>(members.size());
  if (members.size() > kMostMembersToScan) {
    block.memberTable = interface.arena.filled<uint16_t>(std::bit_ceil(members.size() * 2));
  }
  for (const Declaration& written : members) {
    if (!checkMember(interface, block, written)) continue;
    InterfaceVariable& member = addMember(block, first, written);
    member.isWritable = isWritable && !written.qualifiers.has(Qualifier::ReadOnly);
    const uint32_t overridden = member.qualifiers.has(Qualifier::Interpolation) ? Qualifier::Interpolation : 0U;
    member.qualifiers.bits |= whole.bits & inherited & ~overridden;
    member.qualifiers.storage = whole.storage;
    member.spelledBits = spelledQualifierBits(written.qualifiers) | spelledQualifierBits(whole);
    if (member.qualifiers.has(Qualifier::PerView)) member.type = withViews(interface, member, member.type);
    const bool isOpenEnded = whole.storage == Storage::Buffer ||
                             (whole.storage == Storage::Uniform && !layoutOf(whole).has(LayoutId::PushConstant) &&
                              interface.language.has(Extension::EXT_uniform_buffer_unsized_array));
    const bool mayGrow = isOpenEnded && &written == &members.back();
    noteUnsized(interface, member, mayGrow ? Sizing::Runtime : Sizing::Implicit);
  }
  interface.blocks.defined.push(&block);
  const auto waits = [](const InterfaceVariable& member) { return member.sizing == Sizing::Implicit; };
  if (std::ranges::none_of(block.members, waits)) settleBlock(interface, block);
}

InterfaceBlock* defineReference(Interface& interface, const BlockDeclaration& declaration) {
  constexpr uint32_t kDefaultAlignment = 16;
  InterfaceBlock& block = declareReference(interface, declaration.name, declaration.qualifiers, declaration.where);
  if (block.alignment != 0) {
    interface.blocks.reportRepeated(block, declaration.where);
    return &block;
  }
  block.where = declaration.where;
  block.qualifiers = declaration.qualifiers;
  block.qualifiers.storage = Storage::Buffer;
  block.alignment = layoutOf(block.qualifiers).valueOr(LayoutId::BufferReferenceAlign, kDefaultAlignment);
  if (declaration.instanceName != NameId::None) makeInstance(interface, block, declaration);
  declareMembers(interface, block, declaration.members);
  if (block.instance != nullptr) declareGlobal(interface, *block.instance);
  return &block;
}

}  // namespace

InterfaceBlock* declareBlock(Interface& interface, const BlockDeclaration& declaration) {
  const Storage storage = declaration.qualifiers.storage;
  if (interface.dialect.hasOpenGlRules) {
    checkOpenGlBlock(interface, declaration);
  } else if (isVarying(storage)) {
    interface.language.require(since(150, 320, Extension::ARB_separate_shader_objects, Extension::OES_shader_io_blocks),
                               declaration.where, "an input or output block");
  }
  const bool hasVariable = !isHeap(storage) && !layoutOf(declaration.qualifiers).has(LayoutId::BufferType) &&
                           (!declaresReference(declaration.qualifiers) || declaration.instanceName != NameId::None);
  if (instructionOf(declaration.qualifiers) || (layoutOf(declaration.qualifiers).spirv != nullptr && !hasVariable)) {
    interface.error(declaration.where, "this SPIR-V qualifier is not supported on this block");
  }
  for (const Declaration& member : declaration.members) {
    checkSpirvQualifiersOfMember(interface.diagnostics, member.qualifiers, member.where);
  }
  if (interface.text(declaration.name).starts_with("gl_")) return redeclareBuiltInBlock(interface, declaration);
  if (declaration.qualifiers.precision != Precision::None) {
    interface.error(declaration.where, "a precision cannot qualify a block");
  }
  if (declaresReference(declaration.qualifiers)) return defineReference(interface, declaration);

  InterfaceBlock& block = interface.blocks.make(declaration.name, declaration.qualifiers, declaration.where);
  interface.blocks.enterName(block);
  makeInstance(interface, block, declaration);
  if (!isHeap(storage)) declareMembers(interface, block, declaration.members);
  if (isHeap(storage)) {
    declareHeapBlock(interface, block, declaration);
  } else if (layoutOf(block.qualifiers).has(LayoutId::BufferType)) {
    declareBufferType(interface, block, declaration);
  } else if (storage == Storage::None) {
    interface.error(declaration.where, "a block needs 'in', 'out', 'uniform' or 'buffer'");
  } else {
    declareGlobal(interface, *block.instance);
  }
  return &block;
}

InterfaceBlock& declareReference(Interface& interface, NameId name, const Qualifiers& qualifiers, SourceRange where) {
  if (InterfaceBlock* earlier = interface.blocks.findReference(name)) return *earlier;
  if (qualifiers.storage != Storage::Buffer) {
    interface.error(where, "'buffer_reference' can only qualify a 'buffer' block");
  }
  interface.hasStorageBufferClass = true;
  InterfaceBlock& block = interface.blocks.make(name, qualifiers, where);
  if (const TypeId shared = interface.earlier.findReferenceBlock(interface.text(name)); shared != TypeId::None) {
    block.type = shared;
    interface.blocks.enterType(shared, block);
  }
  block.qualifiers.storage = Storage::Buffer;
  block.reference = interface.types.pointer(StorageClass::PhysicalStorageBuffer, block.type);
  interface.blocks.enterType(block.reference, block);
  interface.blocks.enterName(block);
  return block;
}

void checkPacking(const Interface& interface, const Qualifiers& qualifiers, SourceRange where) {
  const Layout& layout = layoutOf(qualifiers);
  if (qualifiers.storage == Storage::Uniform && !layout.has(LayoutId::PushConstant) &&
      layout.valueOr(LayoutId::Packing, InterfaceVariable::kNone) == indexOf(Packing::Std430)) {
    interface.language.require(with(Extension::EXT_scalar_block_layout), where, "'std430' on a uniform block");
  }
}

InterfaceVariable& addMember(InterfaceBlock& block, InterfaceVariable* room, const Declaration& written) {
  const auto index = static_cast<uint32_t>(block.members.size());
  new (room + index) InterfaceVariable{.name = written.name,
                                       .type = written.type,
                                       .where = written.where,
                                       .qualifiers = written.qualifiers,
                                       .parent = &block,
                                       .memberIndex = index};
  if (!block.memberTable.empty()) tableEntry(block, written.name) = static_cast<uint16_t>(index + 1);
  block.members = {room, index + 1};
  return room[index];
}

InterfaceVariable* lookUpMember(InterfaceBlock& block, NameId name) {
  if (!block.memberTable.empty()) {
    const uint16_t entry = tableEntry(block, name);
    return entry == 0 ? nullptr : &block.members[entry - 1];
  }
  const auto found = std::ranges::find(block.members, name, &InterfaceVariable::name);
  return found != block.members.end() ? &*found : nullptr;
}

InterfaceVariable* findMember(const Interface& interface, InterfaceBlock& block, NameId name, SourceRange where) {
  InterfaceVariable* member = lookUpMember(block, name);
  if (member == nullptr) return nullptr;
  if (block.isBuiltIn) checkBuiltInMember(interface, *member, where);
  member->isMentioned = true;
  return member;
}

}  // namespace burnish::glsl
