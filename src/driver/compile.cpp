#include "driver/compile.h"

#include <algorithm>

#include "driver/settings.h"
#include "driver/steps.h"
#include "glsl/language/type_names.h"

namespace burnish::driver {
namespace {

bool checkPassNames(Job& job) {
  for (const std::string_view name : job.options.printAfter) {
    if (std::count(std::begin(opt::kPassNames), std::end(opt::kPassNames), name) > 0) continue;
    TextBuffer passes(job.arena);
    for (const std::string_view pass : opt::kPassNames) passes << ' ' << pass;
    job.diagnostics.error({}, "no pass is named '{}'; the passes are:{}", name, passes.text());
    return false;
  }
  return true;
}

// It comes last, so that it describes what was written and cannot change that.
Status reflect(Job& job, std::span<Product> products) {
  for (uint32_t i = 0; i < products.size(); ++i) products[i].entry = link::reflect::describeEntryPoint(*job.modules[i]);
  job.variables = link::reflect::describeVariables(job.modules.span(), glsl::typeText, job.diagnostics);
  return job.endStep("reflect");
}

// Writing GLSL takes the interface apart, so here reflection comes first.
Status reflectAndWriteGlsl(Job& job, List<Product>& products) {
  for (const ir::Module* module : job.modules) products.push({module->entry.stage});
  if (job.options.reflect && reflect(job, products.span()) != Status::Done) return Status::BadSource;
  glsl::reconcileStages(job.modules.span());
  for (uint32_t i = 0; i < products.size(); ++i) {
    const glsl::WrittenGlsl written = writeGlsl(job, *job.modules[i]);
    products[i].data = written.text;
    if (job.options.reflect) products[i].glslNames = written.names;
  }
  return job.endStep("write");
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
  if (job.request.output == Output::Nothing && !job.options.reflect) return Status::Done;
  if (job.request.output == Output::Glsl) return reflectAndWriteGlsl(job, products);
  if (job.modules.size() > 1 && !job.request.links) {
    writeEntryPoints(job, products);
  } else {
    for (ir::Module* module : job.modules) products.push({module->entry.stage, writeOutput(job, *module)});
  }
  if (job.endStep("write") != Status::Done) return Status::BadSource;
  return job.options.reflect ? reflect(job, products.span()) : Status::Done;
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

// The optimizer changes a module in place, so the size before it takes a compilation of its own.
void reportSizes(Job& optimized) {
  const Options options = unoptimized(optimized.options);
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
