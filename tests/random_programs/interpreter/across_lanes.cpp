// Operations whose result depends on which other invocations are active: those of subgroups, barriers, derivatives and
// samples.

#include <cmath>

#include "random_programs/interpreter/machine.h"

namespace burnish::test::interpreter {
namespace {

uint32_t combineLanes(spv::Op op, uint32_t a, uint32_t b) {
  switch (op) {
    case spv::OpGroupNonUniformIAdd: return a + b;
    case spv::OpGroupNonUniformUMax: return std::max(a, b);
    case spv::OpGroupNonUniformSMax: return std::max(static_cast<int32_t>(a), static_cast<int32_t>(b));
    case spv::OpGroupNonUniformBitwiseXor: return a ^ b;
    case spv::OpGroupNonUniformAny: return a | b;
    case spv::OpGroupNonUniformAll: return a & b;
    default: return a;  // the first one's is broadcast
  }
}

// Only sums are scanned, so an empty scan is zero.
void reduceLanes(Machine& machine, const Instruction& instruction, uint32_t extent) {
  for (uint32_t cell = 0; cell < machine.module.type(instruction.type).cells; ++cell) {
    for (const uint32_t lane : machine.lanes()) {
      const uint32_t end = extent == spv::GroupOperationReduce          ? kLanes
                           : extent == spv::GroupOperationInclusiveScan ? lane + 1
                                                                        : lane;
      std::optional<Cell> total;
      for (const uint32_t other : Lanes{machine.active & ((1 << end) - 1)}) {
        const Cell next = machine.at(instruction.operands.back(), cell, other);
        total = total ? Cell{combineLanes(instruction.op, total->bits, next.bits), std::max(total->doubt, next.doubt)}
                      : next;
      }
      machine.at(instruction.result, cell, lane) = total.value_or(Cell{});
    }
  }
}

void ballot(Machine& machine, const Instruction& instruction) {
  Cell votes;
  for (const uint32_t lane : machine.lanes()) {
    const Cell vote = machine.at(instruction.operands[1], 0, lane);
    votes = {votes.bits | vote.bits << lane, std::max(votes.doubt, vote.doubt)};
  }
  for (const uint32_t lane : machine.lanes()) machine.at(instruction.result, 0, lane) = votes;
}

// The lanes of a quad are 0 and 1 in its upper row, and 2 and 3 in its lower one.
Cell derivative(Machine& machine, Id value, uint32_t cell, uint32_t lane, uint32_t axis) {
  const LaneMask quad = 0xf << (lane & ~3U);
  if ((machine.active & quad) != quad) return {0, Doubt::PartialQuad};
  const Cell low = machine.at(value, cell, lane & ~axis);
  const Cell high = machine.at(value, cell, lane | axis);
  return {std::bit_cast<uint32_t>(toFloat(high) - toFloat(low)), std::max(low.doubt, high.doubt)};
}

void differentiate(Machine& machine, const Instruction& instruction, uint32_t axis) {
  for (uint32_t cell = 0; cell < machine.module.type(instruction.type).cells; ++cell) {
    for (const uint32_t lane : machine.lanes()) {
      machine.at(instruction.result, cell, lane) = derivative(machine, instruction.operands[0], cell, lane, axis);
    }
  }
}

// A texel is a multiple of a quarter below 16, which depends on the texture, on the coordinates and, where the level of
// detail is implicit, on their derivatives.
void sample(Machine& machine, const Instruction& instruction) {
  const Id image = instruction.operands[0];
  const Id coordinates = instruction.operands[1];
  useDescriptors(machine, image, spv::CapabilitySampledImageArrayNonUniformIndexing);
  for (const uint32_t lane : machine.lanes()) {
    Cell key{machine.at(image, 0, lane).bits / kRegionBytes};
    const auto mix = [&key](Cell number) {
      key = {key.bits * 7 + static_cast<uint32_t>(std::llround(toFloat(number) * 4)),
             std::max(key.doubt, number.doubt)};
    };
    for (uint32_t axis = 0; axis < 2; ++axis) {
      mix(machine.at(coordinates, axis, lane));
      if (instruction.op == spv::OpImageSampleImplicitLod) mix(derivative(machine, coordinates, axis, lane, 1 << axis));
    }
    for (uint32_t channel = 0; channel < 4; ++channel) {
      const float texel = static_cast<float>((key.bits + 11 * channel) % 61) / 4;
      machine.at(instruction.result, channel, lane) = {std::bit_cast<uint32_t>(texel), key.doubt};
    }
  }
}

}  // namespace

bool executeAcrossLanes(Machine& machine, const Instruction& instruction) {
  switch (instruction.op) {
    case spv::OpGroupNonUniformIAdd:
    case spv::OpGroupNonUniformUMax:
    case spv::OpGroupNonUniformSMax:
    case spv::OpGroupNonUniformBitwiseXor: reduceLanes(machine, instruction, instruction.operands[1]); break;
    case spv::OpGroupNonUniformAny:
    case spv::OpGroupNonUniformAll:
    case spv::OpGroupNonUniformBroadcastFirst: reduceLanes(machine, instruction, spv::GroupOperationReduce); break;
    case spv::OpGroupNonUniformBallot: ballot(machine, instruction); break;
    case spv::OpGroupNonUniformElect:
      for (const uint32_t lane : machine.lanes()) machine.at(instruction.result, 0, lane) = {lane == *machine.lanes()};
      break;
    case spv::OpControlBarrier:
      for (const uint32_t lane : machine.lanes()) {
        machine.outcome.traces[lane].events.push_back({Event::Kind::Barrier, machine.active});
      }
      break;
    case spv::OpDPdx: differentiate(machine, instruction, 1); break;
    case spv::OpDPdy: differentiate(machine, instruction, 2); break;
    case spv::OpImageSampleImplicitLod:
    case spv::OpImageSampleExplicitLod: sample(machine, instruction); break;
    default: return false;
  }
  return true;
}

}  // namespace burnish::test::interpreter
