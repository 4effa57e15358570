#include "link/varyings/plan.h"

#include <algorithm>
#include <cmath>

namespace burnish::link::varyings {
namespace {

class LanePlanner {
 public:
  explicit LanePlanner(const Boundary& boundary) : boundary_(boundary) {}

  Plan run() {
    plan_.outputs = arena_.filled<VariablePlan>(outputs_.varyings.size());
    plan_.inputs = arena_.filled<VariablePlan>(inputs_ == nullptr ? 0 : inputs_->varyings.size());
    plan_.pieceOfLeaf = arena_.filled(outputs_.leaves.size(), kNone);
    findRestraints();
    for (uint32_t leaf = 0; leaf < outputs_.leaves.size(); ++leaf) {
      if (planOf(leaf).treatment == Treatment::Rebuilt) addToPiece(leaf);
    }
    plan_.pieces = pieces_.span();
    findIntact();
    if (boundary_.keepsDeclarations) {
      pinWhatRemains();
    } else {
      mergeDuplicates();
    }
    return plan_;
  }

 private:
  VariablePlan& planOf(uint32_t outputLeaf) const { return plan_.outputs[outputs_.leaves[outputLeaf].varying]; }

  // ---- Variables that may not be taken apart

  static VariablePlan restraintOf(Side& side, const Varying& varying, const Side* other, bool isNeeded) {
    if (varying.required != nullptr) return {Treatment::Pinned, varying.required};
    if (isNeeded && varying.fixed != nullptr) return {Treatment::Pinned, varying.fixed};
    if (!isNeeded || varying.whole == nullptr) return {};
    return {isPaired(side, varying, other) ? Treatment::Whole : Treatment::Pinned, varying.whole};
  }

  // Whether the variable and one on the other side, or none, have the same leaves.
  static bool isPaired(Side& side, const Varying& varying, const Side* other) {
    const std::span<const Leaf> leaves = side.leavesOf(varying);
    const uint32_t first = leaves[0].partner;
    for (uint32_t i = 0; i < leaves.size(); ++i) {
      if (leaves[i].partner != (first == kNone ? kNone : first + i)) return false;
    }
    if (first == kNone) return side.storage == StorageClass::Output;
    const Varying& partner = other->ownerOf(first);
    return partner.firstLeaf == first && partner.leafCount == varying.leafCount;
  }

  void findRestraints() {
    for (uint32_t i = 0; i < plan_.outputs.size(); ++i) {
      const Varying& varying = outputs_.varyings[i];
      const std::span<const LeafTraffic> leaves = traffic_.subspan(varying.firstLeaf, varying.leafCount);
      const bool isNeeded = std::ranges::any_of(leaves, [](auto& leaf) { return leaf.needed() != 0; });
      plan_.outputs[i] = restraintOf(outputs_, varying, inputs_, isNeeded);
    }
    for (uint32_t i = 0; i < plan_.inputs.size(); ++i) {
      plan_.inputs[i] = restraintOf(*inputs_, inputs_->varyings[i], &outputs_, inputs_->varyings[i].isRead);
    }
    spreadRestraints();
  }

  // Both sides change together or not at all. Ends because treatments only rise.
  void spreadRestraints() {
    for (bool changed = true; std::exchange(changed, false);) {
      for (const Leaf& leaf : outputs_.leaves) {
        if (leaf.partner == kNone) continue;
        VariablePlan& output = plan_.outputs[leaf.varying];
        VariablePlan& input = plan_.inputs[inputs_->leaves[leaf.partner].varying];
        changed |= output.treatment != input.treatment;
        if (output.treatment < input.treatment) output = input;
        if (input.treatment < output.treatment) input = output;
      }
    }
  }

  // ---- Pieces

