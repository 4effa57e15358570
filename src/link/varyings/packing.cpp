// Gives locations to what remains. Each way of packing takes more apart than the one before, which costs code, so the
// first that reaches the fewest locations wins.
#include <algorithm>

#include "legalize/quirks/shared_array_location.h"
#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

// What every Vulkan device has.
constexpr uint32_t kGuaranteedLocations = 16;

// A whole variable, or some lanes of a piece.
struct Parcel {
  uint32_t varying = 0;
  uint32_t piece = kNone;
  uint32_t laneCount = 0;
  uint32_t lanes[ir::kMaxLanes] = {};
  uint32_t length = 1;           // In locations.
  uint32_t width = kComponents;  // In components.
  uint32_t kind = kNone;         // Parcels of one kind may share a location. kNone shares with nothing.
  uint32_t location = kNone;
  uint32_t component = 0;
};

// Lanes may share a location if they have one scalar type, and the same traits on each side.
uint32_t sharingKindOf(const Piece& piece, const Leaf& leaf) {
  constexpr uint32_t kTraitBits = 12;
  if (legalize::quirks::mixesUpSharedLocation(piece.indexedDimensions != 0)) return kNone;
  const uint32_t scalar = indexOf(ir::scalarOf(leaf.type));
  return (scalar << kTraitBits | piece.ofOutput) << kTraitBits | piece.ofInput;
}

// What one location holds.
struct Shelf {
  uint32_t kind = kNone;
  uint32_t used = 0;  // Components, from the first.
};

// The leaves that one location had in the source.
struct Tenants {
  uint32_t count = 0;
  bool isAnyIndexed = false;
};

// The locations that one way of packing gives.
class Arrangement {
 public:
  Arrangement(const Boundary& boundary, const Plan& plan, Packing packing)
      : parcels(boundary.outputs.module.arena), outputs_(boundary.outputs), plan_(plan), packing_(packing) {
    if (packing == Packing::InPlace) findSharedArrays(boundary.traffic);
    for (uint32_t i = 0; i < plan.inputs.size(); ++i) {
      if (plan.inputs[i].treatment == Treatment::Pinned) reserve(*boundary.inputs, boundary.inputs->varyings[i]);
    }
    for (uint32_t i = 0; i < plan.outputs.size(); ++i) addVariable(boundary, i);
    std::ranges::stable_sort(waiting_, [](const Parcel& a, const Parcel& b) {
      const auto order = [](const Parcel& parcel) { return std::pair(parcel.length, parcel.width); };
      return order(a) != order(b) ? order(a) > order(b) : a.location < b.location;
    });
    for (uint32_t i = 0; i < waiting_.size(); ++i) place(i);
  }

  uint32_t count() const { return end() - static_cast<uint32_t>(std::ranges::count(shelves_, 0U, &Shelf::used)); }
  uint32_t end() const { return shelves_.size(); }

  List<Parcel> parcels;

 private:
  void reserve(Side& side, const Varying& varying) {
    for (const Leaf& leaf : side.leavesOf(varying)) occupy({.length = leaf.locations(), .location = leaf.location});
  }

  void occupy(const Parcel& parcel) {
    if (parcel.location + parcel.length > end()) shelves_.resize(parcel.location + parcel.length);
    for (Shelf& shelf : shelves_.span(parcel.location).first(parcel.length)) {
      shelf = {parcel.kind, std::max(shelf.used, parcel.component + parcel.width)};
    }
  }

  void put(const Parcel& parcel) {
    occupy(parcel);
    parcels.push(parcel);
  }

  // ---- Making parcels

  bool staysWhole(uint32_t index) const {
    const VariablePlan& plan = plan_.outputs[index];
    if (!plan.isIntact) return plan.treatment != Treatment::Rebuilt;
    const std::span<const Leaf> leaves = outputs_.leavesOf(outputs_.varyings[index]);
    const auto isFull = [](const Leaf& leaf) { return leaf.lanes() * leaf.laneWidth() % kComponents == 0; };
    const bool isVector = outputs_.isLeaf(outputs_.varyings[index].type) && leaves[0].locations() == 1;
    return std::ranges::all_of(leaves, isFull) || packing_ < (isVector ? Packing::Vectors : Packing::Aggregates);
  }

