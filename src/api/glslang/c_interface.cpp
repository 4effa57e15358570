// glslang's C interface, on its C++ one. The enumerations of the two are numbered alike.

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/StandAlone/DirStackFileIncluder.h>

#include <algorithm>
#include <bit>

#include "api/glslang/callback_includer.h"
#include "api/glslang/unit.h"

struct glslang_shader_s {
  glslang::TShader shader;
  std::string code;
  std::string preprocessed;
  bool hasIncludes = false;  // Preprocessing has asked for them, so parsing need not.

  burnish::stand_in::Unit& unit() const { return *shader.getIntermediate()->units[0]; }
};

struct glslang_program_s {
  glslang::TProgram program;
  std::vector<unsigned> words;
  std::string messages;

  glslang::TIntermediate* find(glslang_stage_t stage) const {
    return stage < GLSLANG_STAGE_COUNT ? program.getIntermediate(static_cast<EShLanguage>(stage)) : nullptr;
  }
};

namespace burnish::stand_in {
namespace {

template <typename Step>
int runStep(glslang_shader_t& shader, const glslang_input_t& input, Step step) {
  CallbackIncluder callbacks(input);
  DirStackFileIncluder files;
  const bool hasCallbacks = input.callbacks.include_local != nullptr || input.callbacks.include_system != nullptr;
  const auto limits = input.resource != nullptr ? std::bit_cast<TBuiltInResource>(*input.resource) : TBuiltInResource();
  ParseArguments arguments = {
      .limits = input.resource != nullptr ? &limits : nullptr,
      .defaultVersion = input.default_version,
      .defaultProfile = static_cast<EProfile>(input.default_profile),
      .forcesDefault = input.force_default_version_and_profile != 0,
      .forwardCompatible = input.forward_compatible != 0,
      .messages = static_cast<EShMessages>(input.messages),
      .includer = hasCallbacks ? static_cast<Includer*>(&callbacks) : &files,
  };
  const char* code = shader.code.c_str();
  shader.shader.setStrings(&code, 1);
  return step(arguments) ? 1 : 0;
}

}  // namespace
}  // namespace burnish::stand_in

namespace stand_in = burnish::stand_in;

void glslang_get_version(glslang_version_t* version) {
  const auto [major, minor, patch, flavor] = glslang::GetVersion();
  *version = {major, minor, patch, flavor};
}

int glslang_initialize_process() {
  return ShInitialize();
}

void glslang_finalize_process() {
  glslang::FinalizeProcess();
}

glslang_shader_t* glslang_shader_create(const glslang_input_t* input) {
  if (input == nullptr || input->code == nullptr) return nullptr;
  const auto stage = static_cast<EShLanguage>(input->stage);
  const auto client = static_cast<glslang::EShClient>(input->client);
  auto* made = new glslang_shader_t{glslang::TShader(stage), input->code};
  made->shader.setEnvInput(static_cast<glslang::EShSource>(input->language), stage, client, input->default_version);
  made->shader.setEnvClient(client, static_cast<glslang::EShTargetClientVersion>(input->client_version));
  made->shader.setEnvTarget(static_cast<glslang::EShTargetLanguage>(input->target_language),
                            static_cast<glslang::EShTargetLanguageVersion>(input->target_language_version));
  return made;
}

void glslang_shader_delete(glslang_shader_t* shader) {
  delete shader;
}

void glslang_shader_set_options(glslang_shader_t* shader, int options) {
  if ((options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0) shader->shader.setAutoMapBindings(true);
  if ((options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0) shader->shader.setAutoMapLocations(true);
  if ((options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0) shader->shader.setEnvInputVulkanRulesRelaxed();
  if ((options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0) shader->shader.setBindingsPerResourceType();
}

void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text) {
  shader->shader.setPreamble(text);
  shader->hasIncludes = false;
}

void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name) {
  shader->shader.setEntryPoint(name);
}

void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* name) {
  shader->shader.setSourceEntryPoint(name);
}

void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version) {
  shader->shader.setOverrideVersion(version);
  shader->hasIncludes = false;
}

