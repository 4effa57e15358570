#pragma once

#include <array>
#include <optional>

#include "opt/guarantees.h"
#include "opt/optimizer.h"

namespace burnish::opt {

class Pipeline;
class Survey;
struct Simplified;

// A row in a list of passes. `Subject` is the Pipeline, or a class derived from it that holds what a target's passes
// share.
template <typename Subject = Pipeline>
struct Pass {
  std::string_view name;
  void (*run)(Subject&);
  bool keepsGuarantees = true;  // Those of guarantees.h. A pass whose very job is to move or replace effects does not.
};

template <typename Subject, size_t kCount>
constexpr std::array<std::string_view, kCount> namesOf(const Pass<Subject> (&passes)[kCount]) {
  std::array<std::string_view, kCount> names;
  for (size_t i = 0; i < kCount; ++i) names[i] = passes[i].name;
  return names;
}

// Takes one module through passes. After each, a checked build verifies it, and the observer sees it.
class Pipeline {
 public:
  Pipeline(Module& subject, const Options& optionsToUse);

  void finished(std::string_view pass, bool keepsGuarantees = true);
  // The same for a step that the observer is not shown.
  void checked(std::string_view pass) { check_.finished(pass); }

  // Simplifies and cleans. Another round runs only when the last one exposed work.
  void runRounds(uint32_t mostRounds = 8);
  void remarkOnLoops();

  // The optimizer's own passes. The rounds share one survey among them; each of these rows makes its own.
  static std::span<const Pass<>> passes();

  Module& module;
  const Options& options;

 private:
  Simplified runSimplify(std::optional<Survey>& survey);
  bool trim(Survey& survey);
  template <typename Visit>
  void forEachDecision(const Survey& survey, const Visit& visit);

  uint64_t unrollWorkLeft_;
  PassCheck check_;
  bool sparesJoins_ = false;
};

template <typename Subject>
void run(const Pass<Subject>& pass, Subject& subject) {
  pass.run(subject);
  subject.finished(pass.name, pass.keepsGuarantees);
}

}  // namespace burnish::opt
