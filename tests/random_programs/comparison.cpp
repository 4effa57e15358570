#include "random_programs/comparison.h"

#include <sys/time.h>

#include <algorithm>
#include <utility>

#include "random_programs/environment.h"
#include "support/spirv_tools.h"

namespace burnish::test {
namespace {

// The reference cannot say what the program should do.
struct Skip : Failure {};

// Ends the process once it has used this much more processor time.
void limitTime(time_t seconds) {
  const itimerval timer{.it_value = {seconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

// Marks a party as running while it lives, and ends a hang. The reference eats memory when it hangs.
class Turn {
 public:
  Turn(Party& running, Party party) : running_(running) {
    running_ = party;
    limitTime(party == Party::Reference ? 5 : 30);
  }
  Turn(const Turn&) = delete;
  ~Turn() {
    running_ = Party::Tester;
    limitTime(0);
  }

 private:
  Party& running_;
};

burnish_stage stageOf(const Shader& shader) {
  constexpr burnish_stage kStages[] = {BURNISH_STAGE_COMPUTE, BURNISH_STAGE_VERTEX, BURNISH_STAGE_FRAGMENT};
  return kStages[static_cast<size_t>(shader.stage)];
}

void requireValid(const Words& module) {
  if (std::string error = validationError(module); !error.empty()) throw Failure{"invalid", std::move(error)};
}

}  // namespace

Comparison::Comparison(const std::string& libraryPath, Party& running)
    : reference_(ShadercLibrary::referencePath()), burnish_(libraryPath), running_(running) {
  reference_.setLevel(kUnoptimized);
}

Verdict Comparison::check(const Program& program, bool usesDevice) {
  program_ = &program;
  expected_ = {};
  sources_.clear();
  for (const Shader& shader : program.shaders) sources_.push_back(shader.source.print());
  try {
    runReference();
    checkLevels();
    program.route == Route::Glsl || program.route == Route::GlslEs ? checkText() : checkOptimizer();
    if (!usesDevice || !program.runsOnDevice() || !validationError(referenceModules_[0]).empty()) {
      return {Verdict::Kind::Passed};
    }
    checkOnDevice();
    return {Verdict::Kind::PassedOnDevice};
  } catch (const Skip& skip) {
    return {Verdict::Kind::Skipped, skip};
  } catch (const Failure& failure) {
    return {Verdict::Kind::Failed, {concat(failure.kind, " ", step_), failure.detail}};
  } catch (const interpreter::Trap& trap) {
    return {Verdict::Kind::Failed, {concat(trap.what(), " ", step_)}};
  } catch (const interpreter::Unsupported& lack) {
    return {Verdict::Kind::Failed, {concat("the interpreter lacks ", lack.what(), " ", step_)}};
  }
}

Words Comparison::expectedResult() const {
  Words words(expected_.outcomes.empty() ? 0 : interpreter::kRegionWords);
  for (size_t i = 0; i < words.size(); ++i) words[i] = expected_.outcomes[0].memory[i].bits;
  return words;
}

Comparison::Run Comparison::interpret(const Modules& modules) const {
  Run run;
  interpreter::Environment environment = program_->environment;
  for (const Words& words : modules) {
    run.outcomes.push_back(interpreter::run(run.modules.emplace_back(words), environment));
    environment.inputs = run.outcomes.back().outputs;
  }
  return run;
}

Comparison::Modules Comparison::compileWithReference(const std::vector<std::string>& sources, const char* refusal) {
  const Turn turn(running_, Party::Reference);
  reference_.setVulkanVersion(program_->vulkanMinor);
  Modules modules;
  for (size_t i = 0; i < sources.size(); ++i) {
    ShadercLibrary::Result result = reference_.compile(sources[i], program_->shaders[i].fileName());
    if (!result.accepted) throw Failure{refusal, result.messages};
    modules.push_back(std::move(result.module));
  }
  return modules;
}

std::vector<std::string> Comparison::compileWithBurnish(std::span<const std::string> sources, size_t level,
                                                        BurnishLibrary::Settings settings) {
  constexpr burnish_optimization kOptimizations[] = {BURNISH_OPTIMIZE_NONE, BURNISH_OPTIMIZE_SPEED,
                                                     BURNISH_OPTIMIZE_SIZE};
  settings.options.emplace_back(BURNISH_OPTION_OPTIMIZATION, kOptimizations[level]);
  settings.options.emplace_back(BURNISH_OPTION_ENVIRONMENT, BURNISH_VULKAN_1_0 + program_->vulkanMinor);
  std::vector<burnish_source> inputs;
  for (size_t i = 0; i < sources.size(); ++i) {
    const Shader& shader = program_->shaders[i];
    // A module names its own stage, so that one counts only for GLSL.
    inputs.push_back({shader.fileName(), sources[i].data(), sources[i].size(), BURNISH_STAGE_NONE, stageOf(shader)});
  }
  const Turn turn(running_, Party::Burnish);
  BurnishLibrary::Result result = burnish_.compile(inputs, settings);
  if (!result.accepted) throw Failure{"refused", result.messages};
  return std::move(result.outputs);
}

// Its modules are not validated here: the interpreter takes glslang's OpSelect of arrays in any version.
void Comparison::runReference() {
  step_ = "in the source";
  std::vector<std::string> sources = sources_;
  for (std::string& source : sources) source = forReference(source, program_->features);
  referenceModules_ = compileWithReference(sources, "the reference finds an error");
  try {
    expected_ = interpret(referenceModules_);
  } catch (const interpreter::Trap& trap) {
    throw Skip{{trap.what()}};
  }
  for (const interpreter::Outcome& outcome : expected_.outcomes) {
    if (std::string why; !isCertain(outcome, why)) throw Skip{{why}};
  }
}

void Comparison::checkLevels() {
  for (size_t level = 0; level < kLevels.size(); ++level) {
    step_ = concat(sources_.size() > 1 ? "linked at " : "at ", kLevels[level].flag);
    Modules& modules = modulesByLevel_[level];
    modules.clear();
    for (const std::string& bytes : compileWithBurnish(sources_, level, {})) modules.push_back(toWords(bytes));
    if (level > program_->lowestLevel && modules == modulesByLevel_[level - 1]) continue;
    std::ranges::for_each(modules, requireValid);
    if (level >= program_->lowestLevel) checkModules(modules, true);
  }
}

void Comparison::checkModules(const Modules& modules, bool limitsDemands) {
  const Run actual = interpret(modules);
  for (size_t i = 0; i < modules.size(); ++i) {
    compareTraces(actual.outcomes[i], expected_.outcomes[i]);
    compareResults(actual.outcomes[i], expected_.outcomes[i], i + 1 < modules.size());
    if (limitsDemands) compareDemands(actual.modules[i], expected_.modules[i]);
  }
}

// Passing a module through draws a warning, and so counts as refusing it.
void Comparison::checkOptimizer() {
  const size_t level = program_->routeLevel;
  const bool isAgain = program_->route == Route::OptimizedAgain;
  Modules modules = isAgain ? modulesByLevel_[level] : referenceModules_;
  step_ = concat("after opt ", kLevels[level].flag, isAgain ? " again" : " on the reference");
  for (size_t i = 0; i < modules.size(); ++i) {
    const bool isSound =
        isAgain || (expected_.outcomes[i].unmarkedDivergence.empty() && validationError(modules[i]).empty());
    if (!isSound) return;
    const std::string input = toBytes(modules[i]);
    const std::string output = compileWithBurnish(
        {&input, 1}, level, {{{BURNISH_OPTION_STRIP_NAMES, 1}, {BURNISH_OPTION_WARNINGS_AS_ERRORS, 1}}})[0];
    if (isAgain && output.size() > input.size())
      throw Failure{"larger", concat(output.size(), " bytes, not ", input.size())};
    modules[i] = toWords(output);
    requireValid(modules[i]);
  }
  checkModules(modules, true);
}

// The reference compiles the GLSL that Burnish writes.
void Comparison::checkText() {
  step_ = concat("as GLSL ", program_->glslVersion, program_->route == Route::GlslEs ? " es at " : " at ",
                 kLevels[program_->routeLevel].flag, program_->minifies ? " --minify" : "");
  const BurnishLibrary::Settings settings{
      {{BURNISH_OPTION_OUTPUT_VERSION, program_->glslVersion}, {BURNISH_OPTION_MINIFY, program_->minifies}},
      BURNISH_OUTPUT_GLSL,
      concat(program_->environment.specialization)};
  checkModules(compileWithReference(compileWithBurnish(sources_, program_->routeLevel, settings), "invalid"), false);
}

// This checks the interpreter as much as the compiler.
void Comparison::checkOnDevice() {
  if (!device_) device_.emplace();
  const auto compare = [&](const Words& module, Party party) {
    const Turn turn(running_, party);
    const Words actual = device_->run(module, computeInputOf(program_->environment));
    const Words expected = expectedResult();
    const auto [wanted, got] = std::mismatch(expected.begin(), expected.end(), actual.begin());
    if (wanted == expected.end()) return;
    throw Failure{"differs", concat("word ", got - actual.begin(), " is ", *got, ", not ", *wanted)};
  };
  step_ = "on the device, in the reference's module";
  compare(referenceModules_[0], Party::DriverOnReference);
  step_ = concat("on the device at ", kLevels[program_->routeLevel].flag);
  compare(modulesByLevel_[program_->routeLevel][0], Party::DriverOnBurnish);
}

}  // namespace burnish::test
