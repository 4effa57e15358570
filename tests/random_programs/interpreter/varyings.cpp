// Moves inputs and outputs between their variables and their locations.

#include "random_programs/interpreter/machine.h"
#include "support/text.h"

namespace burnish::test::interpreter {
namespace {

// One scalar of an input or output.
struct Slot {
  uint32_t location = 0;
  uint32_t component = 0;
  std::optional<uint32_t> builtIn;
  // In place of interpolation, a fragment takes each kind of input from another vertex, so that a change of kind shows.
  uint32_t vertex = 0;
  bool isFloat = false;

  void apply(const Decorations& decorations) {
    location = decorations.find(spv::DecorationLocation).value_or(location);
    component = decorations.find(spv::DecorationComponent).value_or(component);
    if (decorations.has(spv::DecorationBuiltIn)) builtIn = decorations.find(spv::DecorationBuiltIn);
    if (decorations.has(spv::DecorationFlat)) vertex = 1;
    if (decorations.has(spv::DecorationNoPerspective)) vertex = 2;
  }
  uint32_t key() const { return 4 * location + component; }
};

// Returns the location after those of the type.
uint32_t listSlots(const Module& module, Id id, Slot first, std::vector<Slot>& slots) {
  const Type& type = module.type(id);
  if (type.length == 0 || type.op == spv::OpTypeVector) {
    first.isFloat = type.scalar == spv::OpTypeFloat;
    for (uint32_t i = 0; i < type.cells; ++i, ++first.component) slots.push_back(first);
    return first.location + 1;
  }
  for (uint32_t i = 0; i < type.length; ++i) {
    Slot part = first;
    if (type.op == spv::OpTypeStruct) part.apply(module[id].memberDecorations[i]);
    first.location = listSlots(module, type.part(i), part, slots);
  }
  return first.location;
}

// Calls `visit(slot, lane, cell)` for all that the variables of a storage class hold.
template <typename Visit>
void visitSlots(Machine& machine, spv::StorageClass storage, const Visit& visit) {
  const Module& module = machine.module;
  for (const Instruction& variable : module.globals) {
    if (variable.op != spv::OpVariable || variable.operands[0] != storage) continue;
    Slot first;
    first.apply(module[variable.result].decorations);
    std::vector<Slot> slots;
    listSlots(module, module.type(variable.type).element, first, slots);
    for (uint32_t lane = 0; lane < machine.environment.lanes; ++lane) {
      Cell* cells = &machine.outcome.memory[machine.at(variable.result, 0, lane).bits / 4];
      for (size_t i = 0; i < slots.size(); ++i) visit(slots[i], lane, cells[i]);
    }
  }
}

Cell builtInInput(const Slot& slot, uint32_t lane) {
  if (slot.builtIn == spv::BuiltInLocalInvocationIndex) return {lane};
  if (slot.builtIn != spv::BuiltInFragCoord) throw Unsupported(concat("built-in ", *slot.builtIn));
  const uint32_t pixel[] = {lane % 2 + lane / 4 * 2, lane / 2 % 2, 0, 0};
  return {std::bit_cast<uint32_t>(static_cast<float>(pixel[slot.component]) + 0.5F)};
}

}  // namespace

void readInputs(Machine& machine) {
  const Varyings& inputs = machine.environment.inputs;
  visitSlots(machine, spv::StorageClassInput, [&](const Slot& slot, uint32_t lane, Cell& cell) {
    if (slot.builtIn) {
      cell = builtInInput(slot, lane);
    } else {
      const auto found = inputs.find(slot.key());
      cell = found != inputs.end() ? found->second[(lane + slot.vertex) % kLanes] : kUndefined;
    }
  });
}

// The sign of a zero is the optimizer's choice.
void writeOutputs(Machine& machine) {
  visitSlots(machine, spv::StorageClassOutput, [&](Slot slot, uint32_t lane, Cell cell) {
    if (slot.builtIn && slot.builtIn != spv::BuiltInPosition) return;
    if (slot.builtIn) slot.location = kPositionLocation;
    if (slot.isFloat && toFloat(cell) == 0) cell.bits = 0;
    machine.outcome.outputs[slot.key()][lane] = (machine.outcome.discarded >> lane & 1) != 0 ? Cell{} : cell;
  });
}

}  // namespace burnish::test::interpreter
