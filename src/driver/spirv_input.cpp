// What only SPIR-V input needs: reading it, and deciding when it may go out as it came in.

#include "driver/spirv_cache.h"
#include "driver/steps.h"
#include "spirv/disassembler.h"
#include "spirv/read/reader.h"

namespace burnish::driver {
namespace {

spirv::ReadOptions readOptions(Job& job) {
  const Options& options = job.options;
  const bool keepsAll = options.level == opt::Level::None;
  return {
      .environment = factsOf(options.environment).takesGlsl ? Environment::OpenGlSpirv : options.environment,
      .keepsBindings = keepsAll || options.preserveBindings,
      .keepsInterface = keepsAll || options.preserveInterface,
      .keepsSpecConstants = keepsAll || options.preserveConstants,
      .keepsNonSemantic = !options.stripNonSemantic,
      .debugSources = options.debugInfo ? &job.sources : nullptr,
  };
}

// A place for diagnostics that has a name and no line.
SourceLoc wholeFile(Job& job, std::string_view name) {
  const FileId file = job.sources.addGeneratedFile(name, "");
  return file != FileId::None ? job.sources.file(file).start : SourceLoc::None;
}

void passThrough(Job& job, const Source& source, SourceLoc file, const spirv::Refusal& refusal) {
  job.unchanged = source.text;
  if (job.request.output == Output::Assembly) {
    try {
      job.unchanged = spirv::disassemble(job.arena, spirv::wordsOf(job.arena, source.text));
    } catch (const InternalError&) {
      job.diagnostics.fatal(file, "cannot be disassembled: at word {}, {}", refusal.word, refusal.reason);
    }
  }
  job.diagnostics.warning(file, "passed through unchanged: at word {}, {}", refusal.word, refusal.reason);
}

}  // namespace

bool mayPassThrough(const Job& job) {
  const Options& options = job.options;
  return writesSpirv(job) && !job.request.links && !options.reflect && options.specializations.empty() &&
         options.constantDefaults.empty() && !options.freezeConstants && !job.request.constants;
}

bool isSpirv(const Source& source) {
  return spirv::isSpirv(source.text);
}

Status readSpirv(Job& job, const Source& source) {
  const SourceLoc file = wholeFile(job, source.name);
  try {
    const std::span<ir::Module* const> modules = source.cache != nullptr
                                                     ? source.cache->read(job.arena, source.text, readOptions(job))
                                                     : spirv::readModule(job.arena, source.text, readOptions(job));
    for (ir::Module* module : modules) {
      if (job.options.level != opt::Level::None) opt::passByValue(*module);
      job.modules.push(module);
    }
    warnOfOptionsForGlsl(job, source, file, modules);
    job.stageOfFile.resize(static_cast<uint32_t>(job.sources.files().size()), modules[0]->entry.stage);
  } catch (const spirv::Refusal& refusal) {
    if (!refusal.isDamage && mayPassThrough(job)) {
      passThrough(job, source, file, refusal);
    } else {
      job.diagnostics.error(file, "{} SPIR-V: at word {}, {}", refusal.isDamage ? "invalid" : "unsupported",
                            refusal.word, refusal.reason);
    }
  }
  return job.endStep("read");
}

}  // namespace burnish::driver
