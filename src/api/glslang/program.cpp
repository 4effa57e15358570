#include <glslang/Public/ShaderLang.h>

#include <algorithm>

#include "api/glslang/settings.h"

namespace burnish::stand_in {
namespace {

bool passesVaryings(int stage) {
  return stage <= EShLangFragment || stage == EShLangTask || stage == EShLangMesh;
}

Compiled checkStage(const glslang::TIntermediate& stage) {
  return compile(stage.units, stage.units[0]->targetsSpirv ? BURNISH_OUTPUT_SPIRV : BURNISH_OUTPUT_NONE);
}

// Checks each stage, and then that the stages of a graphics pipeline fit together.
Compiled checkProgram(std::span<const std::unique_ptr<glslang::TIntermediate>> stages, EShMessages messages) {
  std::vector<Compiled> modules;
  std::vector<std::shared_ptr<Unit>> units;
  Compiled checked;
  for (int i = 0; i < EShLangCount; ++i) {
    if (!stages[i]) continue;
    checked = checkStage(*stages[i]);
    if (!checked) return checked;
    if (!passesVaryings(i)) continue;
    modules.push_back(checked);
    units.insert(units.end(), stages[i]->units.begin(), stages[i]->units.end());
  }
  if (modules.size() < 2) return checked;
  // An input that no stage writes is otherwise a warning.
  const bool isStrict = (messages & EShMsgValidateCrossStageIO) != 0;
  const Setting settings[] = {{BURNISH_OPTION_WARNINGS_AS_ERRORS, isStrict},
                              {BURNISH_OPTION_NO_WARNINGS, !isStrict && (messages & EShMsgSuppressWarnings) != 0}};
  return std::ranges::all_of(units, &Unit::targetsSpirv) ? checkPipeline(modules, settings)
                                                         : compile(units, BURNISH_OUTPUT_NONE, settings);
}

}  // namespace
}  // namespace burnish::stand_in

namespace glslang {

namespace stand_in = burnish::stand_in;

TProgram::TProgram() = default;
TProgram::~TProgram() = default;

bool TProgram::link(EShMessages messages) {
  if (std::ranges::all_of(shaders_, &std::list<TShader*>::empty)) return isLinked_ = true;
  for (int i = 0; i < EShLangCount; ++i) {
    stages_[i].reset(shaders_[i].empty() ? nullptr : new TIntermediate);
    for (const TShader* shader : shaders_[i]) stages_[i]->units.push_back(shader->getIntermediate()->units[0]);
  }
  stand_in::Refusals refusals;
  stand_in::checkMessages(messages, refusals);
  const stand_in::Compiled checked = refusals.count() > 0 ? stand_in::Compiled{.log = refusals.text("ERROR: ")}
                                                          : stand_in::checkProgram(stages_, messages);
  log_ = checked.log;
  return isLinked_ = static_cast<bool>(checked);
}

bool TProgram::mapIO() {
  if (!isLinked_) {
    log_ += "ERROR: mapIO needs a program that has been linked without errors\n";
    return false;
  }
  for (const std::unique_ptr<TIntermediate>& stage : stages_) {
    if (!stage) continue;
    for (const std::shared_ptr<stand_in::Unit>& unit : stage->units) {
      unit->isMapped = true;
      if (!unit->shifts.empty() || unit->defaultSet) unit->module = {};
    }
    if (const stand_in::Compiled checked = stand_in::checkStage(*stage); !checked) {
      log_ += checked.log;
      return false;
    }
  }
  return true;
}

}  // namespace glslang
