#include "ir/evaluate/composites.h"

namespace burnish::ir::eval {
namespace {

// Filling a longer array element by element would take quadratic time and memory.
constexpr uint32_t kMostPartsToRebuild = 256;

}  // namespace

ValueId construct(Module& module, TypeId type, Values parts) {
  if (!isVector(type) || parts.size() == rowsOf(type)) return module.composite(type, parts);
  ValueId lanes[kMaxLanes];
  uint32_t count = 0;
  for (const ValueId& part : parts) {
    for (const ValueId lane : isVector(module.typeOf(part)) ? Values(module[part].values()) : Values(&part, 1)) {
      require(count < rowsOf(type), "a vector is built from too many lanes");
      lanes[count++] = lane;
    }
  }
  return module.composite(type, std::span(lanes, count));
}

ValueId extract(Module& module, TypeId type, ValueId composite, Literals path) {
  for (const uint32_t index : path) {
    const Inst& inst = module[composite];
    if (inst.op == Op::Undef) return ValueId::None;
    if (index >= inst.valueCount) return module.zero(type);  // Also of a ConstantNull, which lists no parts.
    composite = inst.value(index);
  }
  return module.isConstant(composite) ? composite : ValueId::None;
}

ValueId insert(Module& module, ValueId composite, ValueId object, Literals path) {
  if (path.empty()) return object;
  const TypeId type = module.typeOf(composite);
  const uint32_t count = module.types.partCount(type);
  if (count == 0 || count > kMostPartsToRebuild || !module.isConstant(composite)) return ValueId::None;
  if (path[0] >= count) return composite;
  const ValueId changed = insert(module, module.partOf(composite, path[0]), object, path.subspan(1));
  if (changed == ValueId::None) return ValueId::None;
  const std::span parts(module.arena.allocate<ValueId>(count), count);
  for (uint32_t i = 0; i < count; ++i) parts[i] = i == path[0] ? changed : module.partOf(composite, i);
  return module.composite(type, parts);
}

ValueId shuffle(Module& module, TypeId type, ValueId first, ValueId second, Literals lanes) {
  const uint32_t firstCount = rowsOf(module.typeOf(first));
  const TypeId scalar = module.types.partType(type);
  ValueId parts[kMaxLanes];
  for (uint32_t i = 0; i < rowsOf(type); ++i) {
    const bool inFirst = lanes[i] < firstCount;
    parts[i] = extract(module, scalar, inFirst ? first : second, {inFirst ? lanes[i] : lanes[i] - firstCount});
    if (parts[i] == ValueId::None) return ValueId::None;
  }
  return module.composite(type, std::span(parts, rowsOf(type)));
}

ValueId copyLogical(Module& module, TypeId type, ValueId source) {
  const Inst& inst = module[source];
  if (inst.op == Op::Undef) return ValueId::None;
  if (inst.type == type) return source;
  if (inst.op == Op::ConstantNull) return module.zero(type);
  const std::span<ValueId> parts = module.arena.copy(inst.values());
  for (uint32_t i = 0; i < parts.size(); ++i) {
    parts[i] = copyLogical(module, module.types.partType(type, i), parts[i]);
    if (parts[i] == ValueId::None) return ValueId::None;
  }
  return module.composite(type, parts);
}

}  // namespace burnish::ir::eval
