#include "api/options.h"

#include <algorithm>
#include <new>

#include "api/client/glsl_version.h"
#include "api/client/limit_names.h"
#include "support/limits.h"

namespace burnish::api {
namespace {

using driver::Options;

// These enumerations are numbered alike, so a cast converts them.
static_assert(static_cast<int>(opt::Level::Size) == BURNISH_OPTIMIZE_SIZE);
static_assert(static_cast<int>(Environment::OpenGl) == BURNISH_OPENGL);
static_assert(static_cast<int>(glsl::Profile::Es) == BURNISH_PROFILE_ES);
static_assert(static_cast<int>(glsl::ResourceKind::StorageBuffer) == BURNISH_RESOURCE_STORAGE_BUFFER);

struct Switch {
  burnish_option option;
  bool Options::*member;
};

constexpr Switch kSwitches[] = {
    {BURNISH_OPTION_FREEZE_CONSTANTS, &Options::freezeConstants},
    {BURNISH_OPTION_STRIP_NAMES, &Options::stripNames},
    {BURNISH_OPTION_STRIP_NON_SEMANTIC, &Options::stripNonSemantic},
    {BURNISH_OPTION_PRESERVE_INTERFACE, &Options::preserveInterface},
    {BURNISH_OPTION_PRESERVE_CONSTANTS, &Options::preserveConstants},
    {BURNISH_OPTION_DEBUG_INFO, &Options::debugInfo},
    {BURNISH_OPTION_KEEP_NAMES, &Options::keepNames},
    {BURNISH_OPTION_STRICT_FLOAT, &Options::strictFloat},
    {BURNISH_OPTION_NAN_CLAMP, &Options::nanClamp},
    {BURNISH_OPTION_DISCARD_IS_TERMINATE, &Options::discardIsTerminate},
    {BURNISH_OPTION_INVERT_Y, &Options::invertY},
    {BURNISH_OPTION_AUTO_BINDINGS, &Options::autoBindings},
    {BURNISH_OPTION_AUTO_LOCATIONS, &Options::autoLocations},
    {BURNISH_OPTION_PRESERVE_BINDINGS, &Options::preserveBindings},
    {BURNISH_OPTION_NO_WARNINGS, &Options::noWarnings},
    {BURNISH_OPTION_WARNINGS_AS_ERRORS, &Options::warningsAsErrors},
    {BURNISH_OPTION_COLOR, &Options::color},
    {BURNISH_OPTION_TIME_REPORT, &Options::timeReport},
    {BURNISH_OPTION_STATS, &Options::stats},
    {BURNISH_OPTION_REMARKS, &Options::remarks},
    {BURNISH_OPTION_SEPARABLE, &Options::separable},
    {BURNISH_OPTION_MINIFY, &Options::minify},
    {BURNISH_OPTION_REFLECT, &Options::reflect},
    {BURNISH_OPTION_NO_VARYING_PACKING, &Options::noVaryingPacking},
    {BURNISH_OPTION_PRIVATE_VARYINGS, &Options::privateVaryings},
    {BURNISH_OPTION_ELIMINATE_DEAD_IO, &Options::eliminateDeadIo},
};

template <typename T>
bool setUpTo(T& member, uint32_t value, T last) {
  if (value > static_cast<uint32_t>(last)) return false;
  member = static_cast<T>(value);
  return true;
}

bool setSpirvVersion(Options& options, uint32_t value) {
  const auto version = static_cast<SpirvVersion>(value);
  // The lowest byte of a version word is always zero.
  const bool exists = version >= SpirvVersion::V1_0 && version <= SpirvVersion::V1_6 && (value & 0xff) == 0;
  if (!exists && value != 0) return false;
  options.spirvVersion = exists ? std::optional(version) : std::nullopt;
  return true;
}

bool setGlslVersion(uint16_t& version, uint32_t value) {
  if (value != 0 && !isGlslVersion(value)) return false;
  version = static_cast<uint16_t>(value);
  return true;
}

bool setLoweredIndexing(Options& options, uint32_t bits) {
  if (bits > (BURNISH_INDEXING_VECTORS | BURNISH_INDEXING_MATRICES | BURNISH_INDEXING_ARRAYS)) return false;
  options.lowerDynamicIndexing = {.vectors = (bits & BURNISH_INDEXING_VECTORS) != 0,
                                  .matrices = (bits & BURNISH_INDEXING_MATRICES) != 0,
                                  .arrays = (bits & BURNISH_INDEXING_ARRAYS) != 0};
  return true;
}

bool set(Options& options, burnish_option option, uint32_t value) {
  for (const Switch& row : kSwitches) {
    if (row.option == option) return setUpTo(options.*row.member, value, true);
  }
  switch (option) {
    case BURNISH_OPTION_OPTIMIZATION: return setUpTo(options.level, value, opt::Level::Size);
    case BURNISH_OPTION_ENVIRONMENT: return setUpTo(options.environment, value, Environment::OpenGl);
    case BURNISH_OPTION_SPIRV_VERSION: return setSpirvVersion(options, value);
    case BURNISH_OPTION_GLSL_VERSION: return setGlslVersion(options.glslVersion, value);
    case BURNISH_OPTION_OUTPUT_VERSION: return setGlslVersion(options.outputVersion, value);
    case BURNISH_OPTION_GLSL_PROFILE: return setUpTo(options.glslProfile, value, glsl::Profile::Es);
    case BURNISH_OPTION_LOWER_INDEXING: return setLoweredIndexing(options, value);
    default: return false;
  }
}

std::string_view view(const char* text) {
  return text != nullptr ? text : "";
}

bool isOneLine(std::string_view text) {
  return text.find_first_of("\r\n") == std::string_view::npos;
}

// Runs a change that returns whether its arguments were good, and may run out of memory.
template <typename Change>
burnish_status change(burnish_options* options, Change apply) {
  try {
    return options != nullptr && apply(options->driver) ? BURNISH_OK : BURNISH_ERROR_ARGUMENT;
  } catch (const std::bad_alloc&) {
    return BURNISH_ERROR_MEMORY;
  }
}

std::string macroNameIn(std::string_view head) {
  return std::string(head.substr(0, head.find('(')));
}

bool define(Options& options, std::string_view head, std::string_view body, bool isBoolean = false) {
  const std::string name = macroNameIn(head);
  if (name.empty() || !isOneLine(head) || !isOneLine(body)) return false;
  options.macros.insert_or_assign(name, driver::Macro{std::string(head), std::string(body), isBoolean});
  return true;
}

bool undefine(Options& options, std::string_view head) {
  const std::string name = macroNameIn(head);
  options.macros.erase(name);
  return !name.empty();
}

bool assign(std::map<std::string, std::string>& constants, std::string_view constant, std::string_view value) {
  if (constant.empty() || value.empty()) return false;
  constants.insert_or_assign(std::string(constant), std::string(value));
  return true;
}

bool addName(std::vector<std::string>& names, std::string_view name) {
  if (name.empty()) return false;
  names.emplace_back(name);
  return true;
}

bool setEntryName(Options& options, std::string_view name) {
  if (name.empty() || name.size() > limits::kTokenLength) return false;
  options.entryName = name;
  return true;
}

bool setLimit(Options& options, std::string_view name, int32_t value) {
  const auto known = std::find(std::begin(kLimitNames), std::end(kLimitNames), name);
  if (known == std::end(kLimitNames)) return false;
  std::erase_if(options.limits, [name](const glsl::ResourceLimit& limit) { return limit.name == name; });
  options.limits.push_back({*known, value});
  return true;
}

bool mapPath(Options& options, const char* from, const char* to) {
  if (from == nullptr || to == nullptr) return false;
  options.pathMappings.emplace_back(from, to);
  return true;
}

bool setBindingBase(Options& options, burnish_stage stage, burnish_resource resource, uint32_t base) {
  if (!isStageOrNone(stage) || static_cast<size_t>(resource) >= glsl::kResourceKinds) return false;
  const std::optional<Stage> only = toStage(stage);
  for (size_t each = 0; each < driver::kStageCount; ++each) {
    if (!only || only == static_cast<Stage>(each)) options.bindingBases[each][resource] = base;
  }
  return true;
}

}  // namespace
}  // namespace burnish::api

