#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "opt/common.h"
#include "shader/locations.h"
#include "shader/variables.h"

// The inputs or the outputs that one stage declares, taken apart into scalars and vectors, and the code that uses them.
namespace burnish::link::varyings {

constexpr uint32_t kNone = ~0U;
using shader::kComponents;
constexpr uint32_t kMostDimensions = 4;  // A variable with more is not taken apart.

// The qualifiers that can stand on a variable or on a member.
using Traits = uint16_t;
struct Trait {
  enum : Traits {
    Flat = 1 << 0,
    NoPerspective = 1 << 1,
    Centroid = 1 << 2,
    Sample = 1 << 3,
    Patch = 1 << 4,
    PerPrimitive = 1 << 5,
    PerVertex = 1 << 6,
    Invariant = 1 << 7,
    Relaxed = 1 << 8,
    Interpolation = Flat | NoPerspective | Centroid | Sample,
  };
};

struct TraitDecoration {
  Traits trait;
  Decoration decoration;
};

constexpr TraitDecoration kTraitDecorations[] = {
    {Trait::Flat, Decoration::Flat},
    {Trait::NoPerspective, Decoration::NoPerspective},
    {Trait::Centroid, Decoration::Centroid},
    {Trait::Sample, Decoration::Sample},
    {Trait::Patch, Decoration::Patch},
    {Trait::PerPrimitive, Decoration::PerPrimitiveEXT},
    {Trait::PerVertex, Decoration::PerVertexKHR},
    {Trait::Invariant, Decoration::Invariant},
    {Trait::Relaxed, Decoration::RelaxedPrecision},
};

// A scalar or vector within a variable. Its dimensions are the arrays and the matrix around it, outermost first,
// without the array that has an element for each vertex.
struct Leaf {
  uint32_t varying = 0;
  TypeId type = TypeId::None;
  TypeId field = TypeId::None;  // The type of its outermost dimension, or its own. Stages match field by field.
  bool startsField = false;
  Traits traits = 0;
  uint32_t location = 0;
  uint32_t component = 0;
  uint32_t dimensions = 0;
  uint32_t index[kMostDimensions] = {};
  uint32_t stride[kMostDimensions] = {};  // In leaves.
  uint32_t partner = kNone;               // The leaf on the other side.

  uint32_t lanes() const { return rowsOf(type); }
  uint32_t allLanes() const { return (1U << lanes()) - 1; }
  uint32_t laneWidth() const { return shader::componentsOfLane(type); }
  uint32_t locations() const { return shader::locationsOfNumeric(type); }
};

struct Varying {
  ValueId variable = ValueId::None;
  TypeId type = TypeId::None;        // For one vertex.
  ValueId vertices = ValueId::None;  // The length of the array around `type`, if there is one.
  uint32_t firstLeaf = 0;
  uint32_t leafCount = 0;
  bool hasLocation = false;
  bool hasMemberLocations = false;
  bool isRead = false;  // By its own stage, as are the next.
  bool isWritten = false;
  bool isWrittenAtRunTimeIndex = false;
  bool isOpaque = false;     // Some access is not followed down to the leaves.
  bool lacksLeaves = false;  // It is too large, or of a size that is not known.
  // Each is a reason or null. A required variable stays as it is, a fixed one does if any of it is needed, and a whole
  // one may also move.
  const char* required = nullptr;
  const char* fixed = nullptr;
  const char* whole = nullptr;
};

// A Load, a Store or an InterpolateAt.
struct Access {
  ValueId inst;
  ValueId previous;  // The instruction that it follows.
  uint32_t varying;
  uint32_t run;  // Equal for accesses with no branch, call, barrier or EmitVertex between them.
};

// A use of what a Load of a matrix, array or struct gave.
struct AggregateUse {
  ValueId load;
  ValueId user;
};

// What a pointer names. `leaf` is its first leaf when every index that is known only at run time is zero.
struct Place {
  TypeId type = TypeId::None;
  uint32_t leaf = 0;
  uint32_t dimensions = 0;
  ValueId vertex = ValueId::None;
  ValueId indices[kMostDimensions] = {};  // None for a constant.
  uint32_t lengths[kMostDimensions] = {};
  ValueId lane = ValueId::None;  // Picks a lane of `type`.
};

class Side {
 public:
  Side(Module& module, StorageClass storage);

  Stage stage() const { return module.entry.stage; }
  // Among the invocations of a patch or workgroup.
  bool areOutputsShared() const { return stage() == Stage::TessControl || stage() == Stage::Mesh; }
  std::span<Leaf> leavesOf(const Varying& varying) { return leaves.span(varying.firstLeaf).first(varying.leafCount); }
  const Varying& ownerOf(uint32_t leaf) const { return varyings[leaves[leaf].varying]; }
  // kNone for a pointer into anything else.
  uint32_t varyingOf(ValueId pointer) const { return positions_.get(rootOf(module, pointer)) - 1; }

  bool isLeaf(TypeId type) const { return isVector(type) || module.types.partCount(type) == 0; }
  // At most as many as a side can hold.
  uint32_t leafCount(TypeId type) const;
  // Not for an opaque variable.
  Place placeOf(ValueId pointer) const;
  Place partOf(Place place, uint32_t index) const;

  // As in the source: `light`, `light.colour[2]`. An index in `wildDimensions` is left out.
  std::string_view nameOf(const Varying& varying) const;
  std::string_view nameOf(uint32_t leaf, uint32_t wildDimensions = 0) const;
  // `in vec3 normal[]`, with the members of a struct or block.
  std::string_view declarationOf(const Varying& varying) const;

  uint32_t countLocations() const;

  // Those for whose position `isDropped` holds are no longer written if nothing uses them.
  template <typename IsDropped>
  void dropRoots(const IsDropped& isDropped) {
    const auto goes = [&](ValueId root) { return varyingOf(root) != kNone && isDropped(varyingOf(root)); };
    const ValueId* end = std::remove_if(module.roots.begin(), module.roots.end(), goes);
    module.roots.truncate(static_cast<uint32_t>(end - module.roots.begin()));
  }

  Module& module;
  StorageClass storage;
  List<Varying> varyings{module.arena};
  List<Leaf> leaves{module.arena};
  List<Access> accesses{module.arena};
  List<AggregateUse> aggregateUses{module.arena};
  std::span<const FunctionId> functions;
  // Why nothing on this side may change, or null.
  const char* frozen = nullptr;
  // Whether the leaves that it has are where they seem to be, as they may be on a frozen side too.
  bool canBeMatched = true;
  // The entry function has every store and one Return, so the optimizer can gather the stores to a variable there.
  bool storesAreGathered = true;

 private:
  void scanRegion(ValueId region, bool inEntry);
  void noteOperand(ValueId user, ValueId previous, uint32_t position, bool inEntry);
  void noteAccess(const Access& access);
  void keepSmallTypesWhole();
  uint32_t declare(ValueId variable);
  void addLeaves(Varying& varying, TypeId type, Leaf& next);
  void addMembers(Varying& varying, TypeId type, Leaf& next);
  void addElements(Varying& varying, TypeId type, Leaf& next);
  void applyDecorations(Varying& varying, ir::Decorations decorations, Leaf& next);

  ValueMap<uint32_t> positions_{module};  // In `varyings`, from one.
  uint32_t run_ = 0;
  uint32_t returns_ = 0;
  uint32_t computedScalars_ = 0;  // One bit for each Scalar that the code does more with than move and convert.
};

ir::Decorations withoutPrecision(Arena& arena, ir::Decorations decorations);

}  // namespace burnish::link::varyings
