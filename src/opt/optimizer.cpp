// The order of the passes.
#include "opt/optimizer.h"

#include <algorithm>
#include <optional>

#include "ir/verify.h"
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
      : module_(module), options_(options), unrollWorkLeft_(kUnrollWork + kUnrollWorkPerValue * module.bound()) {}

  void finished(std::string_view pass) const {
    if constexpr (kChecked) ir::verify(module_);
    if (options_.observer != nullptr) options_.observer->afterPass(pass, module_);
  }

  // Another round runs only when the last one exposed work. Returns the functions that remain.
  std::span<const FunctionId> runRounds(uint32_t mostRounds) {
    std::optional<Survey> survey(std::in_place, module_, options_.level);
    for (uint32_t round = 1;; ++round) {
      const Simplified simplified = simplify(module_, *survey, {options_, unrollWorkLeft_});
      finished("simplify");
      const bool cleaningHelped = clean(module_, simplified.functions, options_.level);
      finished("clean");
      const bool mayFold = simplified.exposedFolding || (cleaningHelped && options_.level == Level::Size);
      if (round == mostRounds || !(mayFold || simplified.leftWork)) return simplified.functions;
      survey.emplace(module_, options_.level);
      if (mayFold || survey->promisesWork() || wouldUnroll(*survey)) continue;
      if (!trimVariables(module_, *survey) && (options_.preserveLoopTests || !removeRedundantTests(module_, *survey))) {
        hoistInvariants(module_, *survey);
        finished("hoist");
        return simplified.functions;
      }
      finished("trim");
      survey.emplace(module_, options_.level);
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
};

}  // namespace

void optimize(Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  if (module.hasExactValues) spreadExactness(module);
  pipeline.finished("lower");
  const bool optimizes = options.level != Level::None;
  std::span<const FunctionId> functions;
  if (optimizes) functions = pipeline.runRounds(kMostRounds);

  const DynamicIndexing indexing = options.lowerDynamicIndexing;
  if ((indexing.vectors || indexing.matrices || indexing.arrays) && lowerDynamicIndexing(module, indexing)) {
    pipeline.finished("indexing");
    if (optimizes) {
      functions = pipeline.runRounds(kMostRounds);
      // A variable that became values has its lanes indexed as values.
      if (indexing.vectors && lowerDynamicIndexing(module, indexing)) functions = pipeline.runRounds(1);
    }
  }
  if (options.level == Level::Size && !options.preserveMembers && !options.preserveBindings) {
    trimBlocks(module, functions);
    pipeline.finished("interface");
  }
  if (optimizes && options.observer != nullptr) pipeline.remarkOnLoops();
}

void prepareForSpirv(Module& module, const Options& options) {
  Pipeline pipeline(module, options);
  if (legalizeExits(module) && options.level != Level::None) {
    pipeline.runRounds(1);
    legalizeExits(module);
  }
  pipeline.finished("exits");
}

}  // namespace burnish::opt
