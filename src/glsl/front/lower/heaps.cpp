// Paths into the blocks of a heap. They add up an offset until they reach a descriptor or plain data.

#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/conversions.h"

namespace burnish::glsl {

void Lowerer::startInHeap(InterfaceVariable& variable, Place& place) {
  const InterfaceBlock& block = variable.parent != nullptr ? *variable.parent : *variable.block;
  const Expr* offset = layoutOf(block.qualifiers).heapOffset;
  place = {.root = offset != nullptr ? value(*offset) : module_.uintConstant(0),
           .heap = block.qualifiers.storage,
           .extent = block.heap};
  if (variable.parent != nullptr) stepToHeapMember(place, variable.memberIndex, &variable);
}

void Lowerer::stepToHeapMember(Place& place, uint32_t index, const InterfaceVariable* member) {
  // Those of an image are for its texels.
  if (member != nullptr && !isStorageImage(types_, member->type)) {
    place.flags = member->accessFlags();
    place.qualifiers = member->qualifiers.bits & Qualifier::Memory;
  }
  advanceInHeap(place, place.extent->offsets[index], *place.extent->members[index]);
}

void Lowerer::stepToHeapElement(Place& place, ValueId index) {
  if (const TypeId type = module_.typeOf(index); type != TypeId::Uint) {
    index = emitConversion({interface_, code_}, {index, type}, TypeId::Uint);
  }
  advanceInHeap(place, code_.emit(Op::IMul, TypeId::Uint, {index, place.extent->stride}), *place.extent->element);
}

void Lowerer::advanceInHeap(Place& place, ValueId bytes, const HeapExtent& extent) {
  const ValueId zero = module_.uintConstant(0);
  if (bytes != zero) place.root = place.root == zero ? bytes : code_.emit(Op::IAdd, TypeId::Uint, {place.root, bytes});
  place.extent = &extent;
  if (!extent.isLeaf()) return;
  const Place reached = place;
  startAtPointer(interface_.heaps.viewOf(reached.heap, extent), place);
  step(place, reached.root);
  if (extent.isData) step(place, module_.intConstant(0));
  place.flags = reached.flags;
  place.qualifiers = reached.qualifiers;
}

}  // namespace burnish::glsl
