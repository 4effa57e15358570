#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"
#include "opt/optimizer.h"
#include "support/diagnostics.h"

// Matches the stages of one pipeline, and optimizes across them. docs/reference/linking.md has the rules.
namespace burnish::link {

struct Options {
  opt::Options optimizer;  // At Level::None the interfaces are only checked and made to match.
  bool separable = false;  // Other stages may come before the first and after the last.
  bool packVaryings = true;
  bool becomesGlsl = false;  // For OpenGL, where the application may capture outputs without a trace in the shaders.
  bool privateVaryings = false;  // Nothing outside the stages uses an output, but for those of `keepVaryings`.
  // Outputs that stay as they are, since the application captures them by name.
  std::span<const std::string_view> keepVaryings;
  bool report = false;  // Whether to fill Linked::varyings.
};

constexpr uint32_t kNoLocation = ~0U;

enum class Fate : uint8_t { Kept, Removed, Folded, Merged, Moved };

// What became of an output, or of some of its components.
struct VaryingReport {
  Stage producer;
  std::string_view name;  // As in the source: `light.colour.xy`.
  uint32_t location;      // Before the link. OpenGL's may have kNoLocation.
  Fate fate;
  std::string_view why;
};

// The locations that the outputs of one stage take.
struct LocationCount {
  Stage producer;
  uint32_t before;
  uint32_t after;
};

struct Linked {
  bool succeeded = false;  // If not, there is an error among the diagnostics, and the modules must not be written.
  std::span<const VaryingReport> varyings;
  std::span<const LocationCount> locations;
};

// Takes the place of opt::optimize for `stages`: modules in any order, one a stage, made in `arena` from the sources
// that `diagnostics` knows. They are changed in place; the passes of the output come next.
Linked linkStages(Arena& arena, std::span<ir::Module* const> stages, const Options& options, Diagnostics& diagnostics);

// The table that --stats prints.
std::string_view formatReport(Arena& arena, const Linked& linked);

// Shortens the arrays and blocks among a vertex shader's inputs or a fragment shader's outputs to the part that is
// used. Call it after opt::optimize. Other stages stay as they are.
void eliminateDeadIo(ir::Module& module);

}  // namespace burnish::link
