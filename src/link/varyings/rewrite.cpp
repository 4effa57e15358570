// Carries out a plan on one side. The new code takes vectors apart lane by lane, and leaves it to the optimizer to find
// the shuffles.
#include <algorithm>

#include "link/varyings/plan.h"
#include "support/text_buffer.h"

namespace burnish::link::varyings {
namespace {

class SideRewriter {
 public:
  SideRewriter(const Boundary& boundary, Plan& plan, Side& side)
      : outputs_(boundary.outputs), plan_(plan), side_(side) {}

  bool run() {
    for (uint32_t i = 0; i < plans_.size(); ++i) {
      if (plans_[i].shift != 0) move(side_.varyings[i].variable, plans_[i].shift);
    }
    side_.dropRoots([this](uint32_t varying) { return isRebuilt(varying); });
    for (uint32_t i = 0; i < plan_.targets.size(); ++i) {
      const bool runsPerSample = (plan_.pieces[plan_.targets[i].pieces[0]].ofInput & Trait::Sample) != 0;
      if (isOutput_) plan_.targets[i].output = variableOf(i);
      if (isOutput_ || (runsPerSample && side_.stage() == Stage::Fragment)) module_.roots.push(variableOf(i));
    }
    bool changed = false;
    for (const Access& access : side_.accesses) {
      if (!isRebuilt(access.varying)) continue;
      rewriteAccess(access);
      changed = true;
    }
    return changed;
  }

 private:
  bool isRebuilt(uint32_t varying) const { return plans_[varying].treatment == Treatment::Rebuilt; }

  // ---- Declarations

  void move(ValueId variable, uint32_t shift) {
    const ir::Symbol symbol = module_.symbolOf(variable);
    const std::span<ir::Decoration> decorations = module_.arena.copy(symbol.decorations);
    for (ir::Decoration& decoration : decorations) {
      if (decoration.kind == Decoration::Location) decoration.literal += shift;
    }
    module_.setSymbol(variable, {symbol.name, decorations});
  }

  ValueId variableOf(uint32_t index) {
    if (variables_[index] != ValueId::None) return variables_[index];
    const NewVarying& target = plan_.targets[index];
    const Piece& first = plan_.pieces[target.pieces[0]];
    TextBuffer name(module_.arena);
    const Varying* model = nullptr;
    for (const uint32_t piece : std::span(target.pieces, target.pieceCount)) {
      const uint32_t leaf = isOutput_ ? plan_.pieces[piece].leaf : outputs_.leaves[plan_.pieces[piece].leaf].partner;
      if (leaf == kNone) continue;
      name << (name.size() == 0 ? "" : "_") << side_.nameOf(leaf, first.indexedDimensions);
      if (model == nullptr) model = &side_.ownerOf(leaf);
    }
    require(model != nullptr, "a new varying has no origin");

    TypeId type = numericType(target.scalar, target.lanes);
    for (uint32_t i = kMostDimensions; i-- > 0;) {
      if ((first.indexedDimensions >> i & 1) != 0) type = module_.arrayType(type, first.lengths[i]);
    }
    if (model->vertices != ValueId::None) type = module_.arrayType(type, longestVertices(*model));
    const Traits traits = isOutput_ ? first.ofOutput : first.ofInput;
    const Flags flags = ((traits & Trait::Relaxed) != 0 ? Flags::Relaxed : Flags::None) |
                        (isOutput_ && (traits & Trait::Invariant) != 0 ? Flags::Invariant : Flags::None);
    variables_[index] = module_.addGlobal(module_.types.pointer(side_.storage, type),
                                          {name.text(), decorationsOf(target, traits)}, flags);
    module_[variables_[index]].loc = module_[model->variable].loc;
    return variables_[index];
  }

  uint64_t vertexCountOf(const Varying& varying) const {
    return varying.vertices != ValueId::None && module_.isConstant(varying.vertices) ? module_.bitsOf(varying.vertices)
                                                                                     : 0;
  }