  void addVariable(const Boundary& boundary, uint32_t index) {
    const Varying& varying = outputs_.varyings[index];
    if (!staysWhole(index)) return addPieces(index);
    const Leaf& first = outputs_.leaves[varying.firstLeaf];
    const Leaf& last = outputs_.leavesOf(varying).back();
    const bool hasMemberLocations =
        varying.hasMemberLocations ||
        (first.partner != kNone && boundary.inputs->ownerOf(first.partner).hasMemberLocations);
    Parcel parcel = {.varying = index, .location = first.location};
    if (packing_ == Packing::InPlace || hasMemberLocations || plan_.outputs[index].treatment == Treatment::Pinned) {
      reserve(outputs_, varying);
      parcels.push(parcel);
    } else {
      parcel.length = last.location + last.locations() - first.location;
      waiting_.push(parcel);
    }
  }

  void findSharedArrays(const Traffic& traffic) {
    for (uint32_t i = 0; i < outputs_.leaves.size(); ++i) {
      const uint32_t location = outputs_.leaves[i].location;
      if (location >= tenants_.size()) tenants_.resize(location + 1);
      ++tenants_[location].count;
      tenants_[location].isAnyIndexed |= traffic.leaves[i].indexedDimensions != 0;
    }
  }

  bool sharesWithIndexedArray(const Leaf& leaf) const {
    return tenants_[leaf.location].count > 1 &&
           legalize::quirks::mixesUpSharedLocation(tenants_[leaf.location].isAnyIndexed);
  }

  // Whether the elements are still at consecutive locations.
  bool isContiguous(const Piece& piece) const {
    const Leaf& leaf = outputs_.leaves[piece.leaf];
    uint32_t elements = 1;
    for (uint32_t i = kMostDimensions; i-- > 0;) {
      if (piece.lengths[i] <= 1) continue;
      if (outputs_.leaves[piece.leaf + leaf.stride[i]].location != leaf.location + elements) return false;
      elements *= piece.lengths[i];
    }
    return true;
  }

  void addPieces(uint32_t index) {
    const Varying& varying = outputs_.varyings[index];
    const uint32_t firstParcel = waiting_.size();
    bool staysInPlace = packing_ == Packing::InPlace;
    for (uint32_t i = varying.firstLeaf; i < varying.firstLeaf + varying.leafCount; ++i) {
      const Piece& piece = plan_.pieces[plan_.pieceOfLeaf[i]];
      staysInPlace = staysInPlace && !sharesWithIndexedArray(outputs_.leaves[i]);
      if (piece.leaf != i) continue;
      const uint32_t before = waiting_.size();
      addLanes(index, plan_.pieceOfLeaf[i]);
      staysInPlace &= waiting_.size() == before || isContiguous(piece);
    }
    if (!staysInPlace) return;
    for (const Parcel& parcel : waiting_.span(firstParcel)) put(parcel);
    waiting_.truncate(firstParcel);
  }

  void addLanes(uint32_t varying, uint32_t index) {
    const Piece& piece = plan_.pieces[index];
    const Leaf& leaf = outputs_.leaves[piece.leaf];
    Parcel parcel = {.varying = varying,
                     .piece = index,
                     .length = piece.elementCount(),
                     .width = 0,
                     .kind = sharingKindOf(piece, leaf),
                     .location = leaf.location,
                     .component = leaf.component};
    for (uint32_t lane = 0; lane < leaf.lanes(); ++lane) {
      if (piece.lanes[lane].fate != Fate::Kept) continue;
      if (parcel.width == kComponents) {
        waiting_.push(parcel);
        parcel.laneCount = parcel.width = 0;
        ++parcel.location;
      }
      parcel.lanes[parcel.laneCount++] = lane;
      parcel.width += leaf.laneWidth();
    }
    if (parcel.width != 0) waiting_.push(parcel);
  }

