// Which stages make a program, and what each must and must not do.

#include <algorithm>

#include "link/opengl/program.h"

namespace burnish::link::opengl {
namespace {

constexpr int64_t kVertexStreams = 4;

struct StageNeed {
  Stage stage;
  Stage needed;
  bool isOnlyOfEs = false;
};

constexpr StageNeed kStageNeeds[] = {
    {Stage::TessControl, Stage::Vertex},
    {Stage::TessEvaluation, Stage::Vertex},
    {Stage::Geometry, Stage::Vertex},
    {Stage::TessControl, Stage::TessEvaluation},
    {Stage::TessEvaluation, Stage::TessControl, true},
    {Stage::Vertex, Stage::Fragment, true},
};

SourceLoc mainOf(const Shader& shader) {
  return shader.module->functions[shader.module->entry.function].loc;
}

void checkCompany(const Program& program, const Shader& shader, bool separable) {
  const Shader& first = program.shaders[0];
  const std::string_view name = nameOf(shader.stage());
  const auto dialectOf = [](const Module& module) {
    return module.language != spv::SourceLanguage::ESSL ? "desktop GLSL"
           : module.languageVersion == 100              ? "GLSL ES 1.00"
                                                        : "GLSL ES 3";
  };
  if (std::string_view(dialectOf(*shader.module)) != dialectOf(*first.module)) {
    program.diagnostics.error(mainOf(shader), "the {} shader is in {}, which cannot be linked with {}", name,
                              dialectOf(*shader.module), dialectOf(*first.module));
  }
  if (shader.stage() == Stage::Compute && program.shaders.size() > 1) {
    program.diagnostics.error(mainOf(shader), "a compute shader cannot be linked with other stages");
  }
  for (const auto& [stage, needed, isOnlyOfEs] : kStageNeeds) {
    if (separable || stage != shader.stage() || (isOnlyOfEs && !program.isEs)) continue;
    if (std::ranges::count(program.shaders, needed, &Shader::stage) > 0) continue;
    program.diagnostics.error(mainOf(shader), "a {} shader needs a {} shader; use --separable if it is compiled apart",
                              name, nameOf(needed));
  }
}

const Global* findWritten(const Shader& shader, BuiltIn builtIn) {
  const Global* output = shader.find(builtIn, StorageClass::Output);
  return output != nullptr && output->isWritten ? output : nullptr;
}

void checkVertexOutputs(const Program& program, const Shader& shader) {
  const auto isBuiltInBlock = [](const Global& each) { return each.isBuiltIn && each.block != nullptr; };
  const bool needsPosition = shader.stage() == Stage::Vertex && program.isBefore(140, 0);
  if (needsPosition && findWritten(shader, BuiltIn::Position) == nullptr &&
      std::ranges::none_of(shader.globals, isBuiltInBlock)) {
    program.diagnostics.error(mainOf(shader), "a vertex shader must write 'gl_Position' before GLSL 1.40");
  }
  if (findWritten(shader, ir::gl::kClipVertex) == nullptr) return;
  for (const BuiltIn builtIn : {BuiltIn::ClipDistance, BuiltIn::CullDistance}) {
    if (const Global* distance = findWritten(shader, builtIn)) {
      program.diagnostics.error(distance->where, "a shader cannot write both 'gl_ClipVertex' and '{}'", distance->name);
    }
  }
}

void checkStreams(const Program& program, const Module& module) {
  const bool makesPoints =
      std::ranges::count(module.entry.modes, spv::ExecutionMode::OutputPoints, &ir::ExecutionMode::mode) > 0;
  const auto check = [&](ValueId, const Inst& inst) {
    if (inst.op != Op::EmitStreamVertex && inst.op != Op::EndStreamPrimitive) return;
    const int64_t stream = module.integerOf(inst.value(0));
    if (stream < 0 || stream >= kVertexStreams) {
      program.diagnostics.error(inst.loc, "a stream is from 0 to {}, not {}", kVertexStreams - 1, stream);
    } else if (stream != 0 && !makesPoints) {
      program.diagnostics.error(inst.loc, "a stream other than 0 needs 'layout(points) out;'");
    }
  };
  forEachReachable(module, check);
}

}  // namespace

void checkStages(const Program& program, bool separable) {
  for (const Shader& shader : program.shaders) {
    checkCompany(program, shader, separable);
    checkVertexOutputs(program, shader);
    if (shader.stage() == Stage::Geometry) checkStreams(program, *shader.module);
  }
}

}  // namespace burnish::link::opengl
