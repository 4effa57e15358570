#include <algorithm>

#include "link/varyings/matching.h"
#include "link/varyings/replacement.h"

namespace burnish::link::varyings {
namespace {

// `leaf` is the first of `type`. Arrays and matrices match exactly, so only the vectors outside them can differ.
TypeId widenedType(const Side& outputs, const Side& inputs, TypeId type, uint32_t leaf) {
  ir::Types& types = inputs.module.types;
  if (isScalar(type) || isVector(type)) {
    const uint32_t partner = inputs.leaves[leaf].partner;
    return partner != kNone ? outputs.leaves[partner].type : type;
  }
  if (!isStruct(types, type)) return type;
  ir::Struct structure = types.structOf(type);
  const std::span<ir::Member> members = inputs.module.arena.copy(structure.members);
  bool differs = false;
  for (ir::Member& member : members) {
    const TypeId own = std::exchange(member.type, widenedType(outputs, inputs, member.type, leaf));
    differs |= own != member.type;
    leaf += inputs.leafCount(own);
  }
  structure.members = members;
  return differs ? types.addStruct(structure) : type;
}

// A `sample` input acts by being there.
void dropIdleInputs(Side& inputs) {
  const auto matters = [](const Leaf& leaf) { return leaf.partner != kNone || (leaf.traits & Trait::Sample) != 0; };
  inputs.dropRoots([&](uint32_t index) {
    const Varying& input = inputs.varyings[index];
    return !input.isRead && input.required == nullptr && std::ranges::none_of(inputs.leavesOf(input), matters);
  });
}

void removePrecision(Module& module, TypeId type, uint32_t index) {
  ir::Struct structure = module.types.structOf(type);
  const std::span<ir::Member> members = module.arena.copy(structure.members);
  members[index].decorations = withoutPrecision(module.arena, members[index].decorations);
  structure.members = members;
  module.types.redefineStruct(type, structure);
}

bool agreeOnMembers(Module& producer, TypeId output, Module& consumer, TypeId input) {
  output = innermostElement(producer.types, output);
  input = innermostElement(consumer.types, input);
  if (!isStruct(producer.types, output) || !isStruct(consumer.types, input) ||
      producer.types.partCount(output) != consumer.types.partCount(input)) {
    return false;
  }
  bool changed = false;
  for (uint32_t i = 0; i < producer.types.partCount(output); ++i) {
    const ir::Member written = producer.types.structOf(output).members[i];
    const ir::Member read = consumer.types.structOf(input).members[i];
    const bool isOutputRelaxed = hasDecoration(written.decorations, Decoration::RelaxedPrecision);
    if (isOutputRelaxed != hasDecoration(read.decorations, Decoration::RelaxedPrecision)) {
      removePrecision(isOutputRelaxed ? producer : consumer, isOutputRelaxed ? output : input, i);
      changed = true;
    }
    changed |= agreeOnMembers(producer, written.type, consumer, read.type);
  }
  return changed;
}

}  // namespace

bool fitInputs(Side& outputs, Side& inputs) {
  Module& module = inputs.module;
  if (outputs.frozen == nullptr && inputs.frozen == nullptr) dropIdleInputs(inputs);
  List<Replacement> replacements(module.arena);
  for (const Varying& input : inputs.varyings) {
    if (input.lacksLeaves) continue;
    TypeId type = widenedType(outputs, inputs, input.type, input.firstLeaf);
    if (type == input.type) continue;
    if (input.vertices != ValueId::None) type = module.arrayType(type, input.vertices);
    const ValueId wider = module.addGlobal(module.types.pointer(inputs.storage, type),
                                           ir::Symbol(module.symbolOf(input.variable)), module[input.variable].flags);
    module[wider].loc = module[input.variable].loc;
    replacements.push({input.variable, wider});
  }
  return replaceVariables(module, replacements.span());
}

bool agreeOnPrecision(Side& outputs, Side& inputs) {
  bool changed = false;
  for (const Varying& input : inputs.varyings) {
    const uint32_t partner = input.leafCount != 0 ? inputs.leaves[input.firstLeaf].partner : kNone;
    if (partner == kNone) continue;
    const Varying& output = outputs.ownerOf(partner);
    if (output.firstLeaf == partner) changed |= agreeOnMembers(outputs.module, output.type, inputs.module, input.type);
  }
  return changed;
}

}  // namespace burnish::link::varyings
