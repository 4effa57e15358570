// The order of the passes.
#include "opt/optimizer.h"

#include "opt/loops/unrolling.h"
#include "opt/passes.h"
#include "opt/pipeline.h"
#include "opt/simplify/simplify.h"
#include "opt/survey.h"

namespace burnish::opt {
namespace {

constexpr uint64_t kUnrollWork = 200'000;
constexpr uint64_t kUnrollWorkPerValue = 128;

template <auto kPass>
void withOwnSurvey(Pipeline& pipeline) {
  Survey survey(pipeline.module, pipeline.options.level);
  kPass(pipeline.module, survey);
}

}  // namespace

void optimize(Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  if (module.hasExactValues) spreadExactness(module);
  pipeline.finished("lower");
  const bool optimizes = options.level != Level::None;
  if (optimizes) pipeline.runRounds();
  if (options.lowering != nullptr) options.lowering->run(pipeline);
  if (optimizes && options.observer != nullptr) pipeline.remarkOnLoops();
}

Pipeline::Pipeline(Module& subject, const Options& optionsToUse)
    : module(subject),
      options(optionsToUse),
      unrollWorkLeft_(kUnrollWork + kUnrollWorkPerValue * module.bound()),
      check_(module) {}

void Pipeline::finished(std::string_view pass, bool keepsGuarantees) {
  if constexpr (kChecked) {
    if (!keepsGuarantees) {
      ir::verify(module);
      check_.restart();
    }
  }
  checked(pass);
  if (options.observer != nullptr) options.observer->afterPass(pass, module);
}

template <typename Visit>
void Pipeline::forEachDecision(const Survey& survey, const Visit& visit) {
  TripRunner runner(module);
  for (const LoopFacts& facts : survey.loops()) {
    visit(module[facts.loop], decideUnrolling(module, runner, facts.loop, options.level, unrollWorkLeft_));
  }
}

void Pipeline::runRounds(uint32_t mostRounds) {
  std::optional<Survey> survey(std::in_place, module, options.level, sparesJoins_);
  const auto wouldUnroll = [&] {
    bool found = false;
    forEachDecision(*survey, [&found](const Inst&, const UnrollDecision& decision) { found |= decision.unrolls; });
    return found;
  };
  for (uint32_t round = 1;; ++round) {
    const Simplified simplified = runSimplify(survey);
    finished("simplify");
    const bool cleaningHelped = clean(module, simplified.functions, options.level);
    finished("clean");
    const bool mayFold = simplified.exposedFolding || (cleaningHelped && options.level == Level::Size);
    if (mostRounds == 1 || !(mayFold || simplified.leftWork)) return;
    survey.emplace(module, options.level, sparesJoins_);
    const bool isLast = round == mostRounds;
    if (!isLast && (mayFold || survey->promisesWork() || wouldUnroll())) continue;
    if (isLast || !trim(*survey)) {
      zeroUnwritten(module, *survey);
      finished("zero");
      hoistInvariants(module, *survey);
      finished("hoist");
      return;
    }
    finished("trim");
    survey.emplace(module, options.level, sparesJoins_);
  }
}

void Pipeline::remarkOnLoops() {
  forEachDecision(Survey(module, options.level), [this](const Inst& loop, const UnrollDecision& decision) {
    options.observer->remark(loop.loc,
                             decision.unrolls ? "loop not unrolled: it is nested too deeply" : decision.remark);
  });
}

Simplified Pipeline::runSimplify(std::optional<Survey>& survey) {
  const uint64_t unrollWork = unrollWorkLeft_;
  for (;;) {
    unifyReturns(module, *survey);
    finished("returns");
    if (const auto simplified = simplify(module, *survey, {options, unrollWorkLeft_, check_})) return *simplified;
    check_.restart();
    unrollWorkLeft_ = unrollWork;
    sparesJoins_ = true;
    survey.emplace(module, options.level, sparesJoins_);
  }
}

bool Pipeline::trim(Survey& survey) {
  return trimVariables(module, survey) || (!options.preserveLoopTests && removeRedundantTests(module, survey));
}

std::span<const Pass<>> Pipeline::passes() {
  static constexpr Pass<> kPasses[] = {
      {"lower", [](Pipeline& on) { spreadExactness(on.module); }},
      {"returns", withOwnSurvey<unifyReturns>},
      {"simplify",
       [](Pipeline& on) {
         std::optional<Survey> survey(std::in_place, on.module, on.options.level);
         on.runSimplify(survey);
       }},
      {"clean", [](Pipeline& on) { clean(on.module, reachableFunctions(on.module), on.options.level); }},
      {"trim",
       [](Pipeline& on) {
         Survey survey(on.module, on.options.level);
         on.trim(survey);
       }},
      {"zero", withOwnSurvey<zeroUnwritten>},
      {"hoist", withOwnSurvey<hoistInvariants>},
  };
  return kPasses;
}

}  // namespace burnish::opt
