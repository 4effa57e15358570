#include <algorithm>

#include "link/varyings/plan.h"
#include "opt/edit.h"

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

struct Shadow {
  ValueId output;
  ValueId copy;
};

class OutputShadower {
 public:
  OutputShadower(Side& outputs, std::span<const ValueId> copies, std::span<const Shadow> shadows)
      : outputs_(outputs), module_(outputs.module), copies_(copies), shadows_(shadows) {}

  void redirect(ValueId region, bool inEntry) {
    ValueId previous = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      Inst& inst = module_[id];
      if (inst.op == Op::AccessChain || inst.op == Op::Load || inst.op == Op::Store) redirectPointer(inst);
      if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) redirect(inner, inEntry);
      }
      const bool emits = inst.op == Op::EmitVertex || inst.op == Op::EmitStreamVertex;
      if (outputs_.stage() == Stage::Geometry ? emits : inEntry && inst.op == Op::Return) copyOut(previous);
      previous = id;
    }
  }

 private:
  void redirectPointer(Inst& inst) {
    ValueId& pointer = inst.values()[0];
    if (module_[pointer].op == Op::Variable && outputs_.varyingOf(pointer) != kNone) {
      const ValueId copy = copies_[outputs_.varyingOf(pointer)];
      if (copy != ValueId::None) pointer = copy;
    }
    if (inst.op == Op::AccessChain) {
      inst.type = module_.types.pointer(opt::storageOf(module_, pointer), module_.types.pointeeOf(inst.type));
    }
  }

  void copyOut(ValueId after) {
    opt::Inserter inserter(module_, after);
    for (const Shadow& shadow : shadows_) {
      inserter.store(shadow.output, inserter.add(Op::Load, opt::pointeeOf(module_, shadow.copy), {shadow.copy}));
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
  // Their invocations share the outputs.
  if (outputs.stage() == Stage::TessControl || outputs.stage() == Stage::Mesh) return false;
  const std::span<ValueId> copies = module.arena.filled(outputs.varyings.size(), ValueId::None);
  List<Shadow> shadows(module.arena);
  for (uint32_t i = 0; i < copies.size(); ++i) {
    const Varying& varying = outputs.varyings[i];
    if (!gainsFromShadow(boundary, varying)) continue;
    copies[i] = module.addGlobal(module.types.pointer(StorageClass::Private, varying.type),
                                 {module.symbolOf(varying.variable).name},
                                 module[varying.variable].flags & (Flags::Relaxed | opt::kExact));
    shadows.push({varying.variable, copies[i]});
  }
  if (shadows.empty()) return false;
  OutputShadower shadower(outputs, copies, shadows.span());
  for (const ir::FunctionId function : outputs.functions) {
    shadower.redirect(module.functions[function].body, function == module.entry.function);
  }
  return true;
}

}  // namespace burnish::link::varyings
