#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace burnish::opt {

enum class Level : uint8_t { None, Speed, Size };

struct DynamicIndexing {
  bool vectors = false;
  bool matrices = false;
  bool arrays = false;
  bool sparesCounters = false;  // An index that is a loop's counter stays.
};

// Hears what the optimizer does.
class Observer {
 public:
  // With one of kPassNames.
  virtual void afterPass(std::string_view name, const ir::Module& module) = 0;
  // Why a loop was or was not unrolled.
  virtual void remark(SourceLoc loc, std::string_view message) = 0;

 protected:
  ~Observer() = default;
};

struct Options {
  Level level = Level::None;
  bool strictFloat = false;
  bool preserveBindings = false;   // Unused resources stay.
  bool preserveLoopTests = false;  // A loop keeps the test of its counter, which GLSL ES 1.00 demands.
  DynamicIndexing lowerDynamicIndexing;
  Observer* observer = nullptr;
};

constexpr std::string_view kPassNames[] = {"lower", "simplify", "clean", "trim", "hoist", "indexing", "exits"};

struct ConstantBits {
  uint32_t id;
  uint64_t bits;
};

// Freezes every specialization constant, at its entry in `values` or else at its default. Returns false if that leaves
// an array without elements.
bool freezeConstants(ir::Module& module, std::span<const ConstantBits> values = {});

// For SPIR-V input, before `optimize`: parameters take values in place of pointers to temporaries.
void passByValue(ir::Module& module);

// Runs at every level: at Level::None it only spreads `precise` and does what the options ask for by name.
void optimize(ir::Module& module, const Options& options);

// Leaves only the exits that SPIR-V's structured control flow has. The last step before writing, at every level.
void prepareForSpirv(ir::Module& module, const Options& options);

struct InstructionCounts {
  uint32_t arithmetic = 0;
  uint32_t texture = 0;
  uint32_t memory = 0;
  uint32_t branch = 0;
};

InstructionCounts countInstructions(const ir::Module& module);

}  // namespace burnish::opt
