#include "random_programs/interpreter/machine.h"
#include "support/text.h"

namespace burnish::test::interpreter {
namespace {

bool fitsIn16Bits(Cell cell, const Type& type) {
  constexpr uint32_t kBitsThatAHalfLacks = 0x1fff;
  constexpr float kLargestRelaxed = 1 << 14;
  if (type.scalar == spv::OpTypeFloat) {
    return (cell.bits & kBitsThatAHalfLacks) == 0 && std::abs(toFloat(cell)) <= kLargestRelaxed;
  }
  return type.scalar != spv::OpTypeInt || cell.bits + (type.isSigned ? 0x8000 : 0) <= 0xffff;
}

void relaxPrecision(Machine& machine, Id value) {
  const Type& type = machine.module.typeOf(value);
  for (uint32_t i = 0; i < type.cells; ++i) {
    for (const uint32_t lane : machine.lanes()) {
      Cell& cell = machine.at(value, i, lane);
      if (!fitsIn16Bits(cell, type)) cell.doubt = std::max(cell.doubt, Doubt::RelaxedPrecision);
    }
  }
}

}  // namespace

const char* describe(Doubt doubt) {
  constexpr const char* kDescriptions[] = {"certain", "undefined", "too wide for RelaxedPrecision",
                                           "rounded without NoContraction", "a derivative in part of a quad"};
  return kDescriptions[static_cast<size_t>(doubt)];
}

Machine::Machine(const Module& code, const Environment& given)
    : module(code),
      environment(given),
      values(size_t{code.cells} * kLanes),
      pointers(code.definitions.size()),
      outcome{given.memory},
      active((1 << given.lanes) - 1) {}

void Machine::copy(Id to, uint32_t toCell, Id from, uint32_t fromCell, uint32_t count) {
  for (uint32_t i = 0; i < count; ++i) {
    for (const uint32_t lane : lanes()) at(to, toCell + i, lane) = at(from, fromCell + i, lane);
  }
}

uint32_t Machine::certain(Id value, uint32_t lane, const char* use) {
  const Cell cell = at(value, 0, lane);
  if (cell.doubt != Doubt::None) throw Trap(concat(use, " is ", describe(cell.doubt)));
  return cell.bits;
}

void execute(Machine& machine, const Instruction& instruction) {
  if (instruction.op == spv::OpSpecConstantOp) {
    const auto op = static_cast<spv::Op>(instruction.operands[0]);
    return execute(machine, {op, instruction.type, instruction.result, instruction.operands.subspan(1)});
  }
  if (!executeMemory(machine, instruction) && !executeComposite(machine, instruction) &&
      !executeAcrossLanes(machine, instruction) && !executeArithmetic(machine, instruction)) {
    const bool isExtended = instruction.op == spv::OpExtInst;
    throw Unsupported(isExtended ? concat("extended instruction ", instruction.operands[1])
                                 : concat("opcode ", uint32_t{instruction.op}));
  }
  if (machine.module[instruction.result].decorations.has(spv::DecorationRelaxedPrecision)) {
    relaxPrecision(machine, instruction.result);
  }
}

Outcome run(const Module& module, const Environment& environment) {
  Machine machine(module, environment);
  for (const Instruction& instruction : module.globals) execute(machine, instruction);
  readInputs(machine);
  runEntryPoint(machine);
  writeOutputs(machine);
  machine.outcome.memory.resize(environment.memory.size());
  return std::move(machine.outcome);
}

}  // namespace burnish::test::interpreter
