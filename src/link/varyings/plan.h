#pragma once

#include "link/link.h"
#include "link/varyings/traffic.h"

// What becomes of the varyings between two stages. plan.cpp decides what stays, and packing.cpp where it goes.
namespace burnish::link::varyings {

// In rising order of restraint.
enum class Treatment : uint8_t {
  Rebuilt,  // The variable goes. New ones hold what remains of it, if anything does.
  Whole,    // It stays, perhaps at another location.
  Pinned,
};

struct VariablePlan {
  Treatment treatment = Treatment::Rebuilt;
  const char* why = nullptr;  // Why it may not be rebuilt.
  bool isIntact = false;      // It may be, but all of it is needed.
  uint32_t shift = 0;         // Is added to its location.
};

struct LanePlan {
  Fate fate = Fate::Removed;  // Never Moved.
  bool isWritten = false;
  bool isReadBack = false;
  bool hasBits = false;
  uint64_t bits = 0;        // Folded.
  uint32_t target = kNone;  // Kept and Merged: the new variable, and its lane.
  uint32_t lane = 0;
  const LanePlan* original = nullptr;  // Merged.
};

// The leaves that one scalar or vector, or one array of them, will hold: those that differ only in the dimensions that
// are indexed at run time.
struct Piece {
  uint32_t leaf = 0;  // The first.
  uint32_t indexedDimensions = 0;
  uint32_t lengths[kMostDimensions] = {};  // Of those, without the end that nothing needs.
  Traits ofOutput = 0;
  Traits ofInput = 0;
  LanePlan lanes[ir::kMaxLanes];

  // Whether an element of the piece is within `lengths`.
  bool holds(const Leaf& element) const;
  uint32_t elementCount() const;
};

// A new pair of variables. `pieces[0]` gives the traits and the dimensions.
struct NewVarying {
  Scalar scalar = Scalar::Void;
  uint32_t lanes = 0;
  uint32_t location = 0;
  uint32_t component = 0;
  uint32_t pieceCount = 0;
  uint32_t pieces[ir::kMaxLanes] = {};
  ValueId output = ValueId::None;  // Set by `rewrite`.
};

struct Plan {
  std::span<VariablePlan> outputs;
  std::span<VariablePlan> inputs;
  std::span<Piece> pieces;
  std::span<uint32_t> pieceOfLeaf;  // By output leaf. kNone in a variable that may not be rebuilt.
  std::span<NewVarying> targets;
};

struct Boundary {
  Side& outputs;
  Side* inputs;  // Null after the last stage.
  Traffic traffic;
  bool keepsDeclarations;  // A variable stays as it is or goes.
};

// Everything but the targets and shifts.
Plan planLanes(const Boundary& boundary);

enum class Packing : uint8_t {
  InPlace,     // What remains keeps its location.
  Vectors,     // Scalars and vectors share locations.
  Aggregates,  // So do the parts of blocks, arrays and matrices.
  Lanes,       // A vector may be spread over the gaps that others leave.
};

void planLocations(const Boundary& boundary, Plan& plan, Packing most);

// Carries out the plan on one side of the boundary. Returns whether code has changed, and must be optimized again.
bool rewrite(const Boundary& boundary, Plan& plan, Side& side);

// Gives a private copy to each output that is partly unread, but that its own stage reads or indexes at run time.
// Returns whether there was any. The boundary is then out of date.
bool shadowOutputs(const Boundary& boundary);

// Starts the stage with a zero for each output that the next reads and only some paths write. Returns whether there was
// any. The boundary is then out of date.
bool zeroUnwritten(const Boundary& boundary);

// Removes the stores to built-in outputs that only a later shader could read, and does not.
bool removeUnreadBuiltIns(Module& producer, const Module& consumer);

}  // namespace burnish::link::varyings
