// Finds the layout qualifiers that give a block's members the offsets and strides that they have.
#include "glsl/write/passes.h"
#include "ir/opengl.h"
#include "shader/packing.h"

namespace burnish::glsl::write {
namespace {

class LayoutCheck {
 public:
  LayoutCheck(const Module& module, bool isStd140)
      : module_(module), packing_(isStd140 ? shader::Packing::Std140 : shader::Packing::Std430) {}

  // The members with their qualifiers. Empty if a stride or an offset is not possible under these rules.
  std::span<const ir::Member> describe(const ir::Struct& block) {
    const std::span<ir::Member> members = module_.arena.copy(block.members);
    uint64_t end = 0;
    for (ir::Member& member : members) {
      orders_ = 0;
      const shader::Footprint extent = extentOf(member.type, member);
      const uint32_t offset = decorationOr(member.decorations, Decoration::Offset, 0);
      List<ir::Decoration> decorations(module_.arena);
      decorations.append(member.decorations);
      if (orders_ == kRowMajor) decorations.push({Decoration::RowMajor});
      if (offset != shader::roundUp(end, extent.alignment)) {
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

  shader::Footprint withStride(shader::Footprint footprint, uint32_t stride) {
    fits_ &= stride == footprint.stride;
    return footprint;
  }

  shader::Footprint extentOf(TypeId type, const ir::Member& owner) {
    if (isArray(module_.types, type)) {
      const ir::Type& array = module_.types[type];
      return withStride(shader::arrayFootprint(extentOf(array.element, owner), array.count, packing_), array.stride);
    }
    if (isMatrix(type)) {
      const bool isRowMajor = hasDecoration(owner.decorations, Decoration::RowMajor);
      orders_ |= isRowMajor ? kRowMajor : kColumnMajor;
      return withStride(shader::numericFootprint(type, packing_, isRowMajor),
                        decorationOr(owner.decorations, Decoration::MatrixStride, 0));
    }
    if (isNumeric(type)) return shader::numericFootprint(type, packing_);
    if (!isStruct(module_.types, type)) return shader::kReferenceFootprint;
    shader::StructPacker packer(packing_);
    for (const ir::Member& member : module_.types.structOf(type).members) {
      const uint64_t offset = packer.place(extentOf(member.type, member));
      fits_ &= decorationOr(member.decorations, Decoration::Offset, 0) == offset;
    }
    return packer.footprint();
  }

  const Module& module_;
  shader::Packing packing_;
  bool fits_ = true;
  uint32_t orders_ = 0;
};

}  // namespace

void describeLayout(Module& module, OutputDialect& dialect, TypeId block, bool isBuffer) {
  const ir::Struct info = module.types.structOf(block);
  if (hasDecoration(info.decorations, ir::gl::kStd140) || hasDecoration(info.decorations, ir::gl::kStd430)) return;
  if (isBuffer) dialect.need(since(430, 310, Extension::ARB_shader_storage_buffer_object), "a buffer block");
  for (const bool mayHaveOffsets : {false, true}) {
    for (const bool isStd140 : {!isBuffer, true}) {
      LayoutCheck check(module, isStd140);
      const std::span<const ir::Member> members = check.describe(info);
      if (members.empty() || check.needsOffsets != mayHaveOffsets) continue;
      if (mayHaveOffsets) dialect.need(since(440, kNever, Extension::ARB_enhanced_layouts), "a member's 'offset'");
      const ir::Decoration packing = {isStd140 ? ir::gl::kStd140 : ir::gl::kStd430};
      return module.types.redefineStruct(block,
                                         {info.name, members, joined(module.arena, info.decorations, {packing})});
    }
  }
  dialect.refuse(format(module.arena, "the memory layout of '{}'", info.name));
}

}  // namespace burnish::glsl::write
