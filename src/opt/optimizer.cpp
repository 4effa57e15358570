// The order of the passes.
#include "opt/optimizer.h"

#include <algorithm>
#include <optional>

#include "opt/guarantees.h"
#include "opt/loops/unrolling.h"
#include "opt/passes.h"
#include "opt/simplify/simplify.h"
#include "opt/survey.h"

namespace burnish::opt {
namespace {

constexpr uint32_t kMostRounds = 8;
constexpr uint64_t kUnrollWork = 200'000;
constexpr uint64_t kUnrollWorkPerValue = 128;

class Pipeline {
 public:
  Pipeline(Module& module, const Options& options)
      : module_(module),
        options_(options),
        unrollWorkLeft_(kUnrollWork + kUnrollWorkPerValue * module.bound()),
        check_(module) {}

  void checkPass(std::string_view pass) { check_.finished(pass); }

  void finished(std::string_view pass) {
    checkPass(pass);
    if (options_.observer != nullptr) options_.observer->afterPass(pass, module_);
  }

  // Another round runs only when the last one exposed work.
  void runRounds(uint32_t mostRounds) {
    std::optional<Survey> survey(std::in_place, module_, options_.level, sparesJoins_);
    for (uint32_t round = 1;; ++round) {
      const Simplified simplified = runSimplify(survey);
      finished("simplify");
      const bool cleaningHelped = clean(module_, simplified.functions, options_.level);
      finished("clean");
      const bool mayFold = simplified.exposedFolding || (cleaningHelped && options_.level == Level::Size);
      if (mostRounds == 1 || !(mayFold || simplified.leftWork)) return;
      survey.emplace(module_, options_.level, sparesJoins_);
      const bool isLast = round == mostRounds;
      if (!isLast && (mayFold || survey->promisesWork() || wouldUnroll(*survey))) continue;
      if (isLast || !trim(*survey)) {
        zeroUnwritten(module_, *survey);
        hoistInvariants(module_, *survey);
        finished("hoist");
        return;
      }
      finished("trim");
      survey.emplace(module_, options_.level, sparesJoins_);
    }
  }

  void remarkOnLoops() {
    const Survey survey(module_, options_.level);
    forEachDecision(survey, [this](const Inst& loop, const UnrollDecision& decision) {
      options_.observer->remark(loop.loc,
                                decision.unrolls ? "loop not unrolled: it is nested too deeply" : decision.remark);
    });
  }

 private:
  Simplified runSimplify(std::optional<Survey>& survey) {
    const uint64_t unrollWork = unrollWorkLeft_;
    for (;;) {
      unifyReturns(module_, *survey);
      checkPass("returns");
      if (const auto simplified = simplify(module_, *survey, {options_, unrollWorkLeft_, check_})) return *simplified;
      check_.restart();
      unrollWorkLeft_ = unrollWork;
      sparesJoins_ = true;
      survey.emplace(module_, options_.level, sparesJoins_);
    }
  }

  bool trim(Survey& survey) {
    return trimVariables(module_, survey) || (!options_.preserveLoopTests && removeRedundantTests(module_, survey));
  }

  template <typename Visit>
  void forEachDecision(const Survey& survey, const Visit& visit) {
    const ValueMap<ValueId> unchanged(module_);
    UnrollPlanner planner(module_, options_.level, unchanged);
    for (const LoopFacts& facts : survey.loops()) {
      visit(module_[facts.loop], planner.decide(facts.loop, unrollWorkLeft_));
    }
  }

  bool wouldUnroll(const Survey& survey) {
    bool found = false;
    forEachDecision(survey, [&found](const Inst&, const UnrollDecision& decision) { found |= decision.unrolls; });
    return found;
  }

  Module& module_;
  const Options& options_;
  uint64_t unrollWorkLeft_;
  PassCheck check_;
  bool sparesJoins_ = false;
};

}  // namespace

void optimize(Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  if (module.hasExactValues) spreadExactness(module);
  pipeline.finished("lower");
  const bool optimizes = options.level != Level::None;
  if (optimizes) pipeline.runRounds(kMostRounds);

  const DynamicIndexing indexing = options.lowerDynamicIndexing;
  if ((indexing.vectors || indexing.matrices || indexing.arrays) && lowerDynamicIndexing(module, indexing)) {
    pipeline.finished("indexing");
    if (optimizes) {
      pipeline.runRounds(kMostRounds);
      // A variable that became values has its lanes indexed as values.
      if (indexing.vectors && lowerDynamicIndexing(module, indexing)) {
        pipeline.checkPass("indexing");
        pipeline.runRounds(1);
      }
    }
  }
  if (optimizes && options.observer != nullptr) pipeline.remarkOnLoops();
}

void prepareForSpirv(Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  if (legalizeExits(module) && options.level != Level::None) {
    pipeline.checkPass("exits");
    pipeline.runRounds(1);
    legalizeExits(module);
  }
  pipeline.finished("exits");
}

}  // namespace burnish::opt
