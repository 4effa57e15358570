#include "driver/compile.h"

#include <algorithm>

#include "driver/steps.h"
#include "glsl/language/type_names.h"

namespace burnish::driver {
namespace {

bool checkPassNames(Job& job) {
  if (job.options.printAfter.empty()) return true;
  List<std::string_view> known(job.arena);
  for (const opt::Pass<>& pass : opt::Pipeline::passes()) known.push(pass.name);
  known.push(legalize::IndexLowering::kName);
  for (const Backend& backend : backends()) {
    for (const std::string_view name : backend.passes) {
      if (std::ranges::count(known, name) == 0) known.push(name);
    }
  }
  for (const std::string_view name : job.options.printAfter) {
    if (std::ranges::count(known, name) > 0) continue;
    TextBuffer passes(job.arena);
    for (const std::string_view pass : known) passes << ' ' << pass;
    job.diagnostics.error({}, "no pass is named '{}'; the passes are:{}", name, passes.text());
    return false;
  }
  return true;
}

Status reflect(Job& job, std::span<Product> products) {
  for (uint32_t i = 0; i < products.size(); ++i) products[i].entry = link::reflect::describeEntryPoint(*job.modules[i]);
  job.variables = link::reflect::describeVariables(job.modules.span(), glsl::typeText, job.diagnostics);
  return job.endStep("reflect");
}

// Where it can, reflection comes last, so that it describes what was written and cannot change that.
Status writeProducts(Job& job, List<Product>& products) {
  for (const ir::Module* module : job.modules) products.push({module->entry.stage});
  const bool reflectsFirst = job.options.reflect && job.backend.takesInterfaceApart;
  if (reflectsFirst && reflect(job, products.span()) != Status::Done) return Status::BadSource;
  if (job.backend.write != nullptr) job.backend.write(job, products.span());
  if (job.endStep("write") != Status::Done) return Status::BadSource;
  return job.options.reflect && !reflectsFirst ? reflect(job, products.span()) : Status::Done;
}

Status runSteps(Job& job, List<Product>& products) {
  if (!checkPassNames(job)) return Status::BadRequest;
  if (job.request.output == Output::Preprocessed) return preprocessInput(job, products[products.push({})].data);

  if (const Status status = readInputs(job); status != Status::Done || onlyChecks(job)) return status;
  if (!job.unchanged.empty()) {
    products.push({.data = job.unchanged});
    return Status::Done;
  }
  warnOfUnheededOptions(job);
  if (const Status status = transformModules(job); status != Status::Done) return status;
  return job.backend.write != nullptr || job.options.reflect ? writeProducts(job, products) : Status::Done;
}

Status runGuarded(Job& job, List<Product>& products) {
  try {
    return runSteps(job, products);
  } catch (const FatalError&) {
    return Status::BadSource;
  } catch (const BeyondLimit& limit) {
    job.diagnostics.error({}, "{}", limit.what);
    return Status::BadSource;
  } catch (const InternalError& error) {
    job.diagnostics.error({}, "internal error: {}; this is a fault in Burnish", error.what);
    return Status::Fault;
  }
}

// The optimizer changes a module in place, so the size before it takes a compilation of its own, without reports.
void reportSizes(Job& optimized) {
  Options options = optimized.options;
  options.level = opt::Level::None;
  options.lowerDynamicIndexing = {};
  options.specializations.clear();
  options.freezeConstants = false;
  options.printAfter.clear();
  options.timeReport = false;
  options.remarks = false;
  options.reflect = false;
  options.eliminateDeadIo = false;
  Request request = optimized.request;
  request.output = Output::Spirv;
  Job plain(optimized.arena, options, request);
  List<Product> products(plain.arena);
  if (runGuarded(plain, products) == Status::Done) optimized.report.addSizes(plain.size, optimized.size);
}

std::span<const std::string_view> includedFiles(Job& job) {
  if (job.sources.files().size() <= 1) return {};
  Interner seen(job.arena);
  List<std::string_view> included(job.arena);
  for (const SourceFile& file : job.sources.files()) {
    if (file.includedFrom == SourceLoc::None) continue;
    const uint32_t known = seen.size();
    if (indexOf(seen.intern(file.name)) >= known) included.push(file.name);
  }
  return included.span();
}

}  // namespace

Outcome compile(Arena& arena, const Options& options, const Request& request) {
  Job job(arena, options, request);
  List<Product> products(arena);
  const Status status = runGuarded(job, products);
  if (status != Status::Done) products.clear();
  if (options.stats && writesSpirv(job) && status == Status::Done) reportSizes(job);
  return {
      .status = status,
      .products = products.span(),
      .variables = job.variables,
      .messages = job.diagnostics.render(options.color),
      .report = job.report.finish(),
      .diagnostics = job.diagnostics.all(),
      .includes = includedFiles(job),
  };
}

}  // namespace burnish::driver
