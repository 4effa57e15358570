#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

// Runs SPIR-V as one subgroup in lock-step, and records what a driver would hide. It shares no code with the compiler,
// and knows the 32-bit operations that random programs can lead to.
namespace burnish::test::interpreter {

constexpr uint32_t kLanes = 8;  // two quads
using LaneMask = uint32_t;

// Why a device need not compute the bits that the interpreter did.
enum class Doubt : uint8_t {
  None,
  Undefined,         // OpUndef, an unwritten variable, a division by zero and their like
  RelaxedPrecision,  // it does not fit the 16 bits that a device may use
  Contraction,       // it is rounded, and the operation lacks NoContraction
  PartialQuad,       // a derivative for which a neighbour was not active
};

// One scalar of one invocation. A doubt spreads to all that is computed from it.
struct Cell {
  uint32_t bits = 0;
  Doubt doubt = Doubt::None;
};

constexpr Cell kUndefined{0, Doubt::Undefined};

// Memory that the application provides is a row of equal regions. Element E of binding B is region B + E, and a buffer
// reference holds a byte address in the row. As on ComputeDevice, binding 3 is the memory of binding 0.
constexpr uint32_t kRegions = 24;
constexpr uint32_t kRegionWords = 512;
constexpr uint32_t kRegionBytes = 4 * kRegionWords;
constexpr uint32_t kPushConstantRegion = 16;

// Inputs or outputs, by four times the location plus the component.
using Varyings = std::map<uint32_t, std::array<Cell, kLanes>>;
constexpr uint32_t kPositionLocation = 1000;

struct Environment {
  uint32_t lanes = kLanes;
  uint32_t specialization = 0;  // of constant 0
  std::vector<Cell> memory = std::vector<Cell>(size_t{kRegions} * kRegionWords);
  Varyings inputs;
};

// Something that an invocation must do as often as the source says, and in that order.
struct Event {
  enum class Kind { VolatileLoad, VolatileStore, Barrier } kind;
  uint32_t subject;  // the address, or the invocations that meet

  bool operator==(const Event&) const = default;
};

struct Trace {
  uint32_t regions = 0;            // a bit for each that the invocation touched
  uint32_t incoherentRegions = 0;  // and for each that it touched without being coherent
  std::vector<Event> events;
};

struct Outcome {
  std::vector<Cell> memory;
  Varyings outputs;  // zero in a discarded invocation
  LaneMask discarded = 0;
  std::array<Trace, kLanes> traces;
  std::string unmarkedDivergence;  // what a use of descriptors that differ among the invocations lacked
};

// The module's behaviour is undefined: it branches on a doubtful value, leaves an array, or does not end.
struct Trap : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The module has something that the interpreter must learn.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

const char* describe(Doubt doubt);

class Module;
Outcome run(const Module& module, const Environment& environment);

}  // namespace burnish::test::interpreter