  // Inputs may have arrays of different lengths, and any of them may now read the new variable.
  ValueId longestVertices(const Varying& model) const {
    const Varying* longest = &model;
    for (const Varying& varying : side_.varyings) {
      if (!isOutput_ && vertexCountOf(varying) > vertexCountOf(*longest)) longest = &varying;
    }
    return longest->vertices;
  }

  ir::Decorations decorationsOf(const NewVarying& target, Traits traits) const {
    List<ir::Decoration> decorations(module_.arena);
    for (const TraitDecoration& row : kTraitDecorations) {
      if ((traits & row.trait & ~Trait::Relaxed) != 0) decorations.push({row.decoration});
    }
    decorations.push({Decoration::Location, target.location});
    if (target.component != 0) decorations.push({Decoration::Component, target.component});
    return decorations.span();
  }

  // ---- Code

  ValueId add(Op op, TypeId type, Values values, Literals literals = {}) {
    return at_.add(op, type, values, literals, isNumeric(type) ? flags_ : Flags::None);
  }

  void rewriteAccess(const Access& access) {
    Inst& inst = module_[access.inst];
    old_ = inst;
    flags_ = inst.flags & (Flags::Relaxed | opt::kExact);
    at_ = {module_, access.previous, inst.loc};
    if (inst.op == Op::Store) {
      if (!side_.varyings[access.varying].isOpaque) store(side_.placeOf(inst.value(0)), inst.value(1));
      return erase(inst);
    }
    const Place place = side_.placeOf(inst.value(0));
    ValueId value = load(place);
    if (place.lane != ValueId::None) value = add(Op::VectorExtractDynamic, inst.type, {value, place.lane});
    makeAlias(module_, inst, value);
    inst.flags = old_.flags & Flags::NonUniform;
  }

  // Null if nothing passes through the leaf.
  const Piece* pieceOf(const Place& place) const {
    const uint32_t output = isOutput_ ? place.leaf : side_.leaves[place.leaf].partner;
    return output == kNone ? nullptr : &plan_.pieces[plan_.pieceOfLeaf[output]];
  }

  // An index that is known only at run time counts as zero, which every piece holds.
  bool isWithin(const Piece& piece, const Place& place) const { return piece.holds(side_.leaves[place.leaf]); }

  ValueId pointerTo(const Piece& piece, const Place& place, uint32_t target, uint32_t lane = kNone) {
    // The variable, the vertex, the dimensions and the lane.
    ValueId chain[kMostDimensions + 3] = {variableOf(target)};
    uint32_t count = 1;
    if (place.vertex != ValueId::None) chain[count++] = place.vertex;
    for (uint32_t i = 0; i < kMostDimensions; ++i) {
      if ((piece.indexedDimensions >> i & 1) == 0) continue;
      const ValueId index = place.indices[i];
      chain[count++] = index != ValueId::None ? index : indexConstant(side_.leaves[place.leaf].index[i]);
    }
    if (lane != kNone) chain[count++] = indexConstant(lane);
    return at_.accessChain(std::span(chain, count));
  }

  ValueId indexConstant(uint32_t index) { return module_.intConstant(static_cast<int32_t>(index)); }

  TypeId typeOf(uint32_t target) const {
    return numericType(plan_.targets[target].scalar, plan_.targets[target].lanes);
  }

  ValueId laneOf(ValueId value, uint32_t lane) {
    const TypeId type = module_.typeOf(value);
    return isScalar(type) ? value : add(Op::CompositeExtract, module_.types.partType(type), {value}, {lane});
  }

  ValueId join(TypeId type, std::span<const ValueId> parts) {
    return isScalar(type) ? parts[0] : add(Op::CompositeConstruct, type, parts);
  }

  ValueId load(const Place& place) {
    if (side_.isLeaf(place.type)) return loadLeaf(place);
    const std::span<ValueId> parts = module_.arena.filled<ValueId>(module_.types.partCount(place.type));
    for (uint32_t i = 0; i < parts.size(); ++i) parts[i] = load(side_.partOf(place, i));
    return join(place.type, parts);
  }

