#include "driver/report.h"

#include <algorithm>

#include "ir/text.h"
#include "support/format.h"

namespace burnish::driver {

void ModuleSize::add(size_t moreBytes, const opt::InstructionCounts& more) {
  bytes += moreBytes;
  instructions.arithmetic += more.arithmetic;
  instructions.texture += more.texture;
  instructions.memory += more.memory;
  instructions.branch += more.branch;
}

Report::Report(Arena& arena, SourceManager& sources, const Options& options, std::string_view shaderName)
    : arena_(arena), sources_(sources), options_(options), shaderName_(shaderName), text_(arena), steps_(arena) {
  if (options.timeReport) stepStart_ = Clock::now();
}

void Report::afterPass(std::string_view name, const ir::Module& module) {
  if (std::ranges::count(options_.printAfter, name) == 0) return;
  text_ << shaderName_ << ": IR after " << name << '\n' << ir::print(module);
}

void Report::remark(SourceLoc loc, std::string_view message) {
  if (!options_.remarks) return;
  const SourcePosition position = sources_.position(loc);
  text_ << position.fileName;
  if (loc != SourceLoc::None) text_ << ':' << position.line << ':' << position.column;
  text_ << ": remark: " << message << '\n';
}

void Report::endStep(std::string_view name) {
  if (!options_.timeReport) return;
  const Clock::time_point now = Clock::now();
  steps_.push({name, std::chrono::duration<double, std::micro>(now - std::exchange(stepStart_, now)).count()});
}

void Report::addSizes(const ModuleSize& before, const ModuleSize& after) {
  const auto addRow = [&](std::string_view label, auto first, auto second) {
    text_ << format(arena_, "  {:<12}{:>10}{:>10}\n", label, first, second);
  };
  text_ << shaderName_ << ": size\n";
  addRow("", "before", "after");
  addRow("bytes", before.bytes, after.bytes);
  addRow("arithmetic", before.instructions.arithmetic, after.instructions.arithmetic);
  addRow("texture", before.instructions.texture, after.instructions.texture);
  addRow("memory", before.instructions.memory, after.instructions.memory);
  addRow("branch", before.instructions.branch, after.instructions.branch);
}

std::string_view Report::finish() {
  if (!steps_.empty()) {
    double total = 0;
    for (const Step& step : steps_) total += step.microseconds;
    steps_.push({"total", total});
    text_ << shaderName_ << ": time\n";
    for (const Step& step : steps_) text_ << format(arena_, "  {:<16}{:>13.1f} us\n", step.name, step.microseconds);
  }
  return text_.size() > 0 ? text_.text() : "";
}

}  // namespace burnish::driver
