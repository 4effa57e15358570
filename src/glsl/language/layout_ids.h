#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/language/qualifiers.h"
#include "glsl/language/type_queries.h"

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
  SubroutineType,  // Not written: a position in ir::gl::Source::subroutineTypes.

  // Written as one word, which stands for the value.
  Packing,   // A Packing.
  RowMajor,  // One or zero.
  Format,    // An spv::ImageFormat.
  Primitive,
  PushConstant,
  ShaderRecord,
  HitObjectShaderRecord,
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

  Count,
};

enum class Packing : uint8_t { Std140, Std430, Scalar, Shared, Packed };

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

using LayoutMask = uint64_t;

template <typename... Ids>
constexpr LayoutMask layoutMask(Ids... ids) {
  return ((LayoutMask{1} << indexOf(ids)) | ...);
}

constexpr uint32_t kLocationLimit = 4096;
constexpr uint32_t kOpenGlInvocations = 1024;  // Of a workgroup.
constexpr uint32_t kOpenGlBindings = 256;      // More than drivers have of any kind.
constexpr uint32_t kXfbBuffers = 4;
constexpr uint32_t kMaxPatchVertices = 32;

struct Expr;
struct SpirvQualifier;

// What a declaration's layout(...) lists say. Declarators share it, so only the parser changes it.
struct Layout {
  bool has(LayoutId id) const { return (present & layoutMask(id)) != 0; }
  uint32_t operator[](LayoutId id) const { return values[indexOf(id)]; }
  uint32_t valueOr(LayoutId id, uint32_t otherwise) const { return has(id) ? (*this)[id] : otherwise; }
  void set(LayoutId id, uint32_t value) {
    present |= layoutMask(id);
    values[indexOf(id)] = value;
  }

  LayoutMask present = 0;
  const SpirvQualifier* spirv = nullptr;
  const Expr* heapOffset = nullptr;
  uint32_t values[indexOf(LayoutId::Count)];  // Only those that are present hold anything.
};

// How a type is laid out in memory.
struct LayoutRules {
  LayoutRules with(const Layout& layout) const {
    return {static_cast<Packing>(layout.valueOr(LayoutId::Packing, indexOf(packing))),
            layout.valueOr(LayoutId::RowMajor, rowMajor ? 1 : 0) != 0};
  }

  Packing packing = Packing::Std140;
  bool rowMajor = false;
};

inline constexpr Layout kNoLayout{0, nullptr, nullptr, {}};

inline const Layout& layoutOf(const Qualifiers& qualifiers) {
  return qualifiers.layout != nullptr ? *qualifiers.layout : kNoLayout;
}

inline bool isInHeap(const Qualifiers& qualifiers) {
  return layoutOf(qualifiers).has(LayoutId::DescriptorHeap);
}

// The name that the id was written with.
std::string_view spell(const Layout& layout, LayoutId id);

struct AllowedQualifiers {
  uint32_t bits = 0;
  LayoutMask layout = 0;
};

// Reports the first qualifier that is not allowed on `what`, a phrase such as "a block member".
[[gnu::cold]] void reportQualifier(const InterfaceContext& context, const Qualifiers& qualifiers,
                                   AllowedQualifiers allowed, std::string_view what, SourceRange where);

inline bool fits(const Qualifiers& qualifiers, AllowedQualifiers allowed) {
  return !qualifiers.has(~allowed.bits) && (layoutOf(qualifiers).present & ~allowed.layout) == 0;
}

inline bool allowOnly(const InterfaceContext& context, const Qualifiers& qualifiers, AllowedQualifiers allowed,
                      std::string_view what, SourceRange where) {
  if (fits(qualifiers, allowed)) return true;
  reportQualifier(context, qualifiers, allowed, what, where);
  return false;
}

// Whether the type is an image that is read and written without a sampler, or an array of them.
bool isStorageImage(const ir::Types& types, ir::TypeId type);

// A storage image, or an array of them, with the layout's format put in.
ir::TypeId withImageFormat(const InterfaceContext& context, const Layout& layout, ir::TypeId type, SourceRange where);

// Of a name that `spell` gives.
Availability availabilityOfLayout(std::string_view name);

}  // namespace burnish::glsl