void glslang_shader_set_invert_y(glslang_shader_t* shader, bool on) {
  shader->shader.setInvertY(on);
}

void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t resource, unsigned base) {
  shader->shader.setShiftBinding(static_cast<glslang::TResourceType>(resource), base);
}

void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t resource, unsigned base,
                                          unsigned set) {
  shader->shader.setShiftBindingForSet(static_cast<glslang::TResourceType>(resource), base, set);
}

void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* words, unsigned count) {
  shader->shader.setResourceSetBinding(std::vector<std::string>(words, words + count));
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name) {
  shader->shader.setGlobalUniformBlockName(name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader, unsigned set,
                                                              unsigned binding) {
  shader->shader.setGlobalUniformSet(set);
  shader->shader.setGlobalUniformBinding(binding);
}

void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* text) {
  shader->code = text;
  shader->preprocessed = shader->code;
  shader->hasIncludes = false;
}

int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input) {
  shader->hasIncludes = true;
  return stand_in::runStep(*shader, *input, [shader](const stand_in::ParseArguments& arguments) {
    return stand_in::preprocess(shader->unit(), arguments, shader->preprocessed);
  });
}

// It reads the source again rather than the preprocessed text, so that messages and debug information show the source.
int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input) {
  return stand_in::runStep(*shader, *input, [shader](stand_in::ParseArguments arguments) {
    if (shader->hasIncludes) arguments.includer = nullptr;
    return stand_in::parse(shader->unit(), arguments);
  });
}

const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader) {
  return shader->preprocessed.c_str();
}

const char* glslang_shader_get_info_log(glslang_shader_t* shader) {
  return shader->shader.getInfoLog();
}

const char* glslang_shader_get_info_debug_log(glslang_shader_t* shader) {
  return shader->shader.getInfoDebugLog();
}

glslang_program_t* glslang_program_create() {
  return new glslang_program_t;
}

void glslang_program_delete(glslang_program_t* program) {
  delete program;
}

void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) {
  program->program.addShader(&shader->shader);
}

int glslang_program_link(glslang_program_t* program, int messages) {
  return program->program.link(static_cast<EShMessages>(messages)) ? 1 : 0;
}

int glslang_program_map_io(glslang_program_t* program) {
  return program->program.mapIO() ? 1 : 0;
}

void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage, const char* name) {
  if (glslang::TIntermediate* found = program->find(stage)) found->units[0]->debugName = name != nullptr ? name : "";
}

void glslang_program_add_source_text(glslang_program_t* program, glslang_stage_t stage, const char* text, size_t size) {
  if (glslang::TIntermediate* found = program->find(stage)) found->units[0]->debugText.append(text, size);
}

const char* glslang_program_get_info_log(glslang_program_t* program) {
  return program->program.getInfoLog();
}

const char* glslang_program_get_info_debug_log(glslang_program_t* program) {
  return program->program.getInfoDebugLog();
}

void glslang_program_SPIRV_generate(glslang_program_t* program, glslang_stage_t stage) {
  glslang_program_SPIRV_generate_with_options(program, stage, nullptr);
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t* program, glslang_stage_t stage,
                                                 glslang_spv_options_t* options) {
  glslang::SpvOptions converted =
      options != nullptr ? std::bit_cast<glslang::SpvOptions>(*options) : glslang::SpvOptions();
  spv::SpvBuildLogger logger;
  program->words.clear();
  if (const glslang::TIntermediate* found = program->find(stage)) {
    glslang::GlslangToSpv(*found, program->words, &logger, &converted);
  } else {
    logger.error("the program has no linked shader of this stage");
  }
  program->messages = logger.getAllMessages();
}

size_t glslang_program_SPIRV_get_size(glslang_program_t* program) {
  return program->words.size();
}

void glslang_program_SPIRV_get(glslang_program_t* program, unsigned* words) {
  std::ranges::copy(program->words, words);
}

unsigned* glslang_program_SPIRV_get_ptr(glslang_program_t* program) {
  return program->words.data();
}

const char* glslang_program_SPIRV_get_messages(glslang_program_t* program) {
  return program->messages.empty() ? nullptr : program->messages.c_str();
}