  void addToPiece(uint32_t index) {
    const Leaf& leaf = outputs_.leaves[index];
    const LeafTraffic& traffic = traffic_[index];
    uint32_t first = index;
    for (uint32_t i = 0; i < kMostDimensions; ++i) {
      if ((traffic.indexedDimensions >> i & 1) != 0) first -= leaf.index[i] * leaf.stride[i];
    }
    plan_.pieceOfLeaf[index] = first == index ? startPiece(index) : plan_.pieceOfLeaf[first];
    Piece& piece = pieces_[plan_.pieceOfLeaf[index]];
    for (uint32_t i = 0; i < kMostDimensions && (traffic.needed() != 0 || traffic.isWrittenAtRunTimeIndex); ++i) {
      if ((piece.indexedDimensions >> i & 1) != 0) piece.lengths[i] = std::max(piece.lengths[i], leaf.index[i] + 1);
    }
    for (uint32_t lane = 0; lane < leaf.lanes(); ++lane) {
      if ((traffic.needed() >> lane & 1) == 0) continue;
      LanePlan& plan = piece.lanes[lane];
      if (plan.fate == Fate::Removed) plan.fate = Fate::Folded;
      plan.isReadBack |= (traffic.readBack >> lane & 1) != 0;
      if (plan.isReadBack || (piece.ofInput & Trait::Sample) != 0) plan.fate = Fate::Kept;
      if ((traffic.unwritten >> lane & 1) != 0) noteConstant(plan, 0);
      // Folding would compute here what another pipeline computes on the device.
      if (traffic.feedsInvariant && traffic.lastWrite[lane] != kNone) plan.fate = Fate::Kept;
      for (uint32_t at = traffic.lastWrite[lane]; at != kNone && plan.fate == Fate::Folded; at = writes_[at].earlier) {
        noteWrite(piece, plan, writes_[at].value);
      }
    }
  }

  // Only the reader's interpolation matters, so both sides get that.
  uint32_t startPiece(uint32_t index) {
    const Leaf& leaf = outputs_.leaves[index];
    Piece piece = {.leaf = index, .indexedDimensions = traffic_[index].indexedDimensions};
    piece.ofInput = leaf.partner != kNone ? inputs_->leaves[leaf.partner].traits : leaf.traits & ~Trait::Invariant;
    piece.ofOutput = (leaf.traits & ~Trait::Interpolation) | (piece.ofInput & Trait::Interpolation);
    return pieces_.push(piece);
  }

  // A lane stays Folded while all its writes are of one constant.
  void noteWrite(const Piece& piece, LanePlan& plan, ValueId value) const {
    const Module& module = outputs_.module;
    plan.isWritten = true;
    if (module[value].op == Op::Constant && survivesInterpolation(piece, value)) {
      noteConstant(plan, module.bitsOf(value));
    } else {
      plan.fate = Fate::Kept;
    }
  }

  static void noteConstant(LanePlan& plan, uint64_t bits) {
    if (std::exchange(plan.hasBits, true) && plan.bits != bits) plan.fate = Fate::Kept;
    plan.bits = bits;
  }

  // Interpolation rounds, which an invariant value must do as in any other pipeline, and makes a NaN of an infinity.
  bool survivesInterpolation(const Piece& piece, ValueId constant) const {
    const Module& module = outputs_.module;
    const bool isInterpolated = inputs_->stage() == Stage::Fragment && isFloat(scalarOf(module.typeOf(constant))) &&
                                (piece.ofInput & (Trait::Flat | Trait::PerPrimitive | Trait::PerVertex)) == 0;
    return !isInterpolated || ((piece.ofOutput & Trait::Invariant) == 0 && std::isfinite(module.floatOf(constant)));
  }

  void findIntact() {
    for (uint32_t i = 0; i < plan_.outputs.size(); ++i) {
      VariablePlan& plan = plan_.outputs[i];
      plan.isIntact = plan.treatment == Treatment::Rebuilt && isPaired(outputs_, outputs_.varyings[i], inputs_);
    }
    for (uint32_t i = 0; i < outputs_.leaves.size(); ++i) {
      if (!planOf(i).isIntact) continue;
      const Leaf& leaf = outputs_.leaves[i];
      const Piece& piece = pieces_[plan_.pieceOfLeaf[i]];
      planOf(i).isIntact = piece.holds(leaf) && std::all_of(piece.lanes, piece.lanes + leaf.lanes(),
                                                            [](auto& lane) { return lane.fate == Fate::Kept; });
    }
  }

