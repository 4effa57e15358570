#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace burnish::opt {

enum class Level : uint8_t { None, Speed, Size };

class Pipeline;

// Hears what the optimizer does.
class Observer {
 public:
  virtual void afterPass(std::string_view name, const ir::Module& module) = 0;
  // Why a loop was or was not unrolled.
  virtual void remark(SourceLoc loc, std::string_view message) = 0;

 protected:
  ~Observer() = default;
};

// Legalizing that must wait until loops are unrolled, and that leaves work for more rounds.
class Lowering {
 public:
  virtual void run(Pipeline& pipeline) const = 0;

 protected:
  ~Lowering() = default;
};

struct Options {
  Level level = Level::None;
  bool strictFloat = false;
  bool preserveBindings = false;   // Unused resources stay.
  bool preserveLoopTests = false;  // A loop keeps the test of its counter, which GLSL ES 1.00 demands.
  const Lowering* lowering = nullptr;
  Observer* observer = nullptr;
};

struct ConstantBits {
  uint32_t id;
  uint64_t bits;
};

// Freezes every specialization constant at its default. Returns false if that leaves an array without elements.
bool freezeConstants(ir::Module& module);

// For SPIR-V input, before `optimize`: parameters take values in place of pointers to temporaries.
void passByValue(ir::Module& module);

// Runs at every level: at Level::None it only spreads `precise` and runs the lowering.
void optimize(ir::Module& module, const Options& options);

struct InstructionCounts {
  uint32_t arithmetic = 0;
  uint32_t texture = 0;
  uint32_t memory = 0;
  uint32_t branch = 0;
};

InstructionCounts countInstructions(const ir::Module& module);

}  // namespace burnish::opt
