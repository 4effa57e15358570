// SPIR-V as the output.

#include "driver/steps.h"
#include "spirv/canonical_ids.h"
#include "spirv/disassembler.h"
#include "spirv/grammar.h"
#include "spirv/read/combine.h"
#include "spirv/read/reader.h"
#include "spirv/write/passes.h"
#include "spirv/write/writer.h"

namespace burnish::driver {
namespace {

// The low half of a module's generator word: the level that made it, and what debug information it may have.
constexpr uint16_t kSignatureLevel = 0x3;
constexpr uint16_t kSignatureNames = 0x4;
constexpr uint16_t kSignatureLines = 0x8;

bool keepsLines(const Options& options) {
  return options.debugInfo || options.sourceDebugging != SourceDebugging::None;
}

bool keepsNames(const Options& options) {
  return (options.level == opt::Level::None && !options.stripNames) || options.keepNames || keepsLines(options);
}

uint16_t signatureOf(const Options& options) {
  if (options.level == opt::Level::None) return 0;
  return indexOf(options.level) | (keepsNames(options) ? kSignatureNames : 0) |
         (keepsLines(options) ? kSignatureLines : 0);
}

// Whether the request asks for more than an optimization.
bool mustChange(const Job& job) {
  const Options& options = job.options;
  return !mayPassThrough(job) || options.stripNonSemantic || options.eliminateDeadIo || job.indexing.what.any() ||
         !options.pathMappings.empty() || options.canonicalIds;
}

// Whether Burnish optimized the module at the signature's level, and left no more debug information than it allows.
bool isSignedAs(std::string_view module, uint32_t signature) {
  uint32_t generator = 0;
  module.copy(reinterpret_cast<char*>(&generator), sizeof generator, spirv::kGeneratorWord * sizeof generator);
  return signature != 0 && (generator & ~signature) == 0 && ((generator ^ signature) & kSignatureLevel) == 0;
}

// Gives the input in place of `output` where it is Burnish's own, from the same level, and smaller.
// Budgets for inlining and unrolling start afresh in each run, so a second one could spend them again.
std::string_view unlessGrown(const Job& job, std::string_view output) {
  const Source& source = job.request.sources[0];
  if (output.size() <= source.text.size() || !isSpirv(source)) return output;
  return isSignedAs(source.text, signatureOf(job.options)) && !mustChange(job) ? source.text : output;
}

std::span<const bool> filesOfOtherStages(Job& job, Stage stage) {
  if (!keepsLines(job.options)) return {};
  List<bool> foreign(job.arena);
  for (const Stage owner : job.stageOfFile) foreign.push(owner != stage);
  return foreign.span();
}

std::span<const uint32_t> encode(Job& job, ir::Module& module) {
  if (module.target.facts().takesGlsl) {
    job.diagnostics.fatal({}, "SPIR-V for OpenGL needs the environment BURNISH_OPENGL_SPIRV");
  }
  opt::Pipeline pipeline(module, job.optimizer);
  for (const opt::Pass<>& pass : spirv::kPasses) run(pass, pipeline);
  List<spirv::PathMapping> paths(module.arena);
  for (const auto& [from, to] : job.options.pathMappings) paths.push({from, to});
  const std::span<const uint32_t> words =
      spirv::writeModule(module, {.names = keepsNames(job.options),
                                  .debugSources = keepsLines(job.options) ? &job.sources : nullptr,
                                  .sourceText = job.options.debugInfo,
                                  .embedsSource = job.options.sourceDebugging == SourceDebugging::WithText,
                                  .foreignFiles = filesOfOtherStages(job, module.entry.stage),
                                  .paths = paths.span(),
                                  .generatorVersion = signatureOf(job.options)});
  if (job.options.stats) job.size.add(words.size_bytes(), opt::countInstructions(module));
  return words;
}

std::string_view bytesOf(std::span<const uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

std::span<const uint32_t> encodeTogether(Job& job) {
  List<std::string_view> parts(job.arena);
  for (ir::Module* module : job.modules) parts.push(bytesOf(encode(job, *module)));
  try {
    return spirv::combineModules(job.arena, parts.span());
  } catch (const spirv::Refusal& refusal) {
    job.diagnostics.fatal({}, "its entry points cannot be put together again: {}", refusal.reason);
  }
}

// The bytes or the text of a whole module.
std::string_view finish(Job& job, std::span<const uint32_t> words) {
  const uint32_t mostIds = job.options.maxIdBound != 0 ? job.options.maxIdBound : spirv::kLargestId;
  if (words[spirv::kBoundWord] > mostIds) {
    job.diagnostics.fatal({}, "the module needs an id bound of {}, and the limit is {}", words[spirv::kBoundWord],
                          mostIds);
  }
  try {
    if (job.options.canonicalIds) words = spirv::withCanonicalIds(job.arena, words, mostIds);
  } catch (const spirv::Refusal& refusal) {
    job.diagnostics.fatal({}, "its ids cannot be renumbered: {}", refusal.reason);
  }
  return job.request.output == Output::Assembly ? spirv::disassemble(job.arena, words) : bytesOf(words);
}

}  // namespace

// The entry points of one source become one module, which is the data of each product.
void writeSpirv(Job& job, std::span<Product> products) {
  const bool isAssembly = job.request.output == Output::Assembly;
  if (hasSeveralEntryPoints(job)) {
    const std::string_view data = finish(job, encodeTogether(job));
    for (Product& product : products) product.data = data;
    return;
  }
  for (uint32_t i = 0; i < products.size(); ++i) {
    const std::string_view data = finish(job, encode(job, *job.modules[i]));
    products[i].data = isAssembly ? data : unlessGrown(job, data);
  }
}

}  // namespace burnish::driver
