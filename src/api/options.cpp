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
static_assert(static_cast<int>(driver::SourceDebugging::WithText) == BURNISH_DEBUGGING_WITH_TEXT);
static_assert(static_cast<int>(Environment::OpenGl) == BURNISH_OPENGL);
static_assert(static_cast<int>(glsl::Profile::Es) == BURNISH_PROFILE_ES);
static_assert(static_cast<int>(glsl::ResourceKind::AccelerationStructure) == BURNISH_RESOURCE_ACCELERATION_STRUCTURE);

constexpr std::pair<burnish_option, bool Options::*> kSwitches[] = {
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
    {BURNISH_OPTION_UNIT, &Options::isUnit},
    {BURNISH_OPTION_CANONICAL_IDS, &Options::canonicalIds},
    {BURNISH_OPTION_BINDINGS_PER_KIND, &Options::bindingsPerKind},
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
  for (const auto& [known, member] : kSwitches) {
    if (known == option) return setUpTo(options.*member, value, true);
  }
  switch (option) {
    case BURNISH_OPTION_OPTIMIZATION: return setUpTo(options.level, value, opt::Level::Size);
    case BURNISH_OPTION_ENVIRONMENT: return setUpTo(options.environment, value, Environment::OpenGl);
    case BURNISH_OPTION_SPIRV_VERSION: return setSpirvVersion(options, value);
    case BURNISH_OPTION_GLSL_VERSION: return setGlslVersion(options.glslVersion, value);
    case BURNISH_OPTION_OUTPUT_VERSION: return setGlslVersion(options.outputVersion, value);
    case BURNISH_OPTION_GLSL_PROFILE: return setUpTo(options.glslProfile, value, glsl::Profile::Es);
    case BURNISH_OPTION_LOWER_INDEXING: return setLoweredIndexing(options, value);
    case BURNISH_OPTION_DEFAULT_GLSL_VERSION: return setGlslVersion(options.defaultVersion, value);
    case BURNISH_OPTION_DEFAULT_GLSL_PROFILE: return setUpTo(options.defaultProfile, value, glsl::Profile::Es);
    case BURNISH_OPTION_MAX_ID_BOUND: return setUpTo(options.maxIdBound, value, UINT32_MAX);
    case BURNISH_OPTION_FIRST_UNIFORM_LOCATION: return setUpTo(options.firstUniformLocation, value, UINT32_MAX);
    case BURNISH_OPTION_SOURCE_DEBUGGING:
      return setUpTo(options.sourceDebugging, value, driver::SourceDebugging::WithText);
    default: return false;
  }
}

std::string_view view(const char* text) {
  return text != nullptr ? text : "";
}

// Once the lines that end in a backslash are joined to the next.
bool isOneLine(std::string_view text) {
  for (size_t at = 0; (at = text.find_first_of("\r\n", at)) != std::string_view::npos;) {
    if (at == 0 || text[at - 1] != '\\') return false;
    at += text.substr(at).starts_with("\r\n") ? 2 : 1;
  }
  return true;
}

// Makes a change, which may run out of memory, if its arguments are valid.
template <typename Change>
burnish_status change(burnish_options* options, bool isValid, Change apply) {
  if (options == nullptr || !isValid) return BURNISH_ERROR_ARGUMENT;
  try {
    apply(options->driver);
    return BURNISH_OK;
  } catch (const std::bad_alloc&) {
    return BURNISH_ERROR_MEMORY;
  }
}

// The same for the numbering of one stage or, for BURNISH_STAGE_NONE, of each.
template <typename Change>
burnish_status changeNumbering(burnish_options* options, burnish_stage stage, bool isValid, Change apply) {
  return change(options, isValid && isStageOrNone(stage), [&](Options& to) {
    for (size_t each = 0; each < to.numbering.size(); ++each) {
      if (stage == BURNISH_STAGE_NONE || toStage(stage) == static_cast<Stage>(each)) apply(to.numbering[each]);
    }
  });
}

bool isResource(burnish_resource resource) {
  return static_cast<size_t>(resource) < glsl::kResourceKinds;
}

// Without a body, it undefines the macro.
burnish_status setMacro(burnish_options* options, std::string_view head, std::optional<std::string_view> body,
                        bool isBoolean = false) {
  const std::string_view name = head.substr(0, head.find('('));
  if (!body) return change(options, !name.empty(), [=](Options& to) { to.macros.erase(std::string(name)); });
  return change(options, !name.empty() && isOneLine(head) && isOneLine(*body), [=](Options& to) {
    to.macros.insert_or_assign(std::string(name), driver::Macro{std::string(head), std::string(*body), isBoolean});
  });
}

