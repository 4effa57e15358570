#include "glsl/front/declare/blocks.h"

#include <algorithm>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/declare/decorations.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

constexpr uint64_t kMostBytes = UINT32_MAX;

// In the order of Packing.
constexpr Decoration kPackings[] = {ir::gl::kStd140, ir::gl::kStd430, ir::gl::kStd140, Decoration::GLSLShared,
                                    Decoration::GLSLPacked};

// The block's struct keeps the members' own types, and another struct has them laid out.
void defineOpenGlBlock(Interface& interface, InterfaceBlock& block, std::span<const ir::Member> laidOut) {
  Module& module = interface.module;
  const std::span<ir::Member> members = module.arena.copy(laidOut);
  const bool isAligned = layoutOf(block.qualifiers).has(LayoutId::Align);
  for (const InterfaceVariable& member : block.members) {
    const Layout& layout = layoutOf(member.qualifiers);
    ir::Member& part = members[member.memberIndex];
    DecorationList decorations;
    for (const ir::Decoration& own : part.decorations) {
      const bool isOfMatrix = own.kind == Decoration::RowMajor || own.kind == Decoration::ColMajor;
      if (!isOfMatrix && own.kind != Decoration::MatrixStride) decorations.add(own.kind, own.literal);
    }
    if (interface.survey.factsOf(member.type).hasMatrix) {
      decorations.add(block.rules.with(layout).rowMajor ? Decoration::RowMajor : Decoration::ColMajor);
    }
    decorations.addIf(isAligned || layout.has(LayoutId::Offset) || layout.has(LayoutId::Align),
                      ir::gl::kExplicitOffset);
    decorateForOpenGl(interface, decorations, member);
    part = {member.type, part.name, decorations.copyTo(module.arena)};
  }
  DecorationList decorations;
  decorations.add(Decoration::Block);
  decorations.add(kPackings[indexOf(block.rules.packing)]);
  const ir::Decorations ofBlock = decorations.copyTo(module.arena);
  module.types.redefineStruct(block.type, {interface.text(block.name), members, ofBlock});
  block.laidOut = module.types.addStruct({interface.text(block.name), laidOut, ofBlock});
}

void layOutBlock(Interface& interface, InterfaceBlock& block) {
  Module& module = interface.module;
  const uint32_t blockAlign = layoutOf(block.qualifiers).valueOr(LayoutId::Align, 1);
  const std::span<ir::Member> members = module.arena.filled<ir::Member>(block.members.size());
  auto* extents = module.arena.allocate<Extent>(block.members.size());
  // The driver lays out a block that is shared or packed. These offsets are a guess.
  const Packing packing = block.rules.packing >= Packing::Shared ? Packing::Std140 : block.rules.packing;
  uint64_t next = 0;
  uint64_t end = 0;
  bool isInOrder = true;
  for (const InterfaceVariable& member : block.members) {
    const Layout& layout = layoutOf(member.qualifiers);
    const LayoutRules rules = {packing, block.rules.with(layout).rowMajor};
    const LaidOutType part = interface.layouts.layOut(member.type, rules);
    uint64_t offset = layout.has(LayoutId::Offset) ? layout[LayoutId::Offset] : next;
    if (layout.has(LayoutId::Offset) && offset % part.alignment != 0) {
      report(interface, member, "the offset of '{}' must be a multiple of {}", part.alignment);
    }
    offset = shader::roundUp(offset, std::max(part.alignment, layout.valueOr(LayoutId::Align, blockAlign)));
    if (offset < next && interface.dialect.isStrict) {
      report(interface, member, "the offset of '{}' lies before the end of the member before it");
      offset = next;
    }
    isInOrder &= offset >= next;
    next = offset + part.size;
    end = std::max(end, next);
    extents[member.memberIndex] = {offset, member.sizing == Sizing::Runtime ? shader::kHugeSize : next, &member};

    DecorationList decorations;
    part.decorate(decorations, offset, rules);
    // Elsewhere nothing can write to it, but a reference may still be the only way to its memory.
    const bool isRestricted = module.types.isPointer(innermostElement(module.types, member.type));
    const uint32_t decorated = member.qualifiers.storage != Storage::Uniform ? Qualifier::Memory
                               : isRestricted                                ? Qualifier::Restrict
                                                                             : 0U;
    decorateMemory(decorations, member.qualifiers.bits & decorated);
    decorations.addIf(block.qualifiers.has(Qualifier::PerTask), Decoration::PerTaskNV);
    decorations.addIf(isRelaxed(interface, member), Decoration::RelaxedPrecision);
    decorateAsSpelled(module, decorations, member.qualifiers);
    members[member.memberIndex] = {part.type, interface.text(member.name), decorations.copyTo(module.arena)};
  }
  if (end > kMostBytes) {
    interface.error(block.where, "the block '{}' is larger than {} bytes", interface.text(block.name), kMostBytes);
  } else if (!isInOrder) {
    reportOverlaps(interface, {extents, block.members.size()});
  }
  block.size = static_cast<uint32_t>(end);
  if (interface.dialect.hasSharedLayout) return defineOpenGlBlock(interface, block, members);
  defineStruct(interface, block, members);
}

}  // namespace

