#include "random_programs/interpreter/module.h"

#include <algorithm>

namespace burnish::test::interpreter {

Module::Module(std::vector<uint32_t> binary) : words(std::move(binary)), definitions(words.at(3)) {
  constexpr size_t kHeaderWords = 5;
  for (size_t at = kHeaderWords; at < words.size(); at += words[at] >> 16) {
    Instruction instruction{static_cast<spv::Op>(words[at] & 0xffff)};
    bool hasResult = false;
    bool hasType = false;
    spv::HasResultAndType(instruction.op, &hasResult, &hasType);
    size_t next = at + 1;
    if (hasType) instruction.type = words[next++];
    if (hasResult) instruction.result = words[next++];
    instruction.operands = std::span(words).subspan(next, at + (words[at] >> 16) - next);
    if (hasType) {
      definitions[instruction.result].typeOfValue = instruction.type;
      definitions[instruction.result].firstCell = cells;
      cells += type(instruction.type).cells;
    }

    if (readDeclaration(instruction)) continue;
    if (function_ != 0 || instruction.op == spv::OpFunction) {
      readCode(instruction);
    } else if (hasType) {
      if (instruction.op == spv::OpConstant) definitions[instruction.result].literal = instruction.operands[0];
      globals.push_back(instruction);
    } else if (hasResult) {
      readType(instruction);
    }
  }
}

uint32_t Module::firstCellOfPart(const Type& whole, uint32_t index) const {
  if (whole.op != spv::OpTypeStruct) return index * type(whole.element).cells;
  uint32_t first = 0;
  for (uint32_t member = 0; member < index; ++member) first += type(whole.members[member]).cells;
  return first;
}

bool Module::readDeclaration(const Instruction& instruction) {
  const std::span<const uint32_t> operands = instruction.operands;
  switch (instruction.op) {
    case spv::OpCapability: capabilities.insert(operands[0]); return true;
    case spv::OpExtension: extensions.insert(reinterpret_cast<const char*>(operands.data())); return true;
    case spv::OpEntryPoint:
      stage = static_cast<spv::ExecutionModel>(operands[0]);
      entryPoint = operands[1];
      return true;
    case spv::OpDecorate:
      definitions[operands[0]].decorations.add(operands.subspan(1));
      relaxesPrecision |= operands[1] == spv::DecorationRelaxedPrecision;
      return true;
    case spv::OpMemberDecorate: {
      std::vector<Decorations>& members = definitions[operands[0]].memberDecorations;
      members.resize(std::max<size_t>(members.size(), operands[1] + 1));
      members[operands[1]].add(operands.subspan(2));
      return true;
    }
    case spv::OpTypeForwardPointer: definitions[operands[0]].type.cells = 2; return true;
    case spv::OpLine:
    case spv::OpNoLine: return true;
    default: return false;
  }
}

void Module::readType(const Instruction& instruction) {
  const std::span<const uint32_t> operands = instruction.operands;
  Type made{instruction.op};
  switch (instruction.op) {
    case spv::OpTypeInt: made.isSigned = operands[1] != 0; [[fallthrough]];
    case spv::OpTypeBool:
    case spv::OpTypeFloat:
      made.cells = 1;
      made.scalar = instruction.op;
      break;
    case spv::OpTypeVector:
    case spv::OpTypeMatrix:
      made.scalar = type(operands[0]).scalar;
      made.isSigned = type(operands[0]).isSigned;
      [[fallthrough]];
    case spv::OpTypeArray:
      made.element = operands[0];
      made.length = instruction.op == spv::OpTypeArray ? definitions[operands[1]].literal : operands[1];
      made.cells = made.length * type(made.element).cells;
      break;
    case spv::OpTypeStruct:
      made.members.assign(operands.begin(), operands.end());
      made.length = operands.size();
      made.cells = firstCellOfPart(made, made.length);
      definitions[instruction.result].memberDecorations.resize(made.length);
      break;
    case spv::OpTypePointer:
      made.storage = static_cast<spv::StorageClass>(operands[0]);
      made.element = operands[1];
      [[fallthrough]];
    case spv::OpTypeImage:
    case spv::OpTypeSampledImage: made.cells = 2; break;
    default: break;
  }
  definitions[instruction.result].type = std::move(made);
}

void Module::readCode(const Instruction& instruction) {
  Block& block = definitions[block_].block;
  switch (instruction.op) {
    case spv::OpFunction: function_ = instruction.result; break;
    case spv::OpFunctionParameter: definitions[function_].parameters.push_back(instruction.result); break;
    case spv::OpFunctionEnd: function_ = 0; break;
    case spv::OpLabel:
      block_ = definitions[instruction.result].block.label = instruction.result;
      if (definitions[function_].entryBlock == 0) definitions[function_].entryBlock = block_;
      break;
    case spv::OpLoopMerge: block.continueTarget = instruction.operands[1]; [[fallthrough]];
    case spv::OpSelectionMerge: block.merge = instruction.operands[0]; break;
    case spv::OpPhi: block.phis.push_back(instruction); break;
    default: block.body.push_back(instruction);
  }
}

}  // namespace burnish::test::interpreter
