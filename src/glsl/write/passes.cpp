// What GLSL lacks, for the passes that it shares with other targets.
#include "glsl/write/passes.h"

#include "legalize/exits.h"
#include "legalize/passes.h"

namespace burnish::glsl::write {

Legalizing::Legalizing(Module& subject, const opt::Options& optimizer, const WriteOptions& output,
                       Diagnostics& diagnostics)
    : Pipeline(subject, optimizer),
      dialect(module, output, diagnostics),
      isLinked(output.isLinked),
      lackedBlocks{.varyings = true, .pushConstants = true, .uniforms = !dialect.language.atLeast(140, 300)},
      functions(reachableFunctions(module)),
      survey(module),
      origins(module),
      bound(module.arena) {
  if (dialect.translates) survey.add(module, functions);
}

void dissolveBlocks(Legalizing& shader) {
  const auto isLacked = [&](ValueId global) { return shader.lackedBlocks.includes(shader.module, global); };
  if (!shader.dialect.translates) return;
  if (std::ranges::none_of(shader.survey.globals.list, isLacked) && std::ranges::none_of(shader.module.roots, isLacked))
    return;
  legalize::dissolveBlocks(shader.module, shader.functions, shader.lackedBlocks, shader.origins);
}

void combineSamplers(Legalizing& shader) {
  const auto isSeparate = [&](ValueId global) { return legalize::isSeparate(shader.module, global); };
  if (std::ranges::none_of(shader.survey.globals.list, isSeparate) && !shader.survey.ops.has(Op::SampledImage)) return;
  legalize::combineSamplers(shader.module, shader.functions, shader.origins);
}

// Those whose nearest spelling in OpenGL's GLSL would mean something else.
void replaceOperations(Legalizing& shader) {
  using enum Op;
  legalize::OpSet lacked = {SRem,
                            FRem,
                            FOrdNotEqual,
                            FUnordEqual,
                            ConvertFToS,
                            SMulExtended,
                            FrexpStruct,
                            CopyLogical,
                            GroupNonUniformBroadcast,
                            GroupNonUniformQuadBroadcast};
  // GLSL leaves `%` of negative numbers undefined, and what came from that promises no more.
  if (shader.dialect.isFromSpirv) lacked.add(SMod);
  if (shader.survey.ops.overlaps(lacked)) legalize::replaceOperations(shader.module, shader.functions, lacked);
}

// Few OpenGL drivers have `demote`.
void avoidDemotion(Legalizing& shader) {
  if (!shader.survey.ops.has(Op::DemoteToHelperInvocation)) return;
  shader.dialect.discardsToDemote =
      legalize::avoidDemotion(shader.module, shader.functions) != legalize::Demotion::Needed;
  shader.functions = reachableFunctions(shader.module);
}

void flattenIndexChoices(Legalizing& shader) {
  if (shader.dialect.needsCountedLoops) legalize::flattenIndexChoices(shader.module, shader.functions);
}

// Where arrays have no constructors.
void fillTablesInMain(Legalizing& shader) {
  if (shader.dialect.assignsArrays) return;
  for (const ValueId global : shader.globals) {
    if (!isNumeric(pointeeOf(shader.module, global))) assignInMain(shader.module, global);
  }
}

void legalizeExits(Legalizing& shader) {
  legalize::legalizeExits(shader.module, shader.functions, legalize::kTextExits);
}

void assignInMain(Module& module, ValueId variable) {
  if (module[variable].valueCount == 0) return;
  ir::Cursor(module, module.functions[module.entry.function].body, SourceLoc::None)
      .store(variable, module[variable].value(0));
  module[variable].valueCount = 0;
}

}  // namespace burnish::glsl::write
