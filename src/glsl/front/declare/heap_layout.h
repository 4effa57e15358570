#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/memory_layout.h"

// Where things lie in the blocks of GL_EXT_structured_descriptor_heap. Only the driver knows the size of a descriptor,
// so every number here is a uint that is constant or specialized.
namespace burnish::glsl {

struct HeapExtent {
  // Whether it is one descriptor, or plain data of a known size. Nothing else is loaded as a whole.
  bool isLeaf() const { return element == nullptr && members.empty(); }

  ValueId size = ValueId::None;
  ValueId alignment = ValueId::None;
  ValueId stride = ValueId::None;  // Of an array.
  const HeapExtent* element = nullptr;
  std::span<const HeapExtent* const> members;
  std::span<const ValueId> offsets;
  TypeId pointer = TypeId::None;  // Of a leaf: to the descriptor, to its block, or to a struct around the data.
  bool isData = false;
};

struct HeapMember {
  TypeId type = TypeId::None;
  bool rowMajor = false;
  uint32_t descriptorSize = 0;     // Zero leaves it to the driver.
  ValueId offset = ValueId::None;  // None to follow the member before.
};

class HeapLayouts {
 public:
  HeapLayouts(Module& module, MemoryLayouts& plain) : module_(module), plain_(plain) {}

  const HeapExtent& layOut(std::span<const HeapMember> members);
  // The variable whose elements, indexed by bytes, are leaves of this kind.
  ValueId viewOf(Storage heap, const HeapExtent& leaf);
  // Whether the type has a descriptor that this heap cannot hold.
  bool holdsForeign(Storage heap, TypeId type);

 private:
  struct Known {
    const HeapExtent* byMajor[2] = {};
    ValueId views[2] = {};  // Of a pointer type: in the heaps of resources and of samplers.
    bool fits[2] = {};
  };

  Known& knownOf(TypeId type);
  const HeapExtent& extentOf(const HeapMember& member);
  HeapExtent measure(const HeapMember& member);
  HeapExtent measureData(const HeapMember& member);
  HeapExtent measureDescriptor(const HeapMember& member);
  ValueId compute(Op op, ValueId a, ValueId b);
  ValueId aligned(ValueId offset, ValueId alignment);

  Module& module_;
  MemoryLayouts& plain_;
  List<Known> known_{module_.arena};  // By type.
};

}  // namespace burnish::glsl