bool isGiven(const char* text) {
  return !view(text).empty();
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
  return options != nullptr && api::set(options->driver, option, value) ? BURNISH_OK : BURNISH_ERROR_ARGUMENT;
}

burnish_status burnish_options_define(burnish_options* options, const char* name, const char* value) {
  return api::setMacro(options, api::view(name), api::view(value));
}

burnish_status burnish_options_define_boolean(burnish_options* options, const char* name, int value) {
  return api::setMacro(options, api::view(name), value != 0 ? "true" : "false", true);
}

burnish_status burnish_options_undefine(burnish_options* options, const char* name) {
  return api::setMacro(options, api::view(name), std::nullopt);
}

burnish_status burnish_options_set_preamble(burnish_options* options, const char* text) {
  return api::change(options, true, [=](auto& to) { to.preamble = api::view(text); });
}

burnish_status burnish_options_specialize(burnish_options* options, const char* constant, const char* value) {
  return api::change(options, api::isGiven(constant) && api::isGiven(value),
                     [=](auto& to) { to.specializations.insert_or_assign(constant, value); });
}

burnish_status burnish_options_set_constant_default(burnish_options* options, const char* constant, const char* value) {
  return api::change(options, api::isGiven(constant) && api::isGiven(value),
                     [=](auto& to) { to.constantDefaults.insert_or_assign(constant, value); });
}

burnish_status burnish_options_keep_varying(burnish_options* options, const char* name) {
  return api::change(options, api::isGiven(name), [=](auto& to) { to.keptVaryings.emplace_back(name); });
}

burnish_status burnish_options_print_after(burnish_options* options, const char* pass) {
  return api::change(options, api::isGiven(pass), [=](auto& to) { to.printAfter.emplace_back(pass); });
}

burnish_status burnish_options_set_entry_name(burnish_options* options, const char* name) {
  const bool isValid = api::isGiven(name) && api::view(name).size() <= burnish::limits::kTokenLength;
  return api::change(options, isValid, [=](auto& to) { to.entryName = name; });
}

burnish_status burnish_options_set_limit(burnish_options* options, const char* name, int32_t value) {
  const auto* known = std::ranges::find(burnish::kLimitDefaults, api::view(name), &burnish::LimitDefault::name);
  return api::change(options, known != std::end(burnish::kLimitDefaults), [=](auto& to) {
    std::erase_if(to.limits, [known](const auto& limit) { return limit.name.data() == known->name.data(); });
    to.limits.push_back({known->name, value});
  });
}

burnish_status burnish_options_map_path(burnish_options* options, const char* from, const char* to) {
  return api::change(options, from != nullptr && to != nullptr,
                     [=](auto& changed) { changed.pathMappings.emplace_back(from, to); });
}

burnish_status burnish_options_set_binding_base(burnish_options* options, burnish_stage stage,
                                                burnish_resource resource, uint32_t base) {
  return api::changeNumbering(options, stage, api::isResource(resource), [=](auto& to) { to.bases[resource] = base; });
}

burnish_status burnish_options_set_binding_base_in_set(burnish_options* options, burnish_stage stage,
                                                       burnish_resource resource, uint32_t set, uint32_t base) {
  return api::changeNumbering(options, stage, api::isResource(resource), [=](auto& to) {
    const auto kind = static_cast<burnish::glsl::ResourceKind>(resource);
    std::erase_if(to.setBases, [=](const auto& earlier) { return earlier.kind == kind && earlier.set == set; });
    to.setBases.push_back({kind, set, base});
  });
}

burnish_status burnish_options_set_default_set(burnish_options* options, burnish_stage stage, uint32_t set) {
  return api::changeNumbering(options, stage, set != BURNISH_ABSENT, [=](auto& to) { to.defaultSet = set; });
}

burnish_status burnish_options_set_uniform_location(burnish_options* options, const char* name, uint32_t location) {
  return api::change(options, api::isGiven(name) && location != BURNISH_ABSENT,
                     [=](auto& to) { to.uniformLocations.insert_or_assign(name, location); });
}

burnish_status burnish_options_set_include_callback(burnish_options* options, burnish_include_callback callback,
                                                    void* userData) {
  if (options == nullptr) return BURNISH_ERROR_ARGUMENT;
  options->includeCallback = callback;
  options->includeUserData = userData;
  return BURNISH_OK;
}
