// The unit of work is one lane of one scalar or vector that passes from a stage to the next. For the last boundary that
// may still improve, until none is left:
//   1. Find the lanes that either stage reads, and the values that each is given (traffic.cpp).
//   2. Decide which go, are constant or repeat another (plan.cpp), and where the rest belong (packing.cpp).
//   3. Change both stages together (rewrite.cpp) and optimize them again, which may free their other boundaries.
// The exceptions:
//   - What transform feedback captures, or --keep-varying names, stays as it is. Without -fprivate-varyings, so does
//     all that OpenGL could capture by name, and all that reaches no stage.
//   - A lane that some path leaves unwritten is zero there (unwritten.cpp).
//   - A lane that its own stage reads back stays in a tessellation control or mesh shader, whose invocations share it.
//     Other stages get a private copy (shadow.cpp).
//   - An array that is indexed at run time stays an array, and loses only its end and the lanes that no element needs.
//   - A `sample` input sets the rate of shading, so one of them stays.
//   - An interpolated constant stays if it is invariant or not finite.
//   - For OpenGL, where stages match by name, a variable goes whole or stays whole.
#include "link/link.h"

#include <algorithm>
#include <optional>

#include "link/kept_names.h"
#include "link/varyings/ledger.h"
#include "link/varyings/matching.h"
#include "link/varyings/plan.h"
#include "opt/guarantees.h"

namespace burnish::link {
namespace {

using varyings::Boundary;
using varyings::Packing;
using varyings::Side;

constexpr Stage kPipelineOrder[] = {Stage::Task,           Stage::Mesh,     Stage::Vertex,  Stage::TessControl,
                                    Stage::TessEvaluation, Stage::Geometry, Stage::Fragment};

// Every step leaves a valid pipeline, so stopping early only leaves it larger.
constexpr uint32_t kMostStepsABoundary = 12;

// The outputs of one stage.
struct Junction {
  Module* producer = nullptr;
  Module* consumer = nullptr;  // Null after the last stage.
  bool isOuter = false;        // A stage that is not here may read them.
  bool mayImprove = true;
  bool mayBeUnwritten = true;
  varyings::Ledger* ledger = nullptr;
};

class PipelineLinker {
 public:
  PipelineLinker(Arena& arena, const Options& options, Diagnostics& diagnostics)
      : arena_(arena), options_(options), diagnostics_(diagnostics) {}

  Linked run(std::span<Module* const> stages) {
    const uint32_t errorsBefore = diagnostics_.errorCount();
    connect(stages);
    for (Junction& junction : junctions_) check(junction);
    kept_.warnOfUnknown(diagnostics_);
    if (diagnostics_.errorCount() != errorsBefore) return {};
    for (Module* module : stages) opt::optimize(*module, options_.optimizer);
    if (options_.optimizer.level != opt::Level::None) improveAll();
    if (!options_.becomesGlsl) finishInterfaces();
    if (diagnostics_.errorCount() != errorsBefore) return {};

    List<VaryingReport> rows(arena_);
    List<LocationCount> counts(arena_);
    for (const Junction& junction : junctions_) {
      if (junction.ledger != nullptr) junction.ledger->report(rows, counts);
    }
    return {true, rows.span(), counts.span()};
  }

 private:
  static bool matchesByName(const Module& module) { return module.target.facts().matchesVaryingsByName; }

  static bool isByLocation(const Junction& junction) {
    return junction.consumer != nullptr && !matchesByName(*junction.producer);
  }

  // ---- Checks

  void connect(std::span<Module* const> stages) {
    Module* previous = nullptr;
    for (const Stage stage : kPipelineOrder) {
      const auto found = std::ranges::find_if(stages, [stage](auto* at) { return at->entry.stage == stage; });
      if (found == stages.end()) continue;
      if (previous == nullptr) {
        checkFirst(**found);
      } else {
        addJunction(*previous, *found);
      }
      previous = *found;
    }
    if (previous != nullptr && previous->entry.stage != Stage::Fragment) addJunction(*previous, nullptr);
  }

