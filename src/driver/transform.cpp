// IR to IR: specializing, optimizing and linking.

#include <algorithm>

#include "driver/steps.h"
#include "glsl/language/type_names.h"
#include "link/link.h"
#include "link/opengl/rules.h"
#include "opt/optimizer.h"
#include "opt/specialize.h"

namespace burnish::driver {
namespace {

void specialize(Job& job) {
  List<opt::ConstantSetting> settings(job.arena);
  for (const auto& [constant, value] : job.options.constantDefaults) settings.push({constant, value, false});
  for (const auto& [constant, value] : job.options.specializations) settings.push({constant, value, true});
  const opt::Specialization request = {
      .settings = settings.span(),
      .freezesAll = job.options.freezeConstants || job.request.constants,
      .values = job.request.constants.value_or(std::span<const opt::ConstantBits>()),
  };
  for (ir::Module* module : job.modules) {
    const std::string_view problem = opt::specialize(*module, request);
    if (!problem.empty()) return job.diagnostics.error({}, "{}", problem);
  }
  // Only a warning, since one set of options often serves several shaders.
  for (const opt::ConstantSetting& setting : settings) {
    if (setting.isFound) continue;
    job.diagnostics.warning({}, "no specialization constant in use has the id or name '{}'", setting.constant);
  }
}

void linkModules(Job& job) {
  const bool isOpenGl =
      std::ranges::all_of(job.modules, [](ir::Module* module) { return module->target.facts().linksWholePrograms; });
  if (isOpenGl) {
    // One stage alone may be a separable program.
    const bool mayLackStages = job.options.separable || job.modules.size() == 1;
    link::opengl::checkProgram(job.modules.span(), mayLackStages, glsl::typeText, job.diagnostics);
  }
  if (job.diagnostics.hasErrors()) return;
  List<std::string_view> kept(job.arena);
  for (const std::string& name : job.options.keptVaryings) kept.push(name);
  const link::Options options = {
      .optimizer = job.optimizer,
      .separable = job.options.separable,
      .packVaryings = !job.options.noVaryingPacking && !writesSource(job),
      .becomesGlsl = isOpenGl || writesSource(job),
      .privateVaryings = job.options.privateVaryings,
      .keepVaryings = kept.span(),
      .report = job.options.stats,
  };
  const link::Linked linked = link::linkStages(job.arena, job.modules.span(), options, job.diagnostics);
  if (linked.succeeded && options.report) job.report.add(link::formatReport(job.arena, linked));
}

}  // namespace

Status transformModules(Job& job) {
  specialize(job);
  if (job.diagnostics.hasErrors()) return Status::BadSource;

  if (job.backend.prepare != nullptr) job.backend.prepare(job);
  if (job.request.links) {
    linkModules(job);
  } else {
    if (job.options.privateVaryings || !job.options.keptVaryings.empty()) {
      job.diagnostics.warning({}, "private varyings, and varyings to keep, have no effect without a link");
    }
    for (ir::Module* module : job.modules) opt::optimize(*module, job.optimizer);
  }
  if (job.options.eliminateDeadIo && !job.diagnostics.hasErrors()) {
    for (ir::Module* module : job.modules) link::eliminateDeadIo(*module);
  }
  for (ir::Module* module : job.modules) {
    if (module->target.facts().linksWholePrograms && !job.diagnostics.hasErrors())
      link::opengl::keepStaticWrites(*module);
  }
  return job.endStep("optimize");
}

}  // namespace burnish::driver