void settleBlock(Interface& interface, InterfaceBlock& block) {
  if (std::exchange(block.hasStruct, true)) return;
  const bool needsIndices =
      block.qualifiers.storage == Storage::Buffer && interface.dialect.isLinkedByDriver && !interface.language.isUnit;
  for (InterfaceVariable& member : block.members) {
    if (needsIndices && member.sizing == Sizing::Implicit && member.indexBound == 0) {
      report(interface, member, "'{}' is not the buffer's last member, so it needs a size");
    }
    settleSize(interface, member);
  }
  if (isLaidOut(block.qualifiers)) return layOutBlock(interface, block);
  if (block.isBuiltIn) return;
  const std::span<ir::Member> members = interface.arena.filled<ir::Member>(block.members.size());
  for (size_t i = 0; i < members.size(); ++i) members[i] = {block.members[i].type, interface.text(block.members[i])};
  defineStruct(interface, block, members);
}

void defineStruct(Interface& interface, InterfaceBlock& block, std::span<const ir::Member> members) {
  const Layout& layout = layoutOf(block.qualifiers);
  block.isBufferBlock = block.qualifiers.storage == Storage::Buffer && !interface.hasStorageBufferClass &&
                        block.reference == TypeId::None && !layout.has(LayoutId::ShaderRecord);
  DecorationList decorations;
  decorations.add(block.isBufferBlock ? Decoration::BufferBlock : Decoration::Block);
  if (layout.has(LayoutId::HitObjectShaderRecord)) decorations.add(Decoration{layout[LayoutId::HitObjectShaderRecord]});
  interface.types.redefineStruct(block.type,
                                 {interface.text(block.name), members, decorations.copyTo(interface.arena)});
}

void decorateMembers(Interface& interface, InterfaceBlock& block) {
  const std::span<ir::Member> members = interface.arena.filled<ir::Member>(block.members.size());
  uint32_t count = 0;
  for (InterfaceVariable& member : block.members) {
    if (block.isBuiltIn && !keepsMember(interface, block, member)) continue;
    DecorationList decorations;
    if (isVarying(block.qualifiers.storage)) decorateVarying(interface, decorations, member);
    decorations.addIf(isRelaxed(interface, member), Decoration::RelaxedPrecision);
    if (interface.dialect.hasOpenGlRules) decorateForOpenGl(interface, decorations, member);
    decorateAsSpelled(interface.module, decorations, member.qualifiers);
    member.memberIndex = count;
    members[count++] = {member.type, interface.text(member.name), decorations.copyTo(interface.arena)};
  }
  defineStruct(interface, block, members.first(count));
}

}  // namespace burnish::glsl