  ValueId loadLeaf(const Place& place) {
    const Piece* piece = pieceOf(place);
    if (piece == nullptr) return module_.zero(place.type);
    const TypeId scalar = numericType(ir::scalarOf(place.type));
    ValueId lanes[ir::kMaxLanes];
    uint32_t target = kNone;
    ValueId loaded = ValueId::None;
    for (uint32_t i = 0; i < rowsOf(place.type); ++i) {
      const LanePlan& lane = piece->lanes[i];
      if (lane.fate == Fate::Folded) {
        lanes[i] = module_.constant(scalar, lane.bits);
      } else if (lane.fate == Fate::Removed || !isWithin(*piece, place)) {
        lanes[i] = module_.undef(scalar);
      } else {
        if (std::exchange(target, lane.target) != lane.target) {
          const ValueId operands[] = {pointerTo(*piece, place, target), old_.values().back()};
          loaded = add(old_.op, typeOf(target), std::span(operands, old_.valueCount));
        }
        lanes[i] = laneOf(loaded, lane.lane);
      }
    }
    return join(place.type, std::span(lanes, rowsOf(place.type)));
  }

  void store(const Place& place, ValueId value) {
    if (side_.isLeaf(place.type)) return storeLeaf(place, value);
    for (uint32_t i = 0; i < module_.types.partCount(place.type); ++i) {
      const Place part = side_.partOf(place, i);
      flags_ = Flags::None;
      store(part, add(Op::CompositeExtract, part.type, {value}, {i}));
    }
  }

  void storeLeaf(const Place& place, ValueId value) {
    const Piece& piece = *pieceOf(place);
    if (!isWithin(piece, place)) return;
    flags_ = (piece.ofOutput & Trait::Relaxed) != 0 ? Flags::Relaxed : Flags::None;
    const uint32_t rows = rowsOf(place.type);
    const uint32_t only = place.lane == ValueId::None ? kNone : clampedIndex(module_, place.lane, rows);
    uint32_t target = kNone;
    ValueId lanes[ir::kMaxLanes] = {};
    for (uint32_t i = 0; i < rows; ++i) {
      const LanePlan& lane = piece.lanes[i];
      if (lane.fate != Fate::Kept || (only != kNone && i != only)) continue;
      if (lane.target != target && target != kNone) storeLanes(piece, place, target, lanes);
      target = lane.target;
      lanes[lane.lane] = laneOf(value, i);
    }
    if (target != kNone) storeLanes(piece, place, target, lanes);
  }

  // Stores the lanes that are not None, and clears them.
  void storeLanes(const Piece& piece, const Place& place, uint32_t target, std::span<ValueId> lanes) {
    lanes = lanes.first(plan_.targets[target].lanes);
    const bool isComplete = std::ranges::find(lanes, ValueId::None) == lanes.end();
    if (isComplete || plan_.targets[target].pieceCount > 1) {
      const ValueId pointer = pointerTo(piece, place, target);
      const ValueId before = isComplete ? ValueId::None : add(Op::Load, typeOf(target), {pointer});
      for (uint32_t i = 0; i < lanes.size(); ++i) {
        if (lanes[i] == ValueId::None) lanes[i] = laneOf(before, i);
      }
      add(Op::Store, TypeId::Void, {pointer, join(typeOf(target), lanes)});
    } else {
      for (uint32_t i = 0; i < lanes.size(); ++i) {
        if (lanes[i] != ValueId::None) add(Op::Store, TypeId::Void, {pointerTo(piece, place, target, i), lanes[i]});
      }
    }
    std::ranges::fill(lanes, ValueId::None);
  }

  Side& outputs_;
  Plan& plan_;
  Side& side_;
  Module& module_ = side_.module;
  bool isOutput_ = side_.storage == StorageClass::Output;
  std::span<const VariablePlan> plans_ = isOutput_ ? plan_.outputs : plan_.inputs;
  std::span<ValueId> variables_ = module_.arena.filled(plan_.targets.size(), ValueId::None);  // By target.
  ir::Cursor at_{module_, ValueId::None};
  Inst old_;  // The access that is being replaced.
  Flags flags_ = Flags::None;
};

}  // namespace

bool rewrite(const Boundary& boundary, Plan& plan, Side& side) {
  return SideRewriter(boundary, plan, side).run();
}

}  // namespace burnish::link::varyings