  // ---- Placing them, at the first location that has room

  bool isEmpty(uint32_t location, uint32_t length) const {
    for (uint32_t i = location; i < std::min(location + length, end()); ++i) {
      if (shelves_[i].used != 0) return false;
    }
    return true;
  }

  void place(uint32_t index) {
    Parcel parcel = waiting_[index];
    const bool mayShare = packing_ != Packing::InPlace && parcel.kind != kNone;
    for (parcel.location = 0; mayShare && parcel.location < end(); ++parcel.location) {
      const Shelf& shelf = shelves_[parcel.location];
      parcel.component = shelf.used;
      if (shelf.kind == parcel.kind && shelf.used + parcel.width <= kComponents) return put(parcel);
    }
    if (packing_ == Packing::Lanes && gapsHoldTheRest(index)) return spread(parcel);
    parcel.location = parcel.component = 0;
    while (!isEmpty(parcel.location, parcel.length)) ++parcel.location;
    put(parcel);
  }

  bool gapsHoldTheRest(uint32_t index) const {
    const Parcel& parcel = waiting_[index];
    if (parcel.kind == kNone || parcel.width != parcel.laneCount) return false;
    uint32_t gaps = 0;
    for (const Shelf& shelf : shelves_) gaps += shelf.kind == parcel.kind ? kComponents - shelf.used : 0;
    uint32_t rest = 0;
    for (const Parcel& other : waiting_.span(index)) rest += other.kind == parcel.kind ? other.width : 0;
    return rest <= gaps;
  }

  void spread(const Parcel& whole) {
    const uint32_t first = parcels.size();
    Parcel part = whole;
    for (uint32_t location = 0, done = 0; done < whole.laneCount; ++location) {
      const Shelf shelf = shelves_[location];
      if (shelf.kind != whole.kind || shelf.used == kComponents) continue;
      part.laneCount = part.width = std::min(whole.laneCount - done, kComponents - shelf.used);
      std::copy_n(whole.lanes + done, part.laneCount, part.lanes);
      part.location = location;
      part.component = shelf.used;
      put(part);
      done += part.laneCount;
    }
    if (parcels.size() - first == 3) balance(parcels[first + 1], parcels[first + 2]);
  }

  // One shuffle rebuilds a vector from two locations, but not from three. So the last lane of a vector that is spread
  // over three changes places with a lane of its neighbour in the middle one.
  void balance(Parcel& middle, Parcel& last) {
    const auto isNeighbour = [&](const Parcel& other) { return other.location == middle.location && other.width == 3; };
    Parcel* neighbour = std::ranges::find_if(parcels, isNeighbour);
    if (neighbour == parcels.end()) return;
    middle.lanes[1] = last.lanes[0];
    middle.laneCount = middle.width = middle.component = 2;
    neighbour->laneCount = neighbour->width = 2;
    last.varying = neighbour->varying;
    last.piece = neighbour->piece;
    last.lanes[0] = neighbour->lanes[2];
  }

  Side& outputs_;
  const Plan& plan_;
  Packing packing_;
  List<Shelf> shelves_{outputs_.module.arena};  // By location.
  List<Parcel> waiting_{outputs_.module.arena};
  List<Tenants> tenants_{outputs_.module.arena};  // By location, before any change. Only for InPlace.
};

// Turns placed parcels into the new variables and the shifts of the plan.
class TargetMaker {
 public:
  TargetMaker(const Boundary& boundary, Plan& plan)
      : boundary_(boundary), outputs_(boundary.outputs), plan_(plan), targets_(outputs_.module.arena) {}

