#include "glsl/front/declare/heap_layout.h"

#include <algorithm>

namespace burnish::glsl {

HeapLayouts::Known& HeapLayouts::knownOf(TypeId type) {
  if (indexOf(type) >= known_.size()) known_.resize(indexOf(type) + 1);
  return known_[indexOf(type)];
}

ValueId HeapLayouts::compute(Op op, ValueId a, ValueId b) {
  if (op == Op::IAdd && a == module_.uintConstant(0)) return b;
  return ir::Builder(module_).emit(op, op == Op::UGreaterThan ? TypeId::Bool : TypeId::Uint, {a, b});
}

ValueId HeapLayouts::aligned(ValueId offset, ValueId alignment) {
  if (offset == module_.uintConstant(0) || offset == alignment) return offset;
  const ValueId last = compute(Op::IAdd, offset, compute(Op::ISub, alignment, module_.uintConstant(1)));
  return compute(Op::ISub, last, compute(Op::UMod, last, alignment));
}

const HeapExtent& HeapLayouts::layOut(std::span<const HeapMember> members) {
  const std::span<const HeapExtent*> parts = module_.arena.filled<const HeapExtent*>(members.size());
  const std::span<ValueId> offsets = module_.arena.filled<ValueId>(members.size());
  ValueId next = module_.uintConstant(0);
  ValueId alignment = ValueId::None;
  for (size_t i = 0; i < members.size(); ++i) {
    const HeapExtent& part = *(parts[i] = &extentOf(members[i]));
    offsets[i] = members[i].offset != ValueId::None ? members[i].offset : aligned(next, part.alignment);
    next = compute(Op::IAdd, offsets[i], part.size);
    if (i == 0 || alignment == part.alignment) {
      alignment = part.alignment;
    } else {
      const ValueId isGreater = compute(Op::UGreaterThan, part.alignment, alignment);
      alignment = ir::Builder(module_).emit(Op::Select, TypeId::Uint, {isGreater, part.alignment, alignment});
    }
  }
  return *module_.arena.make<HeapExtent>(
      HeapExtent{.size = aligned(next, alignment), .alignment = alignment, .members = parts, .offsets = offsets});
}

const HeapExtent& HeapLayouts::extentOf(const HeapMember& member) {
  if (member.descriptorSize != 0) return *module_.arena.make<HeapExtent>(measure(member));
  const size_t major = member.rowMajor ? 1 : 0;
  if (const HeapExtent* known = knownOf(member.type).byMajor[major]) return *known;
  const HeapExtent* extent = module_.arena.make<HeapExtent>(measure(member));
  return *(knownOf(member.type).byMajor[major] = extent);
}

HeapExtent HeapLayouts::measure(const HeapMember& member) {
  const ir::Types& types = module_.types;
  const bool isOpenEnded = isUnsized(types, member.type);
  if (!types.holdsOpaque(member.type) && !isOpenEnded) return measureData(member);
  if (isArray(types, member.type)) {
    const ir::Type& array = types[member.type];
    const HeapExtent& element = extentOf({array.element, member.rowMajor, member.descriptorSize});
    const ValueId stride = element.isData ? aligned(element.size, element.alignment) : element.size;
    const ValueId length = array.count != 0 || isOpenEnded ? module_.uintConstant(array.count) : array.length;
    return {.size = compute(Op::IMul, stride, length),
            .alignment = element.alignment,
            .stride = stride,
            .element = &element};
  }
  if (types.kindOf(member.type) != TypeKind::Struct) return measureDescriptor(member);
  List<HeapMember> members(module_.arena);
  for (const ir::Member& inner : types.structOf(member.type).members) members.push({inner.type, member.rowMajor});
  return layOut(members.span());
}

// A struct around the data carries the layout of a matrix.
HeapExtent HeapLayouts::measureData(const HeapMember& member) {
  const LayoutRules rules = {Packing::Scalar, member.rowMajor};
  const LaidOutType data = plain_.layOut(member.type, rules);
  DecorationList decorations;
  data.decorate(decorations, 0, rules);
  const ir::Member* only = module_.arena.make<ir::Member>(data.type, "", decorations.copyTo(module_.arena));
  const TypeId holder = module_.types.addStruct({.members = {only, 1}});
  return {.size = module_.uintConstant(static_cast<uint32_t>(data.size)),
          .alignment = module_.uintConstant(data.alignment),
          .pointer = module_.types.pointer(StorageClass::UniformConstant, holder),
          .isData = true};
}

HeapExtent HeapLayouts::measureDescriptor(const HeapMember& member) {
  TypeId descriptor = member.type;
  TypeId pointer = module_.types.pointer(StorageClass::UniformConstant, descriptor);
  if (module_.types[descriptor].declaration == Op::TypeBufferEXT) {
    const std::span<const ValueId> parameters = module_.parametersOf(descriptor);
    pointer = module_.types.pointer(static_cast<StorageClass>(module_[parameters[0]].literal(0)),
                                    module_.typeOf(parameters[1]));
    descriptor = module_.parameterizedType(Op::TypeBufferEXT, TypeId::None, {parameters[0]}, true);
  }
  const ValueId size = member.descriptorSize != 0 ? module_.uintConstant(member.descriptorSize)
                                                  : module_.specOperation(Op::ConstantSizeOfEXT, TypeId::Uint,
                                                                          {module_.typeOperand(descriptor)});
  return {.size = size, .alignment = size, .pointer = pointer};
}

ValueId HeapLayouts::viewOf(Storage heap, const HeapExtent& leaf) {
  static constexpr ir::Decoration kDecorations[2][2] = {
      {{Decoration::BuiltIn, indexOf(BuiltIn::ResourceHeapEXT)}, {Decoration::Offset, 0}},
      {{Decoration::BuiltIn, indexOf(BuiltIn::SamplerHeapEXT)}, {Decoration::Offset, 0}}};
  const size_t which = heap == Storage::SamplerHeap ? 1 : 0;
  ValueId& view = knownOf(leaf.pointer).views[which];
  if (view != ValueId::None) return view;
  ir::Types& types = module_.types;
  const TypeId all = types.runtimeArray(types.pointeeOf(leaf.pointer));
  return view =
             module_.addGlobal(types.pointer(types.storageOf(leaf.pointer), all), {.decorations = kDecorations[which]});
}

bool HeapLayouts::holdsForeign(Storage heap, TypeId type) {
  const ir::Types& types = module_.types;
  const size_t which = heap == Storage::SamplerHeap ? 1 : 0;
  type = innermostElement(types, type);
  if (!types.holdsOpaque(type) || knownOf(type).fits[which]) return false;
  const ir::Type& info = types[type];
  if (info.kind == TypeKind::Struct) {
    const auto isForeign = [&](const ir::Member& member) { return holdsForeign(heap, member.type); };
    knownOf(type).fits[which] = std::ranges::none_of(info.structure->members, isForeign);
    return !knownOf(type).fits[which];
  }
  if (heap == Storage::SamplerHeap) return info.kind != TypeKind::Sampler;
  if (info.kind == TypeKind::Image) {
    return info.image.dim == spv::Dim::SubpassData || info.image.dim == spv::Dim::TileImageDataEXT;
  }
  return info.declaration != Op::TypeBufferEXT && info.declaration != Op::TypeAccelerationStructureKHR;
}

}  // namespace burnish::glsl
