#pragma once

#include "opt/common.h"
#include "opt/optimizer.h"

// What code costs, and how much of it each level pays for a gain in speed. Sizes are in words of SPIR-V.
namespace burnish::opt {

struct Budget {
  uint32_t speculation;       // Of running both arms of an If, in the unit of costOfRunning.
  uint32_t inlining;          // The growth from inlining one function everywhere.
  uint32_t unrolling;         // The growth from unrolling one loop,
  uint32_t unrollingIndices;  // and if that makes the indices of a variable constants.
};

constexpr Budget budgetOf(Level level) {
  return level == Level::Size ? Budget{24, 0, 0, 0} : Budget{6, 4000, 16, 128};
}

// Of instructions that a pass may yet make or remove, without the operands whose number varies.
constexpr uint32_t kConstantWords = 4;
constexpr uint32_t kConstructWords = 3;
constexpr uint32_t kShuffleWords = 5;
constexpr uint32_t kInsertWords = 6;
constexpr uint32_t kExtractWords = 5;
constexpr uint32_t kPhiWords = 8;
constexpr uint32_t kLoopWords = 8;
constexpr uint32_t kVariableWords = 16;  // With its types.
constexpr uint32_t kFunctionWords = 12;
constexpr uint32_t kParameterWords = 4;
constexpr uint32_t kCallWords = 7;

// An estimate, without the regions that the instruction owns.
inline uint32_t wordsOf(const Inst& inst) {
  const ir::OpTraits traits = traitsOf(inst.op);
  return traits.fixedWords + traits.wordsPerOperand * (uint32_t{inst.valueCount} + inst.literalCount);
}

// Of a Load or a Pure operation, roughly in additions.
uint32_t costOfRunning(Op op);

}  // namespace burnish::opt