  void checkFirst(Module& module) {
    if (options_.separable || module.entry.stage == Stage::Vertex || matchesByName(module)) return;
    const Side inputs(module, StorageClass::Input);
    for (const varyings::Varying& input : inputs.varyings) {
      if (!input.isRead) continue;
      diagnostics_.warning(module[input.variable].loc,
                           "no stage before the {} shader writes '{}'; use --separable if one is compiled apart",
                           nameOf(module.entry.stage), inputs.nameOf(input));
    }
  }

  // The stage that must come between two, if any.
  static std::optional<Stage> missingBetween(const Module& producer, const Module* consumer) {
    const auto isNext = [consumer](Stage stage) { return consumer != nullptr && consumer->entry.stage == stage; };
    const Stage stage = producer.entry.stage;
    if (stage == Stage::Task && !isNext(Stage::Mesh)) return Stage::Mesh;
    if (stage == Stage::TessControl && !isNext(Stage::TessEvaluation)) return Stage::TessEvaluation;
    if (stage == Stage::Vertex && isNext(Stage::TessEvaluation) && producer.target.facts().needsTessControl) {
      return Stage::TessControl;
    }
    return std::nullopt;
  }

  void addJunction(Module& producer, Module* consumer) {
    const Stage stage = producer.entry.stage;
    const std::optional<Stage> missing = missingBetween(producer, consumer);
    const bool isMesh = stage == Stage::Task || stage == Stage::Mesh;
    if (isMesh && consumer != nullptr && consumer->entry.stage < Stage::Fragment) {
      diagnostics_.error({}, "a {} shader and a {} shader cannot be in one pipeline", nameOf(stage),
                         nameOf(consumer->entry.stage));
      return;
    }
    if (missing && !options_.separable && !matchesByName(producer)) {
      diagnostics_.error({}, "a {} shader must follow the {} shader; use --separable if it is compiled apart",
                         nameOf(*missing), nameOf(stage));
      return;
    }
    const bool isOuter = missing || (consumer == nullptr && (options_.separable || !options_.privateVaryings));
    if (stage != Stage::Task) junctions_.push({&producer, isOuter ? nullptr : consumer, isOuter, !isOuter});
  }

  void check(Junction& junction) {
    kept_.note(*junction.producer);
    const bool checks = isByLocation(junction);
    if (!checks && !options_.report) return;
    Side outputs(*junction.producer, StorageClass::Output);
    if (checks) {
      Side inputs(*junction.consumer, StorageClass::Input);
      const uint32_t errorsBefore = diagnostics_.errorCount();
      matchByLocation(outputs, inputs, &diagnostics_);
      if (diagnostics_.errorCount() != errorsBefore) return;
      opt::PassCheck consumerCheck(inputs.module);
      if (!fitInputs(outputs, inputs)) return reportUnfit(junction, "an input");
      consumerCheck.finished("fit inputs");
      hasRelaxedMembers_ |= hasRelaxedMember(outputs) || hasRelaxedMember(inputs);
    }
    if (!options_.report) return;
    const std::string_view reader = junction.consumer == nullptr ? "" : nameOf(junction.consumer->entry.stage);
    junction.ledger = arena_.make<varyings::Ledger>(outputs, reader);
    junction.ledger->keepAll(junction.isOuter ? "a stage that is compiled apart may read it" : "nothing is optimized");
  }

  static bool hasRelaxedMember(const Side& side) {
    return std::ranges::any_of(side.leaves, [&](const varyings::Leaf& leaf) {
      return (leaf.traits & varyings::Trait::Relaxed) != 0 && side.varyings[leaf.varying].type != leaf.type;
    });
  }

  void reportUnfit(const Junction& junction, const char* what) {
    diagnostics_.error({},
                       "the {} and the {} shader declare {} differently, and use it in a way that cannot be adapted",
                       nameOf(junction.producer->entry.stage), nameOf(junction.consumer->entry.stage), what);
  }

  // What SPIR-V demands of the declarations that remain. Ends because precision only rises.
  void finishInterfaces() {
    for (bool changed = hasRelaxedMembers_; std::exchange(changed, false);) {
      for (const Junction& junction : junctions_) {
        if (!isByLocation(junction)) continue;
        Side outputs(*junction.producer, StorageClass::Output);
        Side inputs(*junction.consumer, StorageClass::Input);
        matchByLocation(outputs, inputs, nullptr);
        changed |= agreeOnPrecision(outputs, inputs);
      }
    }
    for (const Junction& junction : junctions_) {
      if (!isByLocation(junction)) continue;
      const bool trims = options_.optimizer.level != opt::Level::None;
      opt::PassCheck producerCheck(*junction.producer);
      opt::PassCheck consumerCheck(*junction.consumer);
      if (!varyings::agreeOnVertexBlock(*junction.producer, *junction.consumer, trims)) {
        return reportUnfit(junction, "gl_PerVertex");
      }
      producerCheck.finished("vertex block");
      consumerCheck.finished("vertex block");
    }
  }