  void pinWhatRemains() {
    for (const Piece& piece : pieces_) {
      for (const LanePlan& lane : piece.lanes) {
        if (lane.fate == Fate::Kept) planOf(piece.leaf) = {.treatment = Treatment::Pinned};
      }
    }
    for (VariablePlan& plan : plan_.outputs) {
      if (plan.treatment == Treatment::Whole) plan.treatment = Treatment::Pinned;
    }
    spreadRestraints();
  }

  // ---- Duplicates

  uint32_t lastWriteOf(uint32_t piece, uint32_t lane) const { return traffic_[pieces_[piece].leaf].lastWrite[lane]; }

  // The same values go to both, each pair with nothing between its stores that could tell them apart.
  bool areWrittenAlike(uint32_t a, uint32_t b) const {
    for (; a != kNone && b != kNone; a = writes_[a].earlier, b = writes_[b].earlier) {
      const Write& x = writes_[a];
      const Write& y = writes_[b];
      if (x.run != y.run || x.vertex != y.vertex || x.value != y.value || x.part != y.part) return false;
    }
    return a == b;
  }

  void mergeDuplicates() {
    IdTable<uint32_t> known(arena_);  // Lanes of all pieces, from one.
    for (uint32_t id = 0; id < pieces_.size() * ir::kMaxLanes; ++id) {
      const uint32_t index = id / ir::kMaxLanes;
      const uint32_t lane = id % ir::kMaxLanes;
      Piece& piece = pieces_[index];
      const uint32_t last = lastWriteOf(index, lane);
      if (piece.lanes[lane].fate != Fate::Kept || piece.indexedDimensions != 0 || last == kNone ||
          piece.lanes[lane].isReadBack) {
        continue;
      }
      const uint32_t hash = mixHash(mixHash(0, indexOf(writes_[last].value)), writes_[last].part);
      uint32_t& first = known.place(hash, [&](uint32_t other) {
        const Piece& candidate = pieces_[(other - 1) / ir::kMaxLanes];
        return candidate.ofInput == piece.ofInput && candidate.ofOutput == piece.ofOutput &&
               areWrittenAlike(last, lastWriteOf((other - 1) / ir::kMaxLanes, (other - 1) % ir::kMaxLanes));
      });
      if (first == 0) {
        first = id + 1;
        continue;
      }
      const Piece& original = pieces_[(first - 1) / ir::kMaxLanes];
      piece.lanes[lane].fate = Fate::Merged;
      piece.lanes[lane].original = &original.lanes[(first - 1) % ir::kMaxLanes];
      planOf(piece.leaf).isIntact = false;
      planOf(original.leaf).isIntact = false;
    }
  }

  const Boundary& boundary_;
  Side& outputs_ = boundary_.outputs;
  Side* inputs_ = boundary_.inputs;
  std::span<const LeafTraffic> traffic_ = boundary_.traffic.leaves;
  std::span<const Write> writes_ = boundary_.traffic.writes;
  Arena& arena_ = outputs_.module.arena;
  Plan plan_;
  List<Piece> pieces_{arena_};
};

}  // namespace

bool Piece::holds(const Leaf& element) const {
  for (uint32_t i = 0; i < kMostDimensions; ++i) {
    if ((indexedDimensions >> i & 1) != 0 && element.index[i] >= lengths[i]) return false;
  }
  return true;
}

uint32_t Piece::elementCount() const {
  uint32_t count = 1;
  for (uint32_t i = 0; i < kMostDimensions; ++i) count *= (indexedDimensions >> i & 1) != 0 ? lengths[i] : 1;
  return count;
}

Plan planLanes(const Boundary& boundary) {
  return LanePlanner(boundary).run();
}

}  // namespace burnish::link::varyings
