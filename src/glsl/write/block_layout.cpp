// Finds the layout qualifiers that give a block's members the offsets and strides that they have.
#include "glsl/write/translator.h"

namespace burnish::glsl::write {
namespace {

uint64_t roundedUp(uint64_t bytes, uint64_t alignment) {
  return (bytes + alignment - 1) / alignment * alignment;
}

uint32_t literalOf(const ir::Member& member, Decoration kind) {
  const ir::Decoration* given = findDecoration(member.decorations, kind);
  return given != nullptr ? given->literal : 0;
}

class LayoutCheck {
 public:
  LayoutCheck(const Module& module, bool isStd140) : module_(module), isStd140_(isStd140) {}

  // The members with their qualifiers. Empty if a stride or an offset is not possible under these rules.
  std::span<const ir::Member> describe(const ir::Struct& block) {
    const std::span<ir::Member> members = module_.arena.copy(block.members);
    uint64_t end = 0;
    for (ir::Member& member : members) {
      orders_ = 0;
      const Extent extent = extentOf(member.type, member);
      const uint32_t offset = literalOf(member, Decoration::Offset);
      List<ir::Decoration> decorations(module_.arena);
      decorations.append(member.decorations);
      if (orders_ == kRowMajor) decorations.push({Decoration::RowMajor});
      if (offset != roundedUp(end, extent.alignment)) {
        decorations.push({ir::gl::kExplicitOffset});
        needsOffsets = true;
      }
      if (!fits_ || orders_ == (kRowMajor | kColumnMajor) || offset < end || offset % extent.alignment != 0) return {};
      member.decorations = decorations.span();
      end = offset + extent.size;
    }
    return members;
  }

  bool needsOffsets = false;

 private:
  static constexpr uint32_t kRowMajor = 1;
  static constexpr uint32_t kColumnMajor = 2;

  struct Extent {
    uint64_t alignment;
    uint64_t size;
  };

  Extent repeated(Extent element, uint32_t count, uint32_t stride) {
    const uint64_t alignment = isStd140_ ? std::max<uint64_t>(element.alignment, 16) : element.alignment;
    fits_ &= stride == roundedUp(element.size, alignment);
    return {alignment, uint64_t{stride} * count};
  }

  Extent extentOf(TypeId type, const ir::Member& owner) {
    if (isArray(module_.types, type)) {
      const ir::Type& array = module_.types[type];
      return repeated(extentOf(array.element, owner), array.count, array.stride);
    }
    if (isMatrix(type)) {
      const bool isRowMajor = hasDecoration(owner.decorations, Decoration::RowMajor);
      orders_ |= isRowMajor ? kRowMajor : kColumnMajor;
      const TypeId vector = numericType(scalarOf(type), isRowMajor ? columnsOf(type) : rowsOf(type));
      return repeated(extentOf(vector, owner), isRowMajor ? rowsOf(type) : columnsOf(type),
                      literalOf(owner, Decoration::MatrixStride));
    }
    if (!isStruct(module_.types, type)) {
      const uint64_t bytes = isNumeric(type) ? std::max(bitsOf(scalarOf(type)) / 8, 1U) : sizeof(uint64_t);
      const uint32_t lanes = isNumeric(type) ? rowsOf(type) : 1;
      return {bytes * (lanes == 3 ? 4 : lanes), bytes * lanes};
    }
    Extent whole = {isStd140_ ? 16U : 1U, 0};
    for (const ir::Member& member : module_.types.structOf(type).members) {
      const Extent part = extentOf(member.type, member);
      whole = {std::max(whole.alignment, part.alignment), roundedUp(whole.size, part.alignment)};
      fits_ &= literalOf(member, Decoration::Offset) == whole.size;
      whole.size += part.size;
    }
    return {whole.alignment, roundedUp(whole.size, whole.alignment)};
  }

  const Module& module_;
  bool isStd140_;
  bool fits_ = true;
  uint32_t orders_ = 0;
};

}  // namespace

void describeLayout(Module& module, Dialect& dialect, TypeId block, bool isBuffer) {
  const ir::Struct info = module.types.structOf(block);
  if (hasDecoration(info.decorations, ir::gl::kStd140) || hasDecoration(info.decorations, ir::gl::kStd430)) return;
  if (isBuffer) dialect.need(since(430, 310, Extension::ARB_shader_storage_buffer_object), "a buffer block");
  for (const bool mayHaveOffsets : {false, true}) {
    for (const bool isStd140 : {!isBuffer, true}) {
      LayoutCheck check(module, isStd140);
      const std::span<const ir::Member> members = check.describe(info);
      if (members.empty() || check.needsOffsets != mayHaveOffsets) continue;
      if (mayHaveOffsets) dialect.need(since(440, kNever, Extension::ARB_enhanced_layouts), "a member's 'offset'");
      List<ir::Decoration> decorations(module.arena);
      decorations.append(info.decorations);
      decorations.push({isStd140 ? ir::gl::kStd140 : ir::gl::kStd430});
      return module.types.redefineStruct(block, {info.name, members, decorations.span()});
    }
  }
  dialect.refuse(format(module.arena, "the memory layout of '{}'", info.name));
}

}  // namespace burnish::glsl::write
