// Constants, and operations that move or combine the components of values.

#include "random_programs/interpreter/machine.h"

namespace burnish::test::interpreter {
namespace {

// Sets the result to `make(cell, lane)`.
template <typename Make>
void fillResult(Machine& machine, const Instruction& instruction, const Make& make) {
  for (uint32_t cell = 0; cell < machine.module.type(instruction.type).cells; ++cell) {
    for (const uint32_t lane : machine.lanes()) machine.at(instruction.result, cell, lane) = make(cell, lane);
  }
}

void setConstant(Machine& machine, const Instruction& instruction, Cell value) {
  fillResult(machine, instruction, [value](uint32_t, uint32_t) { return value; });
}

uint32_t firstCellAt(const Module& module, Id composite, std::span<const uint32_t> path) {
  uint32_t first = 0;
  const Type* type = &module.typeOf(composite);
  for (const uint32_t index : path) {
    first += module.firstCellOfPart(*type, index);
    type = &module.type(type->part(index));
  }
  return first;
}

void construct(Machine& machine, const Instruction& instruction) {
  uint32_t next = 0;
  for (const Id part : instruction.operands) {
    const uint32_t cells = machine.module.typeOf(part).cells;
    machine.copy(instruction.result, next, part, 0, cells);
    next += cells;
  }
}

void shuffle(Machine& machine, const Instruction& instruction) {
  const std::span<const uint32_t> operands = instruction.operands;
  const uint32_t firstWidth = machine.module.typeOf(operands[0]).cells;
  fillResult(machine, instruction, [&](uint32_t cell, uint32_t lane) {
    const uint32_t from = operands[2 + cell];
    if (from == UINT32_MAX) return kUndefined;
    return from < firstWidth ? machine.at(operands[0], from, lane) : machine.at(operands[1], from - firstWidth, lane);
  });
}

void choose(Machine& machine, const Instruction& instruction) {
  const std::span<const uint32_t> operands = instruction.operands;
  const bool isOneChoice = machine.module.typeOf(operands[0]).cells == 1;
  fillResult(machine, instruction, [&](uint32_t cell, uint32_t lane) {
    const Cell condition = machine.at(operands[0], isOneChoice ? 0 : cell, lane);
    return condition.doubt != Doubt::None ? condition : machine.at(operands[condition.bits != 0 ? 1 : 2], cell, lane);
  });
}

void accessComponent(Machine& machine, const Instruction& instruction) {
  const std::span<const uint32_t> operands = instruction.operands;
  fillResult(machine, instruction, [&](uint32_t cell, uint32_t lane) {
    const Cell index = machine.at(operands.back(), 0, lane);
    if (index.doubt != Doubt::None) return index;
    if (index.bits >= machine.module.typeOf(operands[0]).cells) return kUndefined;
    if (instruction.op == spv::OpVectorExtractDynamic) return machine.at(operands[0], index.bits, lane);
    return cell == index.bits ? machine.at(operands[1], 0, lane) : machine.at(operands[0], cell, lane);
  });
}

void reduceBools(Machine& machine, const Instruction& instruction) {
  const Id vector = instruction.operands[0];
  const uint32_t deciding = instruction.op == spv::OpAny ? 1 : 0;
  fillResult(machine, instruction, [&](uint32_t, uint32_t lane) {
    Cell result{1 - deciding};
    for (uint32_t i = 0; i < machine.module.typeOf(vector).cells; ++i) {
      const Cell component = machine.at(vector, i, lane);
      if (component.doubt == Doubt::None && component.bits == deciding) return component;
      result.doubt = std::max(result.doubt, component.doubt);
    }
    return result;
  });
}

// Every product is one of matrices, whose left factor has this many rows. A vector is a row or a column.
void multiply(Machine& machine, const Instruction& instruction, uint32_t rows) {
  const Id left = instruction.operands[0];
  const Id right = instruction.operands[1];
  const uint32_t terms = machine.module.typeOf(left).cells / rows;
  fillResult(machine, instruction, [&](uint32_t cell, uint32_t lane) {
    double sum = 0;
    Doubt doubt = Doubt::None;
    for (uint32_t term = 0; term < terms; ++term) {
      const Cell a = machine.at(left, term * rows + cell % rows, lane);
      const Cell b = machine.at(right, cell / rows * terms + term, lane);
      sum += double{toFloat(a)} * toFloat(b);
      doubt = std::max({doubt, a.doubt, b.doubt});
    }
    const Cell result = rounded(sum, false);
    return Cell{result.bits, std::max(doubt, result.doubt)};
  });
}

void transpose(Machine& machine, const Instruction& instruction) {
  const Type& type = machine.module.type(instruction.type);
  const uint32_t rows = type.cells / type.length;
  fillResult(machine, instruction, [&](uint32_t cell, uint32_t lane) {
    return machine.at(instruction.operands[0], cell % rows * type.length + cell / rows, lane);
  });
}

}  // namespace

bool executeComposite(Machine& machine, const Instruction& instruction) {
  const Module& module = machine.module;
  const std::span<const uint32_t> operands = instruction.operands;
  const Type& type = module.type(instruction.type);
  const Id result = instruction.result;
  switch (instruction.op) {
    case spv::OpUndef: setConstant(machine, instruction, kUndefined); break;
    case spv::OpConstantNull:
    case spv::OpConstantFalse: setConstant(machine, instruction, {0}); break;
    case spv::OpConstantTrue: setConstant(machine, instruction, {1}); break;
    case spv::OpConstant: setConstant(machine, instruction, {operands[0]}); break;
    case spv::OpSpecConstant: {
      const bool isGiven = module[result].decorations.find(spv::DecorationSpecId) == 0;
      setConstant(machine, instruction, {isGiven ? machine.environment.specialization : operands[0]});
      break;
    }
    case spv::OpConstantComposite:
    case spv::OpSpecConstantComposite:
    case spv::OpCompositeConstruct: construct(machine, instruction); break;
    case spv::OpCopyObject: machine.pointers[result] = machine.pointers[operands[0]]; [[fallthrough]];
    case spv::OpCopyLogical:
    case spv::OpImage: machine.copy(result, 0, operands[0], 0, type.cells); break;
    case spv::OpCompositeExtract:
      machine.copy(result, 0, operands[0], firstCellAt(module, operands[0], operands.subspan(1)), type.cells);
      break;
    case spv::OpCompositeInsert:
      machine.copy(result, 0, operands[1], 0, type.cells);
      machine.copy(result, firstCellAt(module, operands[1], operands.subspan(2)), operands[0], 0,
                   module.typeOf(operands[0]).cells);
      break;
    case spv::OpVectorShuffle: shuffle(machine, instruction); break;
    case spv::OpSelect: choose(machine, instruction); break;
    case spv::OpVectorExtractDynamic:
    case spv::OpVectorInsertDynamic: accessComponent(machine, instruction); break;
    case spv::OpAny:
    case spv::OpAll: reduceBools(machine, instruction); break;
    case spv::OpDot:
    case spv::OpVectorTimesMatrix: multiply(machine, instruction, 1); break;
    case spv::OpMatrixTimesVector: multiply(machine, instruction, type.cells); break;
    case spv::OpMatrixTimesMatrix:
    case spv::OpOuterProduct: multiply(machine, instruction, type.cells / type.length); break;
    case spv::OpTranspose: transpose(machine, instruction); break;
    default: return false;
  }
  return true;
}

}  // namespace burnish::test::interpreter