  // ---- Optimization

  void improveAll() {
    for (uint32_t step = 0; step < kMostStepsABoundary * junctions_.size(); ++step) {
      uint32_t index = junctions_.size();
      while (index > 0 && !junctions_[index - 1].mayImprove) --index;
      if (index == 0) return;
      junctions_[index - 1].mayImprove = false;
      improve(junctions_[index - 1]);
    }
  }

  void improve(Junction& junction) {
    const bool byName = matchesByName(*junction.producer);
    Side outputs(*junction.producer, StorageClass::Output);
    std::optional<Side> inputs;
    if (junction.consumer != nullptr) {
      inputs.emplace(*junction.consumer, StorageClass::Input);
      if (byName) {
        matchByName(outputs, *inputs);
      } else {
        matchByLocation(outputs, *inputs, nullptr);
      }
    }
    if (const char* frozen = inputs && inputs->frozen != nullptr ? inputs->frozen : outputs.frozen) {
      if (junction.ledger != nullptr) junction.ledger->keepAll(frozen);
      return;
    }
    const bool mayBeCaptured =
        options_.becomesGlsl && !options_.privateVaryings && inputs && inputs->stage() == Stage::Fragment;
    for (varyings::Varying& output : outputs.varyings) {
      if (mayBeCaptured) output.required = "the application may capture it; see -fprivate-varyings";
    }
    kept_.require(outputs);
    Side* consumer = inputs ? &*inputs : nullptr;
    const Boundary boundary = {outputs, consumer, findTraffic(outputs, consumer, options_.optimizer.level), byName};
    opt::PassCheck producerCheck(outputs.module);
    if (shadowOutputs(boundary) || (std::exchange(junction.mayBeUnwritten, false) && zeroUnwritten(boundary))) {
      producerCheck.finished("prepare outputs");
      return settle(outputs.module);
    }

    varyings::Plan plan = planLanes(boundary);
    planLocations(boundary, plan, byName ? Packing::InPlace : mostPacking());
    bool hasNewCode = rewrite(boundary, plan, outputs);
    if (junction.ledger != nullptr) junction.ledger->record(boundary, plan);
    if (inputs) {
      opt::PassCheck consumerCheck(inputs->module);
      const bool hasNewLoads = rewrite(boundary, plan, *inputs);
      consumerCheck.finished("rewrite inputs");
      if (hasNewLoads) settle(inputs->module);
      if (!mayBeCaptured && !kept_.namesABuiltIn()) {
        hasNewCode |= varyings::removeUnreadBuiltIns(outputs.module, inputs->module);
      }
    }
    producerCheck.finished("rewrite outputs");
    if (hasNewCode) settle(outputs.module);
  }

  // Spreading a vector over gaps saves a location for some 100 to 200 bytes.
  Packing mostPacking() const {
    if (!options_.packVaryings) return Packing::InPlace;
    return options_.optimizer.level == opt::Level::Size ? Packing::Aggregates : Packing::Lanes;
  }

  void settle(Module& module) {
    opt::Options again = options_.optimizer;
    again.observer = nullptr;
    opt::optimize(module, again);
    for (Junction& junction : junctions_) {
      junction.mayImprove |= !junction.isOuter && (junction.producer == &module || junction.consumer == &module);
    }
  }

  Arena& arena_;
  const Options& options_;
  Diagnostics& diagnostics_;
  KeptNames kept_{arena_, options_.keepVaryings};
  List<Junction> junctions_{arena_};
  bool hasRelaxedMembers_ = false;
};

}  // namespace

Linked linkStages(Arena& arena, std::span<Module* const> stages, const Options& options, Diagnostics& diagnostics) {
  return PipelineLinker(arena, options, diagnostics).run(stages);
}

}  // namespace burnish::link
