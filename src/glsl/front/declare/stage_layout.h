#pragma once

#include <cstdint>

#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

// What `layout(...) in;` and `layout(...) out;` say of the whole stage, and the execution modes that follow.
class StageLayout {
 public:
  static constexpr LayoutMask kOfInputs = layoutMask(
      LayoutId::LocalSizeX, LayoutId::LocalSizeY, LayoutId::LocalSizeZ, LayoutId::LocalSizeXId, LayoutId::LocalSizeYId,
      LayoutId::LocalSizeZId, LayoutId::Invocations, LayoutId::Primitive, LayoutId::Spacing, LayoutId::Winding,
      LayoutId::PointMode, LayoutId::EarlyFragmentTests, LayoutId::PostDepthCoverage, LayoutId::Interlock,
      LayoutId::ViewCount, LayoutId::VariableGroupSize, LayoutId::InnerCoverage, LayoutId::QuadDerivatives,
      LayoutId::FullQuads, LayoutId::DerivativeQuads, LayoutId::DerivativeLinear, LayoutId::NonCoherentColor,
      LayoutId::NonCoherentDepth, LayoutId::NonCoherentStencil, LayoutId::NonCoherentTile, LayoutId::EarlyAndLateTests,
      LayoutId::TileRateX, LayoutId::TileRateY, LayoutId::TileRateZ);
  static constexpr LayoutMask kOfStencil = layoutMask(LayoutId::FrontStencil, LayoutId::BackStencil);
  static constexpr LayoutMask kOfOutputs =
      layoutMask(LayoutId::Vertices, LayoutId::MaxVertices, LayoutId::MaxPrimitives, LayoutId::Primitive) | kOfStencil;

  explicit StageLayout(const FrontContext& context) : context_(context) {}

  // Takes the ids of `which` from the layout. They may be repeated, but not changed.
  // Returns whether any is new.
  bool declare(Storage storage, const Layout& layout, LayoutMask which, SourceRange where);

  // Takes in what another unit of the stage declares.
  void absorb(const StageLayout& other);

  // The size of the arrays that have one element a vertex or primitive. Zero while it is not declared.
  uint32_t arraySize(const Qualifiers& qualifiers) const;
  // Zero while it is not declared.
  uint32_t verticesOfMeshPrimitive() const;
  // For a geometry shader that passes its inputs through, and so gives the primitive that it takes.
  void copyInputPrimitive(SourceRange end);
  // Such arrays must agree even before the stage says how many vertices there are.
  void checkVertexCount(const InterfaceVariable& variable);
  // The value of gl_WorkGroupSize: a uvec3 that is constant or specialized.
  ValueId workgroupSize(SourceRange where);
  // Reports a built-in array of indices that is not for the primitive that a mesh shader makes.
  void checkMeshIndices(BuiltIn builtIn, std::string_view name, SourceRange where) const;

  // Does nothing if the module has the mode already.
  void addMode(spv::ExecutionMode mode, Literals literals = {});
  void finish(SourceRange end);

 private:
  void checkValue(Storage storage, const Layout& layout, LayoutId id, SourceRange where) const;
  ValueId workgroupAxis(uint32_t axis);
  uint32_t needed(Storage storage, LayoutId id, const char* example, SourceRange end) const;
  void addPrimitiveMode(Storage storage, const char* example, SourceRange end);
  void addModesOfStage(SourceRange end);
  void finishWorkgroup();
  void checkOpenGlModes(SourceRange end) const;
  void finishDerivativeGroups(SourceRange end);

  const FrontContext& context_;
  Layout inputs_;
  Layout outputs_;
  uint32_t vertexCounts_[2] = {};  // Of the inputs and the outputs.
  SourceRange where_;              // Of the last declaration.
  ValueId axes_[3] = {};           // Of the workgroup's size, once they have been asked for.
};

}  // namespace burnish::glsl
