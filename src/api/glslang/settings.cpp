#include "api/glslang/settings.h"

#include "api/stand_in/environment.h"

namespace burnish::stand_in {
namespace {

struct RefusedMessage {
  EShMessages bit;
  const char* name;
  const char* reason;
};

constexpr RefusedMessage kRefusedMessages[] = {
    {EShMsgAST, "EShMsgAST", "Burnish has no syntax tree of glslang's to print"},
    {EShMsgBuiltinSymbolTable, "EShMsgBuiltinSymbolTable", "Burnish has no symbol table of glslang's to print"},
    {EShMsgKeepUncalled, "EShMsgKeepUncalled", "Burnish writes only the functions that main reaches"},
    {EShMsgHlslOffsets, "EShMsgHlslOffsets", "HLSL's rules for member offsets are not supported"},
    {EShMsgLinkTimeOptimization, "EShMsgLinkTimeOptimization", "only burnish_link optimizes across stages"},
};

burnish_profile profileOf(EProfile profile) {
  switch (profile) {
    case ECoreProfile: return BURNISH_PROFILE_CORE;
    case ECompatibilityProfile: return BURNISH_PROFILE_COMPATIBILITY;
    case EEsProfile: return BURNISH_PROFILE_ES;
    default: return BURNISH_PROFILE_NONE;
  }
}

bool set(Unit& unit, burnish_option option, uint32_t value) {
  return burnish_options_set(unit.options.get(), option, value) == BURNISH_OK;
}

void settleVersion(Unit& unit, const ParseArguments& arguments) {
  // Applications pass any number as a default that none of their shaders needs.
  set(unit, BURNISH_OPTION_DEFAULT_GLSL_VERSION, arguments.defaultVersion);
  set(unit, BURNISH_OPTION_DEFAULT_GLSL_PROFILE, profileOf(arguments.defaultProfile));
  const int forced =
      unit.overrideVersion == 0 && arguments.forcesDefault ? arguments.defaultVersion : unit.overrideVersion;
  unit.refusals.refuseIf(!set(unit, BURNISH_OPTION_GLSL_VERSION, forced), "the forced version",
                         "GLSL has no such version");
  set(unit, BURNISH_OPTION_GLSL_PROFILE, profileOf(arguments.forcesDefault ? arguments.defaultProfile : ENoProfile));
}

void settleTarget(Unit& unit) {
  const bool isVulkan = unit.isForVulkan || (unit.messages & EShMsgVulkanRules) != 0;
  unit.targetsSpirv = isVulkan || unit.spirvVersion != 0 || (unit.messages & EShMsgSpvRules) != 0;
  set(unit, BURNISH_OPTION_ENVIRONMENT,
      isVulkan ? vulkanEnvironment(unit.vulkanVersion) : uint32_t{BURNISH_OPENGL_SPIRV});
  const uint32_t version = unit.spirvVersion != 0 ? unit.spirvVersion : uint32_t{glslang::EShTargetSpv_1_0};
  unit.refusals.refuseIf(!set(unit, BURNISH_OPTION_SPIRV_VERSION, version), "setEnvTarget",
                         "the version of SPIR-V is not one of 1.0 to 1.6");
}

// The others are HLSL's unordered access views, which GLSL lacks, and tensors.
constexpr std::pair<glslang::TResourceType, burnish_resource> kShiftedResources[] = {
    {glslang::EResSampler, BURNISH_RESOURCE_SAMPLER},
    {glslang::EResTexture, BURNISH_RESOURCE_TEXTURE},
    {glslang::EResImage, BURNISH_RESOURCE_IMAGE},
    {glslang::EResUbo, BURNISH_RESOURCE_UNIFORM_BUFFER},
    {glslang::EResSsbo, BURNISH_RESOURCE_STORAGE_BUFFER},
    {glslang::EResCombinedSampler, BURNISH_RESOURCE_COMBINED_SAMPLER},
    {glslang::EResAs, BURNISH_RESOURCE_ACCELERATION_STRUCTURE},
};

void applyMapping(Unit& unit, burnish_options* options) {
  for (const auto& [theirs, ours] : kShiftedResources) {
    for (const auto& [resource, base, set] : unit.shifts) {
      if (resource != theirs) continue;
      if (set) {
        burnish_options_set_binding_base_in_set(options, BURNISH_STAGE_NONE, ours, *set, base);
      } else {
        burnish_options_set_binding_base(options, BURNISH_STAGE_NONE, ours, base);
      }
    }
  }
  const auto movesTensors = [](const Unit::Shift& shift) {
    return shift.resource == glslang::EResTensor && shift.base != 0;
  };
  unit.refusals.refuseIf(std::ranges::any_of(unit.shifts, movesTensors), "EResTensor",
                         "the bindings of tensors cannot be shifted");
  if (unit.defaultSet) burnish_options_set_default_set(options, BURNISH_STAGE_NONE, *unit.defaultSet);
}

}  // namespace

void checkMessages(EShMessages messages, Refusals& refusals) {
  for (const RefusedMessage& row : kRefusedMessages) refusals.refuseIf((messages & row.bit) != 0, row.name, row.reason);
}

void settle(Unit& unit, const ParseArguments& arguments) {
  unit.source = SourceText(unit.strings);
  unit.messages = arguments.messages;
  unit.isParsed = false;
  unit.module = {};

  Refusals& refusals = unit.refusals;
  checkMessages(unit.messages, refusals);
  refusals.refuseIf(unit.language == glslang::EShSourceHlsl, "EShSourceHlsl", kNoHlsl);
  refusals.refuseIf(unit.language == glslang::EShSourceNone && (unit.messages & EShMsgReadHlsl) != 0, "EShMsgReadHlsl",
                    kNoHlsl);
  refusals.refuseIf(unit.stage >= EShLangCount, "EShLanguage", "the value names no stage");
  refusals.refuseIf(arguments.limits == nullptr, "TBuiltInResource", "the limits are null");
  if (arguments.limits != nullptr) applyLimits(*arguments.limits, unit.options.get(), refusals);
  if (!unit.namesSourceEntry) burnish_options_set_entry_name(unit.options.get(), "main");
  set(unit, BURNISH_OPTION_NO_WARNINGS, (unit.messages & EShMsgSuppressWarnings) != 0);
  settleVersion(unit, arguments);
  settleTarget(unit);
}

OptionsHandle optionsOf(Unit& unit, burnish_output output, std::span<const Setting> extra) {
  OptionsHandle options(unit.options ? burnish_options_copy(unit.options.get()) : nullptr);
  // Without a target, glslang checks by the rules of OpenGL's drivers, and can still be asked for SPIR-V.
  if (!unit.targetsSpirv && (output == BURNISH_OUTPUT_NONE || output == BURNISH_OUTPUT_PREPROCESSED)) {
    burnish_options_set(options.get(), BURNISH_OPTION_ENVIRONMENT, BURNISH_OPENGL);
  } else if (!unit.targetsSpirv) {
    burnish_options_set(options.get(), BURNISH_OPTION_AUTO_LOCATIONS, 1);
  }
  if (unit.isMapped) applyMapping(unit, options.get());
  for (const auto& [option, value] : extra) burnish_options_set(options.get(), option, value);
  return options;
}

}  // namespace burnish::stand_in
