// IR to output.

#include "driver/settings.h"
#include "driver/steps.h"
#include "ir/text.h"
#include "opt/optimizer.h"
#include "spirv/disassembler.h"
#include "spirv/read/combine.h"
#include "spirv/read/reader.h"
#include "spirv/write/writer.h"

namespace burnish::driver {
namespace {

std::span<const bool> filesOfOtherStages(Job& job, Stage stage) {
  if (!job.options.debugInfo) return {};
  List<bool> foreign(job.arena);
  for (const Stage owner : job.stageOfFile) foreign.push(owner != stage);
  return foreign.span();
}

std::span<const uint32_t> writeSpirv(Job& job, ir::Module& module) {
  if (module.openGl != nullptr) {
    job.diagnostics.fatal({}, "SPIR-V for OpenGL needs the environment BURNISH_OPENGL_SPIRV");
  }
  opt::Options optimizer = optimizerOptions(job.options);
  optimizer.observer = job.report.observer();
  opt::prepareForSpirv(module, optimizer);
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

}  // namespace

std::string_view writeOutput(Job& job, ir::Module& module) {
  switch (job.request.output) {
    case Output::Spirv: return unlessGrown(job, bytesOf(writeSpirv(job, module)));
    case Output::Assembly: return spirv::disassemble(job.arena, writeSpirv(job, module));
    case Output::Ir: return ir::print(module);
    case Output::Glsl:
    case Output::Preprocessed:
    case Output::Nothing: break;
  }
  return "";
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
