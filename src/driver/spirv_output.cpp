// SPIR-V as the output.

#include "driver/settings.h"
#include "driver/steps.h"
#include "spirv/disassembler.h"
#include "spirv/read/combine.h"
#include "spirv/read/reader.h"
#include "spirv/write/passes.h"
#include "spirv/write/writer.h"

namespace burnish::driver {
namespace {

std::span<const bool> filesOfOtherStages(Job& job, Stage stage) {
  if (!job.options.debugInfo) return {};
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
                                  .debugSources = job.options.debugInfo ? &job.sources : nullptr,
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

// The entry points of one source become one module, which is the data of each product.
template <typename Present>
void writeWords(Job& job, std::span<Product> products, const Present& present) {
  if (hasSeveralEntryPoints(job)) {
    const std::string_view data = present(encodeTogether(job));
    for (Product& product : products) product.data = data;
  } else {
    for (uint32_t i = 0; i < products.size(); ++i) products[i].data = present(encode(job, *job.modules[i]));
  }
}

}  // namespace

void writeSpirv(Job& job, std::span<Product> products) {
  writeWords(job, products, [&job](std::span<const uint32_t> words) {
    return hasSeveralEntryPoints(job) ? bytesOf(words) : unlessGrown(job, bytesOf(words));
  });
}

void writeAssembly(Job& job, std::span<Product> products) {
  writeWords(job, products, [&job](std::span<const uint32_t> words) { return spirv::disassemble(job.arena, words); });
}

}  // namespace burnish::driver
