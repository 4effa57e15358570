#pragma once

#include <chrono>
#include <string_view>

#include "driver/options.h"
#include "opt/optimizer.h"
#include "support/source_manager.h"
#include "support/text_buffer.h"

namespace burnish::driver {

struct ModuleSize {
  void add(size_t moreBytes, const opt::InstructionCounts& more);

  size_t bytes = 0;
  opt::InstructionCounts instructions;
};

// Gathers what the options ask to be told about one compilation. It costs nothing when they ask for nothing.
class Report final : public opt::Observer {
 public:
  Report(Arena& arena, SourceManager& sources, const Options& options, std::string_view shaderName);

  // Null when nothing is wanted from the optimizer.
  opt::Observer* observer() { return options_.remarks || !options_.printAfter.empty() ? this : nullptr; }
  void afterPass(std::string_view name, const ir::Module& module) override;
  void remark(SourceLoc loc, std::string_view message) override;

  // Says that the step which began when the last one ended is over.
  void endStep(std::string_view name);

  void add(std::string_view text) { text_ << text; }
  void addSizes(const ModuleSize& before, const ModuleSize& after);

  std::string_view finish();

 private:
  using Clock = std::chrono::steady_clock;

  struct Step {
    std::string_view name;
    double microseconds;
  };

  Arena& arena_;
  SourceManager& sources_;
  const Options& options_;
  std::string_view shaderName_;
  TextBuffer text_;
  List<Step> steps_;
  Clock::time_point stepStart_;
};

}  // namespace burnish::driver
