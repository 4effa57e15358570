// TBuiltInResource is an int for each of kLimitNames, and then a bool for each of kLimitSwitches.

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/resource_limits_c.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <sstream>

#include "api/client/limit_names.h"
#include "api/glslang/settings.h"

namespace burnish::stand_in {
namespace {

struct LimitArrays {
  int numbers[std::size(kLimitNames)];
  bool switches[std::size(kLimitSwitches)];
};

constexpr LimitArrays kDefaultArrays = [] {
  LimitArrays arrays = {};
  std::ranges::transform(kLimitDefaults, arrays.numbers, [](const auto& limit) { return limit.glslang; });
  std::ranges::fill(arrays.switches, true);
  return arrays;
}();

size_t positionOf(const auto& names, std::string_view name) {
  return std::ranges::find(names, name) - std::begin(names);
}

void decodeLimits(LimitArrays& arrays, const char* text) {
  std::istringstream words(text);
  int value = 0;
  for (std::string name; words >> name;) {
    if (!(words >> value)) {
      std::fprintf(stderr, "error: the limit '%s' needs a number after it\n", name.c_str());
    } else if (const size_t number = positionOf(kLimitNames, name); number < std::size(kLimitNames)) {
      arrays.numbers[number] = value;
    } else if (const size_t flag = positionOf(kLimitSwitches, name); flag < std::size(kLimitSwitches)) {
      arrays.switches[flag] = value != 0;
    } else {
      std::fprintf(stderr, "error: no limit is named '%s'\n", name.c_str());
    }
  }
}

}  // namespace

void applyLimits(const TBuiltInResource& limits, burnish_options* options, Refusals& refusals) {
  const auto arrays = std::bit_cast<LimitArrays>(limits);
  for (size_t i = 0; i < std::size(kLimitNames); ++i)
    burnish_options_set_limit(options, kLimitNames[i], arrays.numbers[i]);
  for (size_t i = 0; i < std::size(kLimitSwitches); ++i) {
    refusals.refuseIf(!arrays.switches[i], kLimitSwitches[i], "Burnish cannot forbid this, so the limit must be true");
  }
}

}  // namespace burnish::stand_in

namespace stand_in = burnish::stand_in;

const TBuiltInResource* GetDefaultResources() {
  static constexpr auto kLimits = std::bit_cast<TBuiltInResource>(stand_in::kDefaultArrays);
  return &kLimits;
}

std::string GetDefaultTBuiltInResourceString() {
  std::ostringstream text;
  for (const auto& limit : burnish::kLimitDefaults) text << limit.name << ' ' << limit.glslang << '\n';
  for (const std::string_view name : burnish::kLimitSwitches) text << name << " 1\n";
  return text.str();
}

void DecodeResourceLimits(TBuiltInResource* resources, char* text) {
  auto arrays = std::bit_cast<stand_in::LimitArrays>(*resources);
  stand_in::decodeLimits(arrays, text);
  *resources = std::bit_cast<TBuiltInResource>(arrays);
}

const glslang_resource_t* glslang_default_resource() {
  static const auto kLimits = std::bit_cast<glslang_resource_t>(*GetDefaultResources());
  return &kLimits;
}

const char* glslang_default_resource_string() {
  static const std::string kText = GetDefaultTBuiltInResourceString();
  return kText.c_str();
}

void glslang_decode_resource_limits(glslang_resource_t* resources, char* text) {
  auto limits = std::bit_cast<TBuiltInResource>(*resources);
  DecodeResourceLimits(&limits, text);
  *resources = std::bit_cast<glslang_resource_t>(limits);
}
