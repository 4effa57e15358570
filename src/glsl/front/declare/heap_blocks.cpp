
#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/operations/parameterized_types.h"

namespace burnish::glsl {
namespace {

// False if the member cannot be laid out.
bool checkHeapMember(Interface& interface, InterfaceVariable& member, Storage heap, bool isLast) {
  const ir::Types& types = interface.types;
  const uint32_t errors = interface.diagnostics.errorCount();
  const TypeId element = innermostElement(types, member.type);
  const bool isBuffer = isDeclaredBy(types, element, Op::TypeBufferEXT);
  const bool isImage = isStorageImage(types, element);
  const Storage written = std::exchange(member.qualifiers.storage, heap);
  if (written != Storage::None && written != (isBuffer ? interface.blocks.find(element)->qualifiers.storage : heap)) {
    interface.error(member.where, "'{}' cannot qualify this member of a heap", spell(written));
  }
  if (layoutOf(member.qualifiers).spirv != nullptr) {
    interface.error(member.where, "a SPIR-V qualifier is not supported on a heap's member");
  }
  if (!interface.survey.mayLieInMemory(member.type, true, member.where)) return false;
  if (interface.heaps.holdsForeign(heap, member.type)) {
    interface.error(member.where, "a {} block cannot hold a '{}'", spell(heap), interface.text(element));
  }
  if (isLast && isUnsized(types, member.type)) member.sizing = Sizing::Runtime;
  if (lacksSize(types, member.sizing == Sizing::Runtime ? types[member.type].element : member.type)) {
    report(interface, member, "'{}' needs a size: only the last member of a heap can lack one");
  }

  AllowedQualifiers allowed{isBuffer || isImage ? Qualifier::Memory : 0U,
                            layoutMask(LayoutId::Offset, LayoutId::RowMajor)};
  if (types.holdsOpaque(element) && types.kindOf(element) != TypeKind::Struct) {
    allowed.layout |= layoutMask(LayoutId::DescriptorSize);
  }
  if (isImage) allowed.layout |= layoutMask(LayoutId::Format);
  allowOnly(interface, member.qualifiers, allowed, "this member of a heap", member.where);
  if (member.qualifiers.has(Qualifier::AnyCoherent | Qualifier::Volatile) &&
      interface.module.memoryModel != spv::MemoryModel::Vulkan) {
    interface.error(member.where,
                    "a heap's member can be coherent or volatile only after '#pragma use_vulkan_memory_model'");
  }
  if (isImage) declareImage(interface, member);
  setLayout(interface.arena, member.qualifiers, LayoutId::DescriptorHeap, 1);
  return interface.diagnostics.errorCount() == errors;
}

}  // namespace

// Its name stands for an opaque type, whose parameters are the storage class and the block's struct.
void declareBufferType(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration) {
  if (!isResource(block.qualifiers.storage) || declaration.instanceName != NameId::None) {
    interface.error(block.where, "'buffer_type' is for a 'uniform' or 'buffer' block without an instance name");
  }
  const StorageClass storage =
      block.qualifiers.storage == Storage::Uniform ? StorageClass::Uniform : StorageClass::StorageBuffer;
  block.descriptor = interface.module.parameterizedType(
      Op::TypeBufferEXT, TypeId::None,
      {interface.module.literalOperand(indexOf(storage)), interface.module.typeOperand(block.type)}, true);
  interface.blocks.enterType(block.descriptor, block);
}

// It has no variable in the IR: each access computes an offset into the heap.
void declareHeapBlock(Interface& interface, InterfaceBlock& block, const BlockDeclaration& declaration) {
  Module& module = interface.module;
  allowOnly(interface, block.qualifiers, {0, layoutMask(LayoutId::HeapOffset, LayoutId::RowMajor)}, "a heap block",
            block.where);
  if (!declaration.arraySizes.empty()) interface.error(block.where, "a heap block cannot be an array");
  if (module.target.spirv < SpirvVersion::V1_3) {
    interface.error(block.where, "a heap block requires SPIR-V 1.3: use --target-env=vulkan1.1 or later");
  }
  const LayoutRules rules = LayoutRules{Packing::Scalar}.with(layoutOf(block.qualifiers));
  const size_t count = declaration.members.size();
  auto* members = module.arena.allocate<InterfaceVariable>(count);
  const std::span<HeapMember> parts = module.arena.filled<HeapMember>(count);
  const std::span<ir::Member> logical = module.arena.filled<ir::Member>(count);
  bool isValid = true;
  for (uint32_t i = 0; i < count; ++i) {
    const Declaration& written = declaration.members[i];
    if (lookUpMember(block, written.name) != nullptr) {
      interface.error(written.where, "the block already has a member named '{}'", interface.text(written.name));
    }
    InterfaceVariable& member = addMember(block, members, written);
    isValid &= checkHeapMember(interface, member, block.qualifiers.storage, i + 1 == count);
    const Layout& layout = layoutOf(member.qualifiers);
    logical[i] = {member.type, interface.text(member.name)};
    parts[i] = {member.type, rules.with(layout).rowMajor, layout.valueOr(LayoutId::DescriptorSize, 0)};
    if (layout.has(LayoutId::Offset)) parts[i].offset = module.uintConstant(layout[LayoutId::Offset]);
  }
  module.types.redefineStruct(block.type, {interface.text(block.name), logical});
  if (!isValid) return;
  block.heap = &interface.heaps.layOut(parts);
  for (const InterfaceVariable& member : block.members) {
    const ValueId alignment = block.heap->members[member.memberIndex]->alignment;
    if (module.isConstant(alignment) &&
        layoutOf(member.qualifiers).valueOr(LayoutId::Offset, 0) % module.bitsOf(alignment) != 0) {
      report(interface, member, "the offset of '{}' must be a multiple of {}", module.bitsOf(alignment));
    }
  }
}

}  // namespace burnish::glsl
