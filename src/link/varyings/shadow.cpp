// Moves a stage's work on an output to a private variable, which is copied out where the vertex is complete.

#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

bool gainsFromShadow(const Boundary& boundary, const Varying& varying) {
  if (varying.isOpaque || varying.required != nullptr || !(varying.isRead || varying.isWrittenAtRunTimeIndex)) {
    return false;
  }
  bool isAllRead = true;
  bool isAnyRead = false;
  for (uint32_t i = varying.firstLeaf; i < varying.firstLeaf + varying.leafCount; ++i) {
    isAllRead &= boundary.traffic.leaves[i].read == boundary.outputs.leaves[i].allLanes();
    isAnyRead |= boundary.traffic.leaves[i].read != 0;
  }
  if (!isAnyRead) return true;
  // The copy is worth its code only if the output can then shrink.
  const uint32_t partner = boundary.outputs.leaves[varying.firstLeaf].partner;
  const Varying* input = partner == kNone ? nullptr : &boundary.inputs->ownerOf(partner);
  const bool inputStays =
      input != nullptr && (input->required != nullptr || input->fixed != nullptr || input->isOpaque);
  return !isAllRead && !inputStays && varying.fixed == nullptr && !boundary.keepsDeclarations;
}

// Only inputs and outputs may have a block's decorations.
TypeId undecorated(Module& module, TypeId type) {
  const TypeKind kind = module.types.kindOf(type);
  if (kind == TypeKind::Array) {
    const TypeId element = undecorated(module, module.types.partType(type));
    return element == module.types.partType(type) ? type : module.arrayType(element, module.types.partCount(type));
  }
  if (kind != TypeKind::Struct) return type;
  const ir::Struct& structure = module.types.structOf(type);
  const std::span<ir::Member> members = module.arena.copy(structure.members);
  bool differs = !structure.decorations.empty();
  for (ir::Member& member : members) {
    const ir::Decoration* relaxed = findDecoration(member.decorations, Decoration::RelaxedPrecision);
    const ir::Member plain = {undecorated(module, member.type), member.name, {relaxed, relaxed != nullptr ? 1U : 0U}};
    differs |= plain.type != member.type || plain.decorations.size() != member.decorations.size();
    member = plain;
  }
  return differs ? module.types.addStruct({structure.name, members}) : type;
}

void redirectToCopy(Module& module, Inst& inst, const ValueMap<ValueId>& copies) {
  ValueId& pointer = inst.values()[0];
  if (copies.get(pointer) != ValueId::None) pointer = copies.get(pointer);
  if (inst.op != Op::AccessChain || storageOf(module, pointer) == module.types.storageOf(inst.type)) return;
  const TypeId type = typeAtIndices(module, pointeeOf(module, pointer), inst.values().subspan(1));
  inst.type = module.types.pointer(StorageClass::Private, type);
}

void copyOut(Module& module, ir::Cursor& at, ValueId from, ValueId to) {
  const TypeId type = pointeeOf(module, from);
  if (type == pointeeOf(module, to)) return at.store(to, at.load(from));
  for (uint32_t i = 0; i < module.types.partCount(type); ++i) {
    const ValueId index = module.intConstant(static_cast<int32_t>(i));
    const ValueId source = at.accessChain({from, index});
    copyOut(module, at, source, at.accessChain({to, index}));
  }
}

}  // namespace

bool shadowOutputs(const Boundary& boundary) {
  Side& outputs = boundary.outputs;
  Module& module = outputs.module;
  if (outputs.areOutputsShared()) return false;
  const std::span<bool> movesABlock = module.arena.filled<bool>(outputs.varyings.size());
  for (const Access& access : outputs.accesses) {
    const TypeId type = pointeeOf(module, module[access.inst].value(0));
    movesABlock[access.varying] |= undecorated(module, type) != type;
  }
  List<ValueId> shadowed(module.arena);
  ValueMap<ValueId> copies(module);
  for (uint32_t i = 0; i < outputs.varyings.size(); ++i) {
    const Varying& varying = outputs.varyings[i];
    if (movesABlock[i] || !gainsFromShadow(boundary, varying)) continue;
    const TypeId type = undecorated(module, varying.type);
    // Without a value to start from, a path that writes nothing would get what another path writes.
    copies[varying.variable] =
        module.addGlobal(module.types.pointer(StorageClass::Private, type), {module.symbolOf(varying.variable).name},
                         module[varying.variable].flags & (Flags::Relaxed | opt::kExact), module.zero(type));
    shadowed.push(varying.variable);
  }
  if (shadowed.empty()) return false;
  for (const FunctionId function : outputs.functions) {
    forEachWithPrevious(module, module.functions[function].body, [&](ValueId previous, ValueId, Inst& inst) {
      if (inst.op == Op::AccessChain || inst.op == Op::Load || inst.op == Op::Store)
        redirectToCopy(module, inst, copies);
      const bool emits = inst.op == Op::EmitVertex || inst.op == Op::EmitStreamVertex;
      const bool ends = inst.op == Op::Return && function == module.entry.function;
      if (!(outputs.stage() == Stage::Geometry ? emits : ends)) return;
      ir::Cursor at(module, previous);
      for (const ValueId output : shadowed) copyOut(module, at, copies.get(output), output);
    });
  }
  return true;
}

}  // namespace burnish::link::varyings