namespace api = burnish::api;

burnish_options* burnish_options_create() {
  return burnish_options_copy(nullptr);
}

burnish_options* burnish_options_copy(const burnish_options* options) {
  try {
    return options != nullptr ? new burnish_options(*options) : new burnish_options;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void burnish_options_destroy(burnish_options* options) {
  delete options;
}

burnish_status burnish_options_set(burnish_options* options, burnish_option option, uint32_t value) {
  return api::change(options, [=](auto& to) { return api::set(to, option, value); });
}

burnish_status burnish_options_define(burnish_options* options, const char* name, const char* value) {
  return api::change(options, [=](auto& to) { return api::define(to, api::view(name), api::view(value)); });
}

burnish_status burnish_options_define_boolean(burnish_options* options, const char* name, int value) {
  return api::change(options,
                     [=](auto& to) { return api::define(to, api::view(name), value != 0 ? "true" : "false", true); });
}

burnish_status burnish_options_undefine(burnish_options* options, const char* name) {
  return api::change(options, [=](auto& to) { return api::undefine(to, api::view(name)); });
}

burnish_status burnish_options_specialize(burnish_options* options, const char* constant, const char* value) {
  return api::change(options,
                     [=](auto& to) { return api::assign(to.specializations, api::view(constant), api::view(value)); });
}

burnish_status burnish_options_set_constant_default(burnish_options* options, const char* constant, const char* value) {
  return api::change(options,
                     [=](auto& to) { return api::assign(to.constantDefaults, api::view(constant), api::view(value)); });
}

burnish_status burnish_options_keep_varying(burnish_options* options, const char* name) {
  return api::change(options, [=](auto& to) { return api::addName(to.keptVaryings, api::view(name)); });
}

burnish_status burnish_options_print_after(burnish_options* options, const char* pass) {
  return api::change(options, [=](auto& to) { return api::addName(to.printAfter, api::view(pass)); });
}

burnish_status burnish_options_set_entry_name(burnish_options* options, const char* name) {
  return api::change(options, [=](auto& to) { return api::setEntryName(to, api::view(name)); });
}

burnish_status burnish_options_set_limit(burnish_options* options, const char* name, int32_t value) {
  return api::change(options, [=](auto& to) { return api::setLimit(to, api::view(name), value); });
}

burnish_status burnish_options_map_path(burnish_options* options, const char* from, const char* to) {
  return api::change(options, [=](auto& changed) { return api::mapPath(changed, from, to); });
}

burnish_status burnish_options_set_binding_base(burnish_options* options, burnish_stage stage,
                                                burnish_resource resource, uint32_t base) {
  return api::change(options, [=](auto& to) { return api::setBindingBase(to, stage, resource, base); });
}

burnish_status burnish_options_set_include_callback(burnish_options* options, burnish_include_callback callback,
                                                    void* userData) {
  if (options == nullptr) return BURNISH_ERROR_ARGUMENT;
  options->includeCallback = callback;
  options->includeUserData = userData;
  return BURNISH_OK;
}
