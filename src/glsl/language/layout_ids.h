#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "glsl/language/language.h"
#include "shader/packing.h"
#include "support/closest_name.h"

namespace burnish::glsl {

enum class LayoutId : uint8_t {
  // Written with a number.
  Location,
  Component,
  Index,
  Binding,
  Set,
  Offset,
  Align,
  InputAttachmentIndex,
  ConstantId,
  XfbBuffer,
  XfbOffset,
  XfbStride,
  Stream,
  BufferReferenceAlign,
  DescriptorStride,
  DescriptorSize,
  HeapOffset,  // The value is Layout::heapOffset.
  LocalSizeX,
  LocalSizeY,
  LocalSizeZ,
  LocalSizeXId,
  LocalSizeYId,
  LocalSizeZId,
  Vertices,
  MaxVertices,
  MaxPrimitives,
  Invocations,
  ViewCount,
  SecondaryViewOffset,
  Bank,
  MemberOffset,
  TileRateX,
  TileRateY,
  TileRateZ,
  SubroutineType,  // Not written: a position in ir::gl::Source::subroutineTypes.

  // Written as one word, which stands for the value.
  Packing,   // A Packing.
  RowMajor,  // One or zero.
  Format,    // An spv::ImageFormat.
  Primitive,
  PushConstant,
  ShaderRecord,
  HitObjectShaderRecord,  // An spv::Decoration.
  BufferReference,
  OriginUpperLeft,
  PrimitiveCulling,
  PixelCenterInteger,
  NonCoherent,
  Blending,  // One bit an equation.
  VariableGroupSize,
  InnerCoverage,
  DescriptorHeap,
  BufferType,
  ViewportRelative,
  Passthrough,
  OverrideCoverage,
  TileAttachment,

  // The same, and the value is an spv::ExecutionMode.
  Spacing,
  Winding,
  PointMode,
  Depth,
  EarlyFragmentTests,
  PostDepthCoverage,
  Interlock,
  QuadDerivatives,
  FullQuads,
  DerivativeQuads,
  DerivativeLinear,
  NonCoherentColor,
  NonCoherentDepth,
  NonCoherentStencil,
  NonCoherentTile,
  EarlyAndLateTests,
  FrontStencil,
  BackStencil,

  Count,
};

using shader::Packing;

enum class Primitive : uint8_t {
  Points,
  Lines,
  LinesAdjacency,
  Triangles,
  TrianglesAdjacency,
  LineStrip,
  TriangleStrip,
  Quads,
  Isolines,
};

// One bit for each LayoutId, which one word is too short for.
struct LayoutMask {
  constexpr LayoutMask(uint64_t lowBits = 0, uint64_t highBits = 0)
      : low(lowBits), high(highBits) {}  // NOLINT(*-explicit-*)

  friend constexpr bool operator==(LayoutMask, LayoutMask) = default;
  friend constexpr LayoutMask operator&(LayoutMask a, LayoutMask b) { return {a.low & b.low, a.high & b.high}; }
  friend constexpr LayoutMask operator|(LayoutMask a, LayoutMask b) { return {a.low | b.low, a.high | b.high}; }
  friend constexpr LayoutMask operator-(LayoutMask a, uint64_t b) { return {a.low - b, a.high - (a.low < b ? 1 : 0)}; }
  constexpr LayoutMask operator~() const { return {~low, ~high}; }
  constexpr LayoutMask& operator&=(LayoutMask other) { return *this = *this & other; }
  constexpr LayoutMask& operator|=(LayoutMask other) { return *this = *this | other; }

  uint64_t low;
  uint64_t high;
};

template <typename... Ids>
constexpr LayoutMask layoutMask(Ids... ids) {
  const auto one = [](uint32_t bit) {
    return bit < 64 ? LayoutMask(uint64_t{1} << bit) : LayoutMask(0, uint64_t{1} << (bit - 64));
  };
  return (one(indexOf(ids)) | ...);
}

// Of a mask that is not empty.
constexpr LayoutId firstOf(LayoutMask ids) {
  return static_cast<LayoutId>(ids.low != 0 ? std::countr_zero(ids.low) : 64 + std::countr_zero(ids.high));
}

constexpr uint32_t kLocationLimit = 4096;
constexpr uint32_t kOpenGlInvocations = 1024;  // Of a workgroup.
constexpr uint32_t kOpenGlBindings = 256;      // More than drivers have of any kind.
constexpr uint32_t kXfbBuffers = 4;
constexpr uint32_t kMaxPatchVertices = 32;

struct LayoutRow {
  enum class Takes : uint8_t { Nothing, Number, Positive, PowerOfTwo, Refused };

  LayoutId id = LayoutId::Count;
  Takes takes = Takes::Nothing;
  uint32_t value = 0;  // What the word stands for, or the highest number.
  Availability availability;
};

// Null if no version has the name. Follow with Language::requireName.
const LayoutRow* findLayoutRow(HashedName name, const Language& language, Arena& arena);
// For "did you mean".
void offerLayoutNames(ClosestName& closest);

// The name of an id, or the word that gives it this value. Empty if there is none.
std::string_view spellLayout(LayoutId id, uint32_t value);
// Of such a name.
Availability availabilityOfLayout(std::string_view name);

}  // namespace burnish::glsl
