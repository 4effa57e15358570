// What only SPIR-V input needs: passing a module through, and writing several entry points as one module.

#include "driver/settings.h"
#include "driver/spirv_cache.h"
#include "driver/steps.h"
#include "spirv/disassembler.h"
#include "spirv/read/combine.h"
#include "spirv/read/reader.h"

namespace burnish::driver {
namespace {

spirv::ReadOptions readOptions(Job& job) {
  const Options& options = job.options;
  const bool keepsAll = options.level == opt::Level::None;
  const bool isForOpenGl = options.environment >= Environment::OpenGlSpirv;
  return {
      .environment = isForOpenGl ? Environment::OpenGlSpirv : options.environment,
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

bool writesSpirv(const Job& job) {
  return job.request.output == Output::Spirv || job.request.output == Output::Assembly;
}

// Whether the module as it stands would still do what the request expects of the output.
bool mayPassThrough(const Job& job) {
  const Options& options = job.options;
  return writesSpirv(job) && !job.request.links && !options.reflect && options.specializations.empty() &&
         options.constantDefaults.empty() && !options.freezeConstants && !job.request.constants;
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

// Budgets for inlining and unrolling start afresh in each run, so a second one could spend them again.
std::string_view unlessGrown(const Job& job, std::string_view output) {
  const Source& source = job.request.sources[0];
  if (output.size() <= source.text.size() || !isSpirv(source)) return output;
  const Options& options = job.options;
  const opt::DynamicIndexing indexing = options.lowerDynamicIndexing;
  const bool mustChange = !mayPassThrough(job) || options.stripNonSemantic || options.eliminateDeadIo ||
                          indexing.vectors || indexing.matrices || indexing.arrays || !options.pathMappings.empty();
  uint32_t generator = 0;
  source.text.copy(reinterpret_cast<char*>(&generator), sizeof generator, 2 * sizeof generator);
  const uint32_t wanted = signatureOf(options);
  const bool isAsWanted = wanted != 0 && (generator & ~wanted) == 0 && ((generator ^ wanted) & kSignatureLevel) == 0;
  return isAsWanted && !mustChange ? source.text : output;
}

void writeEntryPoints(Job& job, List<Product>& products) {
  if (!writesSpirv(job) && job.request.output != Output::Nothing) {
    job.diagnostics.fatal({}, "this output holds one entry point, and the module has {}; a link writes each apart",
                          job.modules.size());
  }
  std::string_view data;
  if (writesSpirv(job)) {
    List<std::string_view> parts(job.arena);
    for (ir::Module* module : job.modules) parts.push(bytesOf(writeSpirv(job, *module)));
    try {
      const std::span<const uint32_t> words = spirv::combineModules(job.arena, parts.span());
      data = job.request.output == Output::Spirv ? bytesOf(words) : spirv::disassemble(job.arena, words);
    } catch (const spirv::Refusal& refusal) {
      job.diagnostics.fatal({}, "its entry points cannot be put together again: {}", refusal.reason);
    }
  }
  for (const ir::Module* module : job.modules) products.push({module->entry.stage, data});
}

}  // namespace burnish::driver
