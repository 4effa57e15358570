#pragma once

#include <algorithm>
#include <bit>

#include "random_programs/interpreter/interpreter.h"
#include "random_programs/interpreter/module.h"

namespace burnish::test::interpreter {

// The lanes of a mask, for a range-based loop.
struct Lanes {
  LaneMask mask;

  Lanes begin() const { return *this; }
  Lanes end() const { return {0}; }
  uint32_t operator*() const { return std::countr_zero(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator==(const Lanes&) const = default;
};

// What the decorations on the way to a pointer say of its target.
struct PointerFacts {
  bool isVolatile = false;
  bool isCoherent = false;
  uint32_t matrixStride = 0;
};

// The state of one run. Shaders cannot recurse, so each value and variable has one place for each invocation.
struct Machine {
  Machine(const Module& code, const Environment& given);

  Cell& at(Id value, uint32_t cell, uint32_t lane) { return values[(module[value].firstCell + cell) * kLanes + lane]; }
  // Copies cells in the active invocations.
  void copy(Id to, uint32_t toCell, Id from, uint32_t fromCell, uint32_t count);
  // The bits of a value on which the path or an address depends.
  uint32_t certain(Id value, uint32_t lane, const char* use);
  Lanes lanes() const { return {active}; }

  const Module& module;
  const Environment& environment;
  std::vector<Cell> values;
  std::vector<PointerFacts> pointers;  // by id
  Outcome outcome;                     // variables follow the regions in its memory
  LaneMask active;
  LaneMask terminated = 0;
};

inline float toFloat(Cell cell) {
  return std::bit_cast<float>(cell.bits);
}

// control_flow.cpp
void runEntryPoint(Machine& machine);

// interpreter.cpp: any instruction but a call, a phi or the end of a block.
void execute(Machine& machine, const Instruction& instruction);

// Each of these returns false for an instruction that is not of its subject.
bool executeArithmetic(Machine& machine, const Instruction& instruction);
bool executeComposite(Machine& machine, const Instruction& instruction);
bool executeMemory(Machine& machine, const Instruction& instruction);
bool executeAcrossLanes(Machine& machine, const Instruction& instruction);

// arithmetic.cpp: a result that was computed exactly, as a float.
Cell rounded(double exact, bool isPrecise);

// memory.cpp: notes that the active invocations use the descriptors that `value` points into.
void useDescriptors(Machine& machine, Id value, spv::Capability forDivergence);

// varyings.cpp
void readInputs(Machine& machine);
void writeOutputs(Machine& machine);

}  // namespace burnish::test::interpreter