  // One vector takes fewer words than several variables at one location, where their stores can become one.
  void run(std::span<Parcel> parcels, bool mayJoin) {
    std::ranges::stable_sort(parcels, {}, [](const Parcel& each) { return std::pair(each.location, each.component); });
    while (!parcels.empty()) {
      size_t count = 1;
      while (mayJoin && count < parcels.size() && adjoin(parcels[count - 1], parcels[count])) ++count;
      if (count == 1 && isWholeVariable(parcels[0])) {
        keepWhole(parcels[0]);
      } else {
        addTarget(parcels.first(count));
      }
      parcels = parcels.subspan(count);
    }
    for (Piece& piece : plan_.pieces) {
      for (LanePlan& lane : piece.lanes) {
        if (lane.fate != Fate::Merged) continue;
        lane.target = lane.original->target;
        lane.lane = lane.original->lane;
      }
    }
    plan_.targets = targets_.span();
  }

 private:
  static bool adjoin(const Parcel& a, const Parcel& b) {
    return a.kind != kNone && a.kind == b.kind && a.location == b.location && a.component + a.width == b.component;
  }

  bool isWholeVariable(const Parcel& parcel) const {
    const Varying& varying = outputs_.varyings[parcel.varying];
    const Leaf& leaf = outputs_.leaves[varying.firstLeaf];
    return parcel.piece == kNone || (plan_.outputs[parcel.varying].isIntact && varying.type == leaf.type &&
                                     parcel.laneCount == leaf.lanes() && parcel.component == leaf.component &&
                                     (leaf.partner == kNone || isVectorVariable(*boundary_.inputs, leaf.partner)));
  }

  static bool isVectorVariable(const Side& side, uint32_t leaf) {
    return side.ownerOf(leaf).type == side.leaves[leaf].type;
  }

  void keepWhole(const Parcel& parcel) {
    const Leaf& first = outputs_.leaves[outputs_.varyings[parcel.varying].firstLeaf];
    VariablePlan& plan = plan_.outputs[parcel.varying];
    if (plan.treatment == Treatment::Pinned) return;
    plan.treatment = Treatment::Whole;
    plan.shift = parcel.location - first.location;
    if (first.partner != kNone) plan_.inputs[boundary_.inputs->leaves[first.partner].varying] = plan;
  }

  void addTarget(std::span<const Parcel> parcels) {
    NewVarying target = {.location = parcels[0].location, .component = parcels[0].component};
    for (const Parcel& parcel : parcels) {
      Piece& piece = plan_.pieces[parcel.piece];
      target.scalar = ir::scalarOf(outputs_.leaves[piece.leaf].type);
      target.pieces[target.pieceCount++] = parcel.piece;
      for (const uint32_t lane : std::span(parcel.lanes, parcel.laneCount)) {
        piece.lanes[lane].target = targets_.size();
        piece.lanes[lane].lane = target.lanes++;
      }
    }
    targets_.push(target);
  }

  const Boundary& boundary_;
  Side& outputs_;
  Plan& plan_;
  List<NewVarying> targets_;
};

}  // namespace

void planLocations(const Boundary& boundary, Plan& plan, Packing most) {
  Arrangement inPlace(boundary, plan, Packing::InPlace);
  std::span<Parcel> best = inPlace.parcels.span();
  const std::pair before(inPlace.count(), inPlace.end());
  std::pair least = before;
  for (const Packing packing : {Packing::Vectors, Packing::Aggregates, Packing::Lanes}) {
    if (packing > most || least.second <= 1) break;
    if (packing == Packing::Lanes && !boundary.outputs.storesAreGathered) break;
    Arrangement packed(boundary, plan, packing);
    const std::pair size(packed.count(), packed.end());
    const bool isBetter = packing == Packing::Vectors ? size < least : size.first < least.first;
    if (!isBetter || size.second > std::max(before.second, kGuaranteedLocations)) continue;
    least = size;
    best = packed.parcels.span();
  }
  TargetMaker(boundary, plan).run(best, least != before && boundary.outputs.storesAreGathered);
}

}  // namespace burnish::link::varyings
