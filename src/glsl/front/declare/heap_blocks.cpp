// The declarations of GL_EXT_structured_descriptor_heap: buffer types, and blocks that lie in a heap.

#include "glsl/front/declare/interface.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {

using ir::TypeId;

// Its name stands for an opaque type, whose parameters are the storage class and the block's struct.
void Interface::declareBufferType(InterfaceBlock& block, const BlockDeclaration& declaration) {
  if (!isResource(block.qualifiers.storage) || declaration.instanceName != NameId::None) {
    context_.diagnostics.error(block.where,
                               "'buffer_type' is for a 'uniform' or 'buffer' block without an instance name");
  }
  const spv::StorageClass storage =
      block.qualifiers.storage == Storage::Uniform ? spv::StorageClass::Uniform : spv::StorageClass::StorageBuffer;
  block.descriptor =
      module_.parameterizedType(ir::Op::TypeBufferEXT, TypeId::None,
                                {module_.literalOperand(indexOf(storage)), module_.typeOperand(block.type)}, true);
  enterBlockType(block.descriptor, block);
}

// False if the member cannot be laid out.
bool Interface::checkHeapMember(InterfaceVariable& member, Storage heap, bool isLast) {
  const ir::Types& types = module_.types;
  const uint32_t errors = context_.diagnostics.errorCount();
  const TypeId element = innermostElement(types, member.type);
  const bool isBuffer = isDeclaredBy(types, element, ir::Op::TypeBufferEXT);
  const bool isImage = isStorageImage(types, element);
  const Storage written = std::exchange(member.qualifiers.storage, heap);
  if (written != Storage::None && written != (isBuffer ? blockOf(element)->qualifiers.storage : heap)) {
    context_.diagnostics.error(member.where, "'{}' cannot qualify this member of a heap", spell(written));
  }
  if (layoutOf(member.qualifiers).spirv != nullptr) {
    context_.diagnostics.error(member.where, "a SPIR-V qualifier is not supported on a heap's member");
  }
  if (!mayLieInMemory(member.type, true, member.where)) return false;
  if (heaps_.holdsForeign(heap, member.type)) {
    context_.diagnostics.error(member.where, "a {} block cannot hold a '{}'", spell(heap), typeText(module_, element));
  }
  if (isLast && isUnsized(types, member.type)) member.sizing = Sizing::Runtime;
  if (lacksSize(types, member.sizing == Sizing::Runtime ? types[member.type].element : member.type)) {
    context_.diagnostics.error(member.where, "'{}' needs a size: only the last member of a heap can lack one",
                               text(member));
  }

  AllowedQualifiers allowed{isBuffer || isImage ? Qualifier::Memory : 0U,
                            layoutMask(LayoutId::Offset, LayoutId::RowMajor)};
  if (types.holdsOpaque(element) && types.kindOf(element) != ir::TypeKind::Struct) {
    allowed.layout |= layoutMask(LayoutId::DescriptorSize);
  }
  if (isImage) allowed.layout |= layoutMask(LayoutId::Format);
  allowOnly(context_, member.qualifiers, allowed, "this member of a heap", member.where);
  if (member.qualifiers.has(Qualifier::AnyCoherent | Qualifier::Volatile) &&
      module_.memoryModel != spv::MemoryModel::Vulkan) {
    context_.diagnostics.error(
        member.where, "a heap's member can be coherent or volatile only after '#pragma use_vulkan_memory_model'");
  }
  if (isImage) {
    checkImage(member);
    member.type = withImageFormat(context_, layoutOf(member.qualifiers), member.type, member.where);
  }
  member.qualifiers.layout = module_.arena.make<Layout>(layoutOf(member.qualifiers));
  member.qualifiers.layout->set(LayoutId::DescriptorHeap, 1);
  return context_.diagnostics.errorCount() == errors;
}

// It has no variable in the IR: each access computes an offset into the heap.
void Interface::declareHeapBlock(InterfaceBlock& block, const BlockDeclaration& declaration) {
  Diagnostics& diagnostics = context_.diagnostics;
  allowOnly(context_, block.qualifiers, {0, layoutMask(LayoutId::HeapOffset, LayoutId::RowMajor)}, "a heap block",
            block.where);
  if (!declaration.arraySizes.empty()) diagnostics.error(block.where, "a heap block cannot be an array");
  if (module_.target.spirv < SpirvVersion::V1_3) {
    diagnostics.error(block.where, "a heap block requires SPIR-V 1.3: use --target-env=vulkan1.1 or later");
  }
  const LayoutRules rules = LayoutRules{Packing::Scalar}.with(layoutOf(block.qualifiers));
  const size_t count = declaration.members.size();
  auto* members = module_.arena.allocate<InterfaceVariable>(count);
  const std::span<HeapMember> parts = module_.arena.filled<HeapMember>(count);
  const std::span<ir::Member> logical = module_.arena.filled<ir::Member>(count);
  bool isValid = true;
  for (uint32_t i = 0; i < count; ++i) {
    const Declaration& written = declaration.members[i];
    if (lookUpMember(block, written.name) != nullptr) {
      diagnostics.error(written.where, "the block already has a member named '{}'", text(written.name));
    }
    InterfaceVariable& member = *new (members + i) InterfaceVariable{.name = written.name,
                                                                     .type = written.type,
                                                                     .where = written.where,
                                                                     .qualifiers = written.qualifiers,
                                                                     .parent = &block,
                                                                     .memberIndex = i};
    block.members = {members, i + 1};
    isValid &= checkHeapMember(member, block.qualifiers.storage, i + 1 == count);
    const Layout& layout = layoutOf(member.qualifiers);
    logical[i] = {member.type, text(member.name)};
    parts[i] = {member.type, rules.with(layout).rowMajor, layout.valueOr(LayoutId::DescriptorSize, 0)};
    if (layout.has(LayoutId::Offset)) parts[i].offset = module_.uintConstant(layout[LayoutId::Offset]);
  }
  module_.types.redefineStruct(block.type, {text(block.name), logical});
  if (!isValid) return;
  block.heap = &heaps_.layOut(parts);
  for (const InterfaceVariable& member : block.members) {
    const ir::ValueId alignment = block.heap->members[member.memberIndex]->alignment;
    if (module_.isConstant(alignment) &&
        layoutOf(member.qualifiers).valueOr(LayoutId::Offset, 0) % module_.bitsOf(alignment) != 0) {
      diagnostics.error(member.where, "the offset of '{}' must be a multiple of {}", text(member),
                        module_.bitsOf(alignment));
    }
  }
}

}  // namespace burnish::glsl
