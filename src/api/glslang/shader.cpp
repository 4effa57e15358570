#include <glslang/Public/ShaderLang.h>

#include <sstream>

#include "api/glslang/unit.h"

namespace glslang {
namespace {

using burnish::stand_in::Unit;

Unit& unitOf(const TShader* shader) {
  return *shader->getIntermediate()->units[0];
}

// glslang heeds many settings that come after parse().
Unit& changing(const TShader* shader) {
  Unit& unit = unitOf(shader);
  unit.module = {};
  return unit;
}

void setOption(const TShader* shader, burnish_option option, uint32_t value) {
  burnish_options_set(changing(shader).options.get(), option, value);
}

void refuseIf(bool isRefused, const TShader* shader, std::string_view setting, std::string_view reason) {
  changing(shader).refusals.refuseIf(isRefused, setting, reason);
}

}  // namespace

TShader::TShader(EShLanguage stage) : intermediate_(new TIntermediate{{std::make_shared<Unit>()}}) {
  unitOf(this).stage = stage;
}

TShader::~TShader() = default;

void TShader::setStringsWithLengthsAndNames(const char* const* strings, const int* lengths, const char* const* names,
                                            int count) {
  unitOf(this).strings = {strings, lengths, names, count};
}

void TShader::setPreamble(const char* text) {
  burnish_options_set_preamble(unitOf(this).options.get(), text);
}

void TShader::setEnvInput(EShSource language, EShLanguage stage, EShClient dialect, int) {
  Unit& unit = unitOf(this);
  unit.language = language;
  if (language != EShSourceNone && dialect == EShClientVulkan) unit.isForVulkan = true;
  refuseIf(language != EShSourceNone && stage != unit.stage, this, "setEnvInput", "the stage is not the shader's own");
}

void TShader::setEnvClient(EShClient client, EShTargetClientVersion version) {
  if (client != EShClientVulkan) return;
  unitOf(this).isForVulkan = true;
  unitOf(this).vulkanVersion = version;
}

void TShader::setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version) {
  unitOf(this).spirvVersion = language == EShTargetSpv ? version : 0;
}

void TShader::setOverrideVersion(int version) {
  unitOf(this).overrideVersion = version;
}

void TShader::setEntryPoint(const char* name) {
  const bool isSet = burnish_options_set_entry_name(unitOf(this).options.get(), name) == BURNISH_OK;
  refuseIf(!isSet, this, "setEntryPoint", "the name is empty or too long");
}

void TShader::setSourceEntryPoint(const char* name) {
  const std::string_view given = name != nullptr ? name : "";
  unitOf(this).namesSourceEntry = !given.empty();
  refuseIf(!given.empty() && given != "main", this, "setSourceEntryPoint", "a GLSL shader starts at main");
}

void TShader::setAutoMapBindings(bool on) {
  setOption(this, BURNISH_OPTION_AUTO_BINDINGS, on);
}

void TShader::setAutoMapLocations(bool on) {
  setOption(this, BURNISH_OPTION_AUTO_LOCATIONS, on);
}

void TShader::setInvertY(bool on) {
  setOption(this, BURNISH_OPTION_INVERT_Y, on);
}

void TShader::setNanMinMaxClamp(bool on) {
  setOption(this, BURNISH_OPTION_NAN_CLAMP, on);
}

void TShader::setDiscardIsTerminate(bool on) {
  setOption(this, BURNISH_OPTION_DISCARD_IS_TERMINATE, on);
}

void TShader::setNoStorageFormat(bool on) {
  refuseIf(on, this, "setNoStorageFormat", "images keep the formats that they declare");
}

void TShader::setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode) {
  refuseIf(mode != EShTexSampTransKeep, this, "setTextureSamplerTransformMode",
           "combining textures and samplers is not supported");
}

void TShader::setShiftBinding(TResourceType resource, unsigned base) {
  changing(this).shifts.push_back({resource, base});
}

void TShader::setShiftBindingForSet(TResourceType resource, unsigned base, unsigned set) {
  // As in glslang, zero leaves the set with the shift that all sets have.
  if (base != 0) changing(this).shifts.push_back({resource, base, set});
}

void TShader::setResourceSetBinding(const std::vector<std::string>& words) {
  std::optional<uint32_t>& set = unitOf(this).defaultSet;
  set.reset();
  if (uint32_t number = 0; words.size() == 1 && std::istringstream(words[0]) >> number) set = number;
  refuseIf(!words.empty() && !set, this, "setResourceSetBinding",
           "only HLSL has registers; GLSL takes one number, the set");
}

void TShader::setBindingsPerResourceType() {
  setOption(this, BURNISH_OPTION_BINDINGS_PER_KIND, 1);
}

void TShader::setUniformLocationBase(int base) {
  setOption(this, BURNISH_OPTION_FIRST_UNIFORM_LOCATION, base);
}

void TShader::addUniformLocationOverride(const char* name, int location) {
  if (burnish_options_set_uniform_location(unitOf(this).options.get(), name, location) == BURNISH_OK) {
    changing(this);
  } else {
    refuseIf(true, this, "addUniformLocationOverride", "the name or the location is not valid");
  }
}

void TShader::setEnvInputVulkanRulesRelaxed() {
  refuseIf(true, this, "setEnvInputVulkanRulesRelaxed", "relaxed Vulkan rules are not supported");
}

// These concern only the relaxed rules.
void TShader::setGlobalUniformBlockName(const char*) {}
void TShader::setGlobalUniformSet(unsigned) {}
void TShader::setGlobalUniformBinding(unsigned) {}

// A unit always keeps what SpvOptions::generateDebugInfo needs.
void TShader::setDebugInfo(bool) {}

void TShader::setSourceFile(const char* name) {
  unitOf(this).debugName = name != nullptr ? name : "";
}

void TShader::addSourceText(const char* text, size_t size) {
  unitOf(this).debugText.append(text, size);
}

void TShader::addProcesses(const std::vector<std::string>& processes) {
  if (!processes.empty()) unitOf(this).hasProcesses = true;
}

bool TShader::preprocess(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile,
                         bool forcesDefault, bool forwardCompatible, EShMessages messages, std::string* output,
                         Includer& includer) {
  return burnish::stand_in::preprocess(
      unitOf(this), {limits, defaultVersion, defaultProfile, forcesDefault, forwardCompatible, messages, &includer},
      *output);
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forcesDefault,
                    bool forwardCompatible, EShMessages messages, Includer& includer) {
  return burnish::stand_in::parse(
      unitOf(this), {limits, defaultVersion, defaultProfile, forcesDefault, forwardCompatible, messages, &includer});
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forcesDefault,
                    bool forwardCompatible, EShMessages messages) {
  ForbidIncluder none;
  return parse(limits, defaultVersion, defaultProfile, forcesDefault, forwardCompatible, messages, none);
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible, EShMessages messages,
                    Includer& includer) {
  return parse(limits, defaultVersion, ENoProfile, false, forwardCompatible, messages, includer);
}

bool TShader::parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible, EShMessages messages) {
  return parse(limits, defaultVersion, ENoProfile, false, forwardCompatible, messages);
}

const char* TShader::getInfoLog() {
  return unitOf(this).log.c_str();
}

EShLanguage TShader::getStage() const {
  return unitOf(this).stage;
}

}  // namespace glslang
