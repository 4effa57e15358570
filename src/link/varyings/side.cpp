#include "link/varyings/side.h"

#include <algorithm>

namespace burnish::link::varyings {
namespace {

// Eight times what the 32 locations of a large device hold. It bounds the work for each access.
constexpr uint32_t kMostLeaves = 1024;
constexpr uint32_t kMostLocations = 4096;

bool onlyMovesOrConverts(Op op) {
  return op == Op::Load || op == Op::CopyObject || op == Op::FConvert || op == Op::SConvert || op == Op::UConvert;
}

uint32_t countIndices(const Module& module, ValueId pointer) {
  uint32_t count = 0;
  for (; module[pointer].op == Op::AccessChain; pointer = module[pointer].value(0)) {
    count += module[pointer].valueCount - 1U;
  }
  return count;
}

}  // namespace

ir::Decorations withoutPrecision(Arena& arena, ir::Decorations decorations) {
  List<ir::Decoration> others(arena);
  for (const ir::Decoration& decoration : decorations) {
    if (decoration.kind != Decoration::RelaxedPrecision) others.push(decoration);
  }
  return others.span();
}

Side::Side(Module& owner, StorageClass storageClass)
    : module(owner), storage(storageClass), functions(reachableFunctions(owner)) {
  for (const ValueId root : module.roots) {
    if (module[root].op == Op::Variable && storageOf(module, root) == storage) declare(root);
  }
  // Varyings are listed as they are first used, from the entry point on.
  for (size_t i = functions.size(); i-- > 0;) {
    scanRegion(module.functions[functions[i]].body, functions[i] == module.entry.function);
  }
  for (const ValueId annotation : module.annotations) {
    const uint32_t index = varyingOf(module[annotation].value(0));
    if (index != kNone) varyings[index].required = "it has unusual qualifiers";
  }
  storesAreGathered &= returns_ == 1 && (stage() == Stage::Vertex || stage() == Stage::TessEvaluation);
  keepSmallTypesWhole();
}

// ---- Declarations

// Code that takes them apart would need a device feature that the stage may do without.
void Side::keepSmallTypesWhole() {
  for (const Leaf& leaf : leaves) {
    const Scalar scalar = ir::scalarOf(leaf.type);
    const bool isComputed = (computedScalars_ >> indexOf(scalar) & 1) != 0 && !module.isStorageOnly(leaf.type);
    if (ir::bitsOf(scalar) >= 32 || (isComputed && !isEncoded(scalar))) continue;
    varyings[leaf.varying].isOpaque = true;
    varyings[leaf.varying].whole = "its type cannot be taken apart";
  }
}

uint32_t Side::declare(ValueId variable) {
  if (positions_[variable] != 0 || module[variable].op != Op::Variable) return positions_[variable] - 1;
  if (hasDecoration(module.symbolOf(variable).decorations, Decoration::PassthroughNV)) {
    frozen = "the geometry shader passes its inputs through";
    canBeMatched = false;
  }
  if (shader::isBuiltIn(module, variable)) return kNone;

  Varying varying = {.variable = variable, .type = pointeeOf(module, variable), .firstLeaf = leaves.size()};
  if (shader::hasAnElementAVertex(module, variable) && module.types.kindOf(varying.type) == TypeKind::Array) {
    varying.vertices = module.types[varying.type].length;
    varying.type = module.types.partType(varying.type);
  }
  if (module[variable].valueCount != 0) {
    varying.isWritten = true;
    varying.isOpaque = true;
    varying.whole = "it has an initializer";
  }
  Leaf next = {.varying = varyings.size()};
  if (module[variable].has(Flags::Relaxed)) next.traits = Trait::Relaxed;
  applyDecorations(varying, module.symbolOf(variable).decorations, next);
  addLeaves(varying, varying.type, next);
  varying.leafCount = leaves.size() - varying.firstLeaf;
  positions_[variable] = varyings.push(varying) + 1;
  return varyings.size() - 1;
}

void Side::applyDecorations(Varying& varying, ir::Decorations decorations, Leaf& next) {
  for (const ir::Decoration& decoration : decorations) {
    const auto* known = std::ranges::find(kTraitDecorations, decoration.kind, &TraitDecoration::decoration);
    if (known != std::end(kTraitDecorations)) {
      next.traits |= known->trait;
    } else if (decoration.kind == Decoration::Location) {
      next.location = decoration.literal;
      varying.hasLocation = true;
    } else if (decoration.kind == Decoration::Component) {
      next.component = decoration.literal % kComponents;
    } else if (decoration.kind == Decoration::PerViewNV || decoration.kind == Decoration::PerTaskNV) {
      frozen = "a varying is laid out by other rules";
      canBeMatched = false;
    } else if (decoration.kind == Decoration::Offset && storage == StorageClass::Output) {
      varying.required = "transform feedback captures it";
    } else {
      varying.fixed = decoration.kind == Decoration::Stream ? "it is in another stream" : "it has unusual qualifiers";
    }
  }
}

// `next` describes the place of `type`, and is left with the location after it.
void Side::addLeaves(Varying& varying, TypeId type, Leaf& next) {
  const TypeKind kind = module.types.kindOf(type);
  const bool isPointer = kind == TypeKind::Pointer;
  const bool isTooLarge = leaves.size() >= kMostLeaves || next.location >= kMostLocations;
  if (isTooLarge || (isLeaf(type) && !isNumeric(type) && !isPointer)) {
    frozen = isTooLarge ? "no device has so many varyings" : "the size of a varying is not known";
    canBeMatched &= !isTooLarge;
    varying.lacksLeaves = true;
    varying.isOpaque = true;
    return;
  }
  if (kind != TypeKind::Struct && next.dimensions == 0) {
    next.field = type;
    next.startsField = true;
  }
  if (isLeaf(type)) {
    next.type = isPointer ? numericType(Scalar::U64) : type;
    if (isPointer || next.dimensions > kMostDimensions) {
      varying.isOpaque = true;
      varying.whole = "its type cannot be taken apart";
    }
    leaves.push(next);
    next.location += next.locations();
    next.startsField = false;
  } else if (kind == TypeKind::Struct) {
    addMembers(varying, type, next);
  } else {
    addElements(varying, type, next);
  }
}

void Side::addMembers(Varying& varying, TypeId type, Leaf& next) {
  const Leaf outer = next;
  for (const ir::Member& member : module.types.structOf(type).members) {
    varying.hasMemberLocations |= hasDecoration(member.decorations, Decoration::Location);
    applyDecorations(varying, member.decorations, next);
    addLeaves(varying, member.type, next);
    next.traits = outer.traits;
    next.component = outer.component;
    if (varying.lacksLeaves) return;
  }
}

// Of an array or a matrix.
void Side::addElements(Varying& varying, TypeId type, Leaf& next) {
  const uint32_t dimension = next.dimensions++;
  const uint32_t first = leaves.size();
  const uint32_t count = module.types.partCount(type);
  for (uint32_t i = 0; i < count; ++i) {
    if (dimension < kMostDimensions) next.index[dimension] = i;
    addLeaves(varying, module.types.partType(type), next);
    if (varying.lacksLeaves) break;
  }
  --next.dimensions;
  if (dimension >= kMostDimensions) return;
  next.index[dimension] = 0;
  for (Leaf& leaf : leaves.span(first)) leaf.stride[dimension] = (leaves.size() - first) / count;
}

uint32_t Side::countLocations() const {
  const std::span<bool> taken = module.arena.filled<bool>(leaves.empty() ? 0 : kMostLocations + 1);
  uint32_t count = 0;
  for (const Leaf& leaf : leaves) {
    for (uint32_t i = 0; i < leaf.locations(); ++i) {
      const bool isShared = varyings[leaf.varying].hasLocation && std::exchange(taken[leaf.location + i], true);
      count += isShared ? 0 : 1;
    }
  }
  return count;
}

// ---- Accesses

void Side::scanRegion(ValueId region, bool inEntry) {
  ++run_;
  ValueId previous = region;
  for (const ValueId id : instructionsOf(module, region)) {
    const Inst& inst = module[id];
    for (uint32_t i = 0; i < inst.valueCount; ++i) {
      if (module.typeOf(inst.value(i)) >= TypeId::FirstInTable || module[inst.value(i)].op == Op::Load) {
        noteOperand(id, previous, i, inEntry);
      }
    }
    if (!onlyMovesOrConverts(inst.op)) computedScalars_ |= 1U << indexOf(ir::scalarOf(inst.type));
    const ir::OpTraits traits = traitsOf(inst.op);
    if (traits.construct) {
      for (const ValueId inner : regionsOf(module, inst)) scanRegion(inner, inEntry);
    }
    if (traits.construct || traits.effect == Effect::Anything || inst.op == Op::FunctionCall) ++run_;
    if (inEntry && inst.op == Op::Return) ++returns_;
    previous = id;
  }
}

void Side::noteOperand(ValueId user, ValueId previous, uint32_t position, bool inEntry) {
  const Inst& inst = module[user];
  const ValueId operand = inst.value(position);
  const Inst& source = module[operand];
  if (source.op == Op::Load && !isLeaf(source.type) && storageOf(module, source.value(0)) == storage) {
    aggregateUses.push({operand, user});
  }
  if (!module.types.isPointer(source.type) || module.types.storageOf(source.type) != storage) return;
  const uint32_t index = declare(rootOf(module, operand));
  if (index == kNone || inst.op == Op::AccessChain) return;
  const bool isPlain = inst.op == Op::Load || inst.op == Op::Store || isInterpolation(inst.op);
  if (isPlain && position == 0 && !inst.has(Flags::Volatile)) {
    storesAreGathered &= inEntry;
    return noteAccess({user, previous, index, run_});
  }
  Varying& varying = varyings[index];
  varying.isRead = true;
  varying.isWritten = true;
  varying.isOpaque = true;
  varying.required = "it is used through a pointer";
}

void Side::noteAccess(const Access& access) {
  accesses.push(access);
  const Inst& inst = module[access.inst];
  Varying& varying = varyings[access.varying];
  (inst.op == Op::Store ? varying.isWritten : varying.isRead) = true;
  const bool hasMemoryOperands = !isInterpolation(inst.op) && inst.valueCount > (inst.op == Op::Store ? 2 : 1);
  if (hasMemoryOperands || (varying.vertices != ValueId::None && countIndices(module, inst.value(0)) == 0)) {
    varying.isOpaque = true;
    varying.whole = "it is used as a whole";
  }
  if (varying.isOpaque || inst.op != Op::Store) return;
  const Place place = placeOf(inst.value(0));
  if (place.lane != ValueId::None && !module.isConstant(place.lane)) {
    varying.isWrittenAtRunTimeIndex = true;
    varying.whole = "it is indexed at run time";
  }
  for (const ValueId index : place.indices) varying.isWrittenAtRunTimeIndex |= index != ValueId::None;
}

// ---- Places

uint32_t Side::leafCount(TypeId type) const {
  if (isLeaf(type)) return 1;
  uint64_t count = 0;
  if (isStruct(module.types, type)) {
    for (const ir::Member& member : module.types.structOf(type).members) {
      if (count < kMostLeaves) count += leafCount(member.type);
    }
  } else {
    count = uint64_t{module.types.partCount(type)} * leafCount(module.types.partType(type));
  }
  return static_cast<uint32_t>(std::min<uint64_t>(count, kMostLeaves));
}

Place Side::partOf(Place place, uint32_t index) const {
  const TypeId whole = std::exchange(place.type, module.types.partType(place.type, index));
  if (isStruct(module.types, whole)) {
    for (const ir::Member& member : module.types.structOf(whole).members.first(index)) {
      place.leaf += leafCount(member.type);
    }
  } else {
    place.lengths[place.dimensions] = module.types.partCount(whole);
    place.leaf += index * leaves[place.leaf].stride[place.dimensions++];
  }
  return place;
}

Place Side::placeOf(ValueId pointer) const {
  const Varying& varying = varyings[varyingOf(pointer)];
  const Inst& chain = module[pointer];
  if (chain.op != Op::AccessChain) return {.type = varying.type, .leaf = varying.firstLeaf};
  Place place = placeOf(chain.value(0));
  for (const ValueId index : chain.values().subspan(1)) {
    if (varying.vertices != ValueId::None && place.vertex == ValueId::None) {
      place.vertex = index;
    } else if (isVector(place.type)) {
      place.lane = index;
    } else if (module.isConstant(index)) {
      place = partOf(place, clampedIndex(module, index, module.types.partCount(place.type)));
    } else {
      place.indices[place.dimensions] = index;
      place = partOf(place, 0);
    }
  }
  return place;
}

}  // namespace burnish::link::varyings
