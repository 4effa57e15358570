#include "opt/simplify/memory.h"

#include <algorithm>

namespace burnish::opt {

Memory::Memory(Folder& folder, ir::Builder& builder, Slots& slots)
    : module_(folder.module), folder_(folder), builder_(builder), slots_(slots), ownSlots_(folder.module) {
  while (slots.size() <= kCrowded) slots.add(TypeId::Void, Flags::None, ValueId::None);
}

void Memory::track(ValueId root, bool isCrowded) {
  const Stage stage = module_.entry.stage;
  const bool sharesOutputs = stage == Stage::TessControl || stage == Stage::Task || stage == Stage::Mesh;
  if (sharesOutputs && storageOf(module_, root) == StorageClass::Output) return;
  ownSlots_[root] = isCrowded ? kCrowded : slots_.add(TypeId::Void, Flags::None, ValueId::None);
}

// Two bindings may be one buffer, so all buffers share a state.
uint32_t Memory::slotOf(ValueId root) const {
  if (const uint32_t own = ownSlots_.get(root); own != 0) return own;
  const StorageClass storage = storageOf(module_, root);
  const bool isBuffer = storage == StorageClass::StorageBuffer || storage == StorageClass::Uniform ||
                        storage == StorageClass::PhysicalStorageBuffer;
  return isBuffer ? kBuffers : kShared;
}

ValueId Memory::stateOf(ValueId pointer) const {
  const ValueId own = slots_[slotOf(rootOf(module_, pointer))];
  return storageOf(module_, pointer) == StorageClass::Function ? own : std::max(own, slots_[kEverything]);
}

void Memory::clobber(ValueId pointer) {
  slots_.set(slotOf(rootOf(module_, pointer)), newState());
}

bool Memory::areDisjoint(ValueId a, ValueId b) const {
  const Inst& first = module_[a];
  const Inst& second = module_[b];
  if (first.op != Op::AccessChain || second.op != Op::AccessChain || first.value(0) != second.value(0)) return false;
  // Two elements of an array of blocks may be bound to one buffer.
  const bool isBufferArray = slotOf(first.value(0)) == kBuffers &&
                             module_.types.kindOf(pointeeOf(module_, first.value(0))) != TypeKind::Struct;
  for (uint32_t i = 1; i < std::min(first.valueCount, second.valueCount); ++i) {
    const ValueId x = first.value(i);
    const ValueId y = second.value(i);
    if (x == y) continue;
    if (isBufferArray && i == 1) return false;
    if (module_.isConstant(x) && module_.isConstant(y) && module_.bitsOf(x) != module_.bitsOf(y)) return true;
  }
  return false;
}

// Looks back past a few stores to other places.
ValueId Memory::lastWriteTo(ValueId pointer) const {
  constexpr uint32_t kMostSteps = 16;
  ValueId state = stateOf(pointer);
  for (uint32_t step = 0; step < kMostSteps; ++step) {
    const Inst& store = module_[state];
    const bool isRemoved = store.op == Op::Removed && store.valueCount != 0;
    if (!isRemoved && (store.op != Op::Store || !areDisjoint(store.value(0), pointer))) break;
    state = store.memoryState();
  }
  return state;
}

// Of immutable memory. For a uniform block, Speculation must also know that it is bound.
bool Memory::isAlwaysThere(ValueId root) const {
  if (module_[root].op != Op::Variable) return false;
  switch (storageOf(module_, root)) {
    case StorageClass::Input:
    case StorageClass::PushConstant: return true;
    case StorageClass::UniformConstant: return module_.target.facts().hasLooseUniforms;  // Or else it is a heap.
    case StorageClass::Uniform: return module_.types.kindOf(pointeeOf(module_, root)) == TypeKind::Struct;
    default: return false;
  }
}

ValueId Memory::loadFromTable(ValueId pointer, ValueId table) {
  ValueId value = module_[table].value(0);
  if (pointer == table) return value;
  for (const ValueId index : module_[pointer].values().subspan(1)) {
    const uint32_t count = module_.types.partCount(module_.typeOf(value));
    value = folder_.extract(value, clampedIndex(module_, index, count));
  }
  return value;
}

// Lanes of one vector then share a load.
ValueId Memory::loadLane(const Inst& chain, Flags flags) {
  const Values outer = chain.values().first(chain.valueCount - 1U);
  const TypeId vector = typeAtIndices(module_, pointeeOf(module_, outer[0]), outer.subspan(1));
  const ValueId lane = chain.values().back();
  if (!isVector(vector) || !module_.isConstant(lane) || bitsOf(scalarOf(vector)) < 32) return ValueId::None;
  const TypeId pointerType = module_.types.pointer(module_.types.storageOf(chain.type), vector);
  const ValueId whole = load(folder_.emit(Op::AccessChain, pointerType, outer, {}, chain.flags), vector, {}, flags);
  return folder_.extract(whole, clampedIndex(module_, lane, rowsOf(vector)), flags);
}

ValueId Memory::loadImmutable(ValueId root, ValueId pointer, TypeId type, Literals literals, Flags flags) {
  const Inst& chain = module_[pointer];
  const bool isFixed = hasConstantIndices(module_, pointer);
  if (module_[root].op == Op::Variable && module_[root].has(Flags::KeepsInitializer)) {
    if (module_[module_[root].value(0)].op == Op::ConstantNull) return module_.zero(type);
    if (isFixed) return loadFromTable(pointer, root);
  }
  if (isScalar(type) && chain.op == Op::AccessChain && literals.empty()) {
    if (const ValueId lane = loadLane(chain, flags); lane != ValueId::None) return lane;
  }
  flags = isFixed && isNumeric(type) && isAlwaysThere(root) ? flags | Flags::FixedValue : flags & ~Flags::FixedValue;
  return folder_.number({Op::Load, type, {pointer}, literals, flags});
}

ValueId Memory::load(ValueId pointer, TypeId type, Literals literals, Flags flags) {
  const ValueId root = rootOf(module_, pointer);
  if (isImmutable(module_, root)) return loadImmutable(root, pointer, type, literals, flags);
  const ValueId state = lastWriteTo(pointer);
  const Inst& store = module_[state];
  if (store.op == Op::Store && store.value(0) == pointer) {
    return folder_.emit(Op::CopyObject, type, {store.value(1)}, {}, flags & Flags::NonUniform);
  }
  observe();
  return folder_.number({Op::Load, type, {pointer}, literals, flags}, state);
}

void Memory::store(Values values, Literals literals, Flags flags) {
  const ValueId pointer = values[0];
  const uint32_t slot = slotOf(rootOf(module_, pointer));
  const ValueId last = lastWriteTo(pointer);
  const Inst& value = module_[values[1]];
  // Storing what the place already holds changes nothing, where no one else writes.
  if (slot > kShared && value.op == Op::Load && value.value(0) == pointer && value.memoryState() == last &&
      !value.has(Flags::Volatile)) {
    return;
  }
  if (Inst& earlier = module_[last]; earlier.op == Op::Store && earlier.value(0) == pointer && last >= observedUpTo_) {
    earlier.op = Op::Removed;
  }
  const ValueId before = stateOf(pointer);
  const ValueId store = builder_.append(Op::Store, TypeId::Void, values, literals, flags);
  module_[store].setMemoryState(before);
  slots_.set(slot, store);
}

}  // namespace burnish::opt
