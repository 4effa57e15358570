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
  const Varying* input =
      partner == kNone ? nullptr : &boundary.inputs->varyings[boundary.inputs->leaves[partner].varying];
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

struct Shadow {
  ValueId output;
  ValueId copy;
};

class OutputShadower {
 public:
  OutputShadower(Side& outputs, std::span<const ValueId> copies, std::span<const Shadow> shadows)
      : outputs_(outputs), module_(outputs.module), copies_(copies), shadows_(shadows) {}

  void redirect(ValueId body, bool inEntry) {
    forEachWithPrevious(module_, body, [&](ValueId previous, ValueId, Inst& inst) {
      if (inst.op == Op::AccessChain || inst.op == Op::Load || inst.op == Op::Store) redirectPointer(inst);
      const bool emits = inst.op == Op::EmitVertex || inst.op == Op::EmitStreamVertex;
      if (outputs_.stage() == Stage::Geometry ? emits : inEntry && inst.op == Op::Return) copyOut({module_, previous});
    });
  }

 private:
  void redirectPointer(Inst& inst) {
    ValueId& pointer = inst.values()[0];
    if (module_[pointer].op == Op::Variable && outputs_.varyingOf(pointer) != kNone) {
      const ValueId copy = copies_[outputs_.varyingOf(pointer)];
      if (copy != ValueId::None) pointer = copy;
    }
    if (inst.op != Op::AccessChain || storageOf(module_, pointer) == module_.types.storageOf(inst.type)) return;
    const TypeId type = typeAtIndices(module_, pointeeOf(module_, pointer), inst.values().subspan(1));
    inst.type = module_.types.pointer(StorageClass::Private, type);
  }

  void copyOut(ir::Cursor at) {
    for (const Shadow& shadow : shadows_) copy(at, shadow.copy, shadow.output);
  }

  void copy(ir::Cursor& at, ValueId from, ValueId to) {
    const TypeId type = pointeeOf(module_, from);
    if (type == pointeeOf(module_, to)) return at.store(to, at.load(from));
    for (uint32_t i = 0; i < module_.types.partCount(type); ++i) {
      const ValueId index = module_.intConstant(static_cast<int32_t>(i));
      const ValueId source = at.accessChain({from, index});
      copy(at, source, at.accessChain({to, index}));
    }
  }

  Side& outputs_;
  Module& module_;
  std::span<const ValueId> copies_;  // By varying.
  std::span<const Shadow> shadows_;
};

}  // namespace

bool shadowOutputs(const Boundary& boundary) {
  Side& outputs = boundary.outputs;
  Module& module = outputs.module;
  if (outputs.areOutputsShared()) return false;
  const std::span<ValueId> copies = module.arena.filled(outputs.varyings.size(), ValueId::None);
  const std::span<bool> movesABlock = module.arena.filled<bool>(outputs.varyings.size());
  for (const Access& access : outputs.accesses) {
    const TypeId type = pointeeOf(module, module[access.inst].value(0));
    movesABlock[access.varying] |= undecorated(module, type) != type;
  }
  List<Shadow> shadows(module.arena);
  for (uint32_t i = 0; i < copies.size(); ++i) {
    const Varying& varying = outputs.varyings[i];
    if (movesABlock[i] || !gainsFromShadow(boundary, varying)) continue;
    const TypeId type = undecorated(module, varying.type);
    // Without a value to start from, a path that writes nothing would get what another path writes.
    copies[i] =
        module.addGlobal(module.types.pointer(StorageClass::Private, type), {module.symbolOf(varying.variable).name},
                         module[varying.variable].flags & (Flags::Relaxed | opt::kExact), module.zero(type));
    shadows.push({varying.variable, copies[i]});
  }
  if (shadows.empty()) return false;
  OutputShadower shadower(outputs, copies, shadows.span());
  for (const FunctionId function : outputs.functions) {
    shadower.redirect(module.functions[function].body, function == module.entry.function);
  }
  return true;
}

}  // namespace burnish::link::varyings
