#define JSON_NO_IO
#include <nlohmann/json.hpp>
#include <span>

#include "cli/outputs.h"
#include "cli/stages.h"

namespace burnish::cli {
namespace {

using Json = nlohmann::ordered_json;

struct KindNames {
  const char* list;
  const char* kind;  // Null where the list says it.
};

// By burnish_kind.
constexpr KindNames kKindNames[] = {
    {"members"},
    {"inputs"},
    {"outputs"},
    {"resources", "sampler"},
    {"resources", "combined_image_sampler"},
    {"resources", "sampled_image"},
    {"resources", "storage_image"},
    {"resources", "uniform_texel_buffer"},
    {"resources", "storage_texel_buffer"},
    {"resources", "uniform_buffer"},
    {"resources", "storage_buffer"},
    {"resources", "input_attachment"},
    {"resources", "acceleration_structure"},
    {"push_constants"},
    {"resources", "shader_record"},
    {"resources", "uniform"},
    {"buffer_references"},
    {"specialization_constants"},
};
static_assert(std::size(kKindNames) == BURNISH_KIND_SPECIALIZATION_CONSTANT + 1);

constexpr std::pair<const char*, uint32_t burnish_variable::*> kNumberFields[] = {
    {"location", &burnish_variable::location},
    {"component", &burnish_variable::component},
    {"index", &burnish_variable::index},
    {"set", &burnish_variable::set},
    {"binding", &burnish_variable::binding},
    {"input_attachment_index", &burnish_variable::input_attachment_index},
    {"constant_id", &burnish_variable::constant_id},
    {"offset", &burnish_variable::offset},
    {"size", &burnish_variable::size},
    {"matrix_stride", &burnish_variable::matrix_stride},
};

constexpr std::pair<const char*, uint32_t burnish_glsl_name::*> kGlslNameFields[] = {
    {"set", &burnish_glsl_name::set},
    {"binding", &burnish_glsl_name::binding},
    {"sampler_set", &burnish_glsl_name::sampler_set},
    {"sampler_binding", &burnish_glsl_name::sampler_binding},
    {"offset", &burnish_glsl_name::offset},
    {"input_location", &burnish_glsl_name::input_location},
    {"output_location", &burnish_glsl_name::output_location},
    {"opengl_binding", &burnish_glsl_name::opengl_binding},
};

Json numberOrNull(uint32_t number) {
  return number == BURNISH_ABSENT ? Json() : Json(number);
}

// A double cannot hold every 64-bit integer.
Json defaultOf(const burnish_variable& constant) {
  const std::string_view type = constant.type;
  if (type == "bool") return constant.default_bits != 0;
  if (type.starts_with("uint")) return constant.default_bits;
  if (type.starts_with("int")) return static_cast<int64_t>(constant.default_bits);
  return constant.default_value;
}

Json stagesIn(uint32_t bits) {
  Json stages = Json::array();
  for (int stage = BURNISH_STAGE_VERTEX; stage <= BURNISH_STAGE_CALLABLE; ++stage) {
    if ((bits >> stage & 1) != 0) stages.push_back(extensionOfStage(static_cast<burnish_stage>(stage)));
  }
  return stages;
}

void describeArray(Json& json, const burnish_variable& variable) {
  for (const burnish_dimension& dimension : std::span(variable.dimensions, variable.dimension_count)) {
    Json& entry = json["dimensions"].emplace_back();
    entry["length"] = dimension.length;
    if (dimension.stride != BURNISH_ABSENT) entry["stride"] = dimension.stride;
    if (dimension.specialized != 0) entry["specialized"] = true;
  }
  Json& active = json["active_elements"] = Json::array();
  for (const burnish_range& range : std::span(variable.active_elements, variable.active_element_count)) {
    active.push_back(Json::array({range.first, numberOrNull(range.last)}));
  }
}

Json describe(const burnish_variable& variable) {
  Json json;
  if (const char* kind = kKindNames[variable.kind].kind) json["kind"] = kind;
  json["name"] = variable.name;
  json["type"] = variable.type;
  for (const auto& [key, field] : kNumberFields) {
    if (variable.*field != BURNISH_ABSENT) json[key] = variable.*field;
  }
  if (variable.matrix_stride != BURNISH_ABSENT) json["row_major"] = variable.row_major != 0;
  if (variable.kind == BURNISH_KIND_SPECIALIZATION_CONSTANT) json["default"] = defaultOf(variable);
  json["active_stages"] = stagesIn(variable.active_stages);
  if (variable.dimension_count > 0) describeArray(json, variable);
  for (const burnish_variable* member : std::span(variable.members, variable.member_count)) {
    json["members"].push_back(describe(*member));
  }
  return json;
}

Json describe(const burnish_module& module) {
  Json json;
  json["stage"] = extensionOfStage(module.stage);
  json["entry_point"] = module.entry_point;
  if (module.workgroup_size[0] != 0) {
    for (const uint32_t size : module.workgroup_size) json["workgroup_size"].push_back(size);
    for (const uint32_t id : module.workgroup_size_ids) json["workgroup_size_ids"].push_back(numberOrNull(id));
  }
  json["inputs"] = Json::array();
  json["outputs"] = Json::array();
  for (const burnish_glsl_name& written : std::span(module.glsl_names, module.glsl_name_count)) {
    Json& entry = json["glsl_names"].emplace_back();
    entry["name"] = written.name;
    for (const auto& [key, field] : kGlslNameFields) {
      if (written.*field != BURNISH_ABSENT) entry[key] = written.*field;
    }
  }
  return json;
}

}  // namespace

std::string reflectionJson(const burnish_result* result) {
  Json json;
  for (const char* list : {"stages", "resources", "push_constants", "specialization_constants", "buffer_references"}) {
    json[list] = Json::array();
  }
  size_t positionOfStage[BURNISH_STAGE_CALLABLE + 1] = {};
  for (size_t i = 0; const burnish_module* module = burnish_result_module(result, i); ++i) {
    json["stages"].push_back(describe(*module));
    positionOfStage[module->stage] = i;
  }
  for (size_t i = 0; const burnish_variable* variable = burnish_result_variable(result, i); ++i) {
    const bool isOfStage = variable->kind == BURNISH_KIND_INPUT || variable->kind == BURNISH_KIND_OUTPUT;
    Json& owner = isOfStage ? json["stages"][positionOfStage[variable->stage]] : json;
    owner[kKindNames[variable->kind].list].push_back(describe(*variable));
  }
  // The names in a SPIR-V input need not be UTF-8.
  return json.dump(2, ' ', false, Json::error_handler_t::replace).append("\n");
}

}  // namespace burnish::cli
