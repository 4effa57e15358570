#pragma once

#include "shader/sizes.h"

// The rules by which values lie in a buffer. Callers walk their own types, and ask here at each step.
namespace burnish::shader {

// The driver lays out a block that is shared or packed.
enum class Packing : uint8_t { Std140, Std430, Scalar, Shared, Packed };

struct Footprint {
  uint64_t size = 0;  // At most kHugeSize.
  uint32_t alignment = 1;
  uint32_t stride = 0;  // Between the elements of an array, or the vectors of a matrix.
};

constexpr Footprint kReferenceFootprint = {sizeof(uint64_t), sizeof(uint64_t)};

constexpr uint32_t aggregateAlignment(uint32_t ofParts, Packing packing) {
  return packing == Packing::Std140 ? std::max(ofParts, 16U) : ofParts;
}

// A scalar is a vector of one lane.
constexpr Footprint vectorFootprint(uint32_t scalarSize, uint32_t lanes, Packing packing) {
  const uint32_t alignedLanes = packing == Packing::Scalar ? 1 : lanes > 2 ? 4 : lanes;
  return {uint64_t{scalarSize} * lanes, scalarSize * alignedLanes};
}

constexpr Footprint arrayFootprint(Footprint element, uint32_t count, Packing packing) {
  const uint32_t alignment = aggregateAlignment(element.alignment, packing);
  const uint64_t stride = roundUp(element.size, alignment);
  const uint64_t unpadded = packing == Packing::Scalar ? stride - element.size : 0;
  return {saturatingProduct(stride, count) - unpadded, alignment, static_cast<uint32_t>(stride)};
}

// A matrix lies as an array of its columns, or of its rows.
constexpr Footprint numericFootprint(TypeId type, Packing packing, bool isRowMajor = false) {
  const uint32_t rows = ir::rowsOf(type);
  const uint32_t columns = ir::columnsOf(type);
  if (columns == 1) return vectorFootprint(scalarSizeOf(type), rows, packing);
  const Footprint vector = vectorFootprint(scalarSizeOf(type), isRowMajor ? columns : rows, packing);
  return arrayFootprint(vector, isRowMajor ? rows : columns, packing);
}

// Places the members of a struct one after another.
class StructPacker {
 public:
  explicit StructPacker(Packing packing, uint64_t start = 0) : packing_(packing), end_(start) {}

  // Returns the member's offset.
  uint64_t place(Footprint member) {
    const uint64_t offset = roundUp(end_, member.alignment);
    end_ = std::min(offset + member.size, kHugeSize);
    alignment_ = std::max(alignment_, member.alignment);
    return offset;
  }

  Footprint footprint() const {
    const uint32_t alignment = aggregateAlignment(alignment_, packing_);
    return {packing_ == Packing::Scalar ? end_ : roundUp(end_, alignment), alignment};
  }

 private:
  Packing packing_;
  uint64_t end_;
  uint32_t alignment_ = 1;
};

}  // namespace burnish::shader
