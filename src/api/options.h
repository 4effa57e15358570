#pragma once

#include <burnish/burnish.h>

#include <optional>

#include "driver/options.h"

struct burnish_options {
  burnish::driver::Options driver;
  burnish_include_callback includeCallback = nullptr;
  void* includeUserData = nullptr;
};

namespace burnish::api {

constexpr bool isStageOrNone(burnish_stage stage) {
  return stage >= BURNISH_STAGE_NONE && stage <= BURNISH_STAGE_CALLABLE;
}

constexpr std::optional<Stage> toStage(burnish_stage stage) {
  if (stage == BURNISH_STAGE_NONE) return std::nullopt;
  return static_cast<Stage>(stage - BURNISH_STAGE_VERTEX);
}

constexpr burnish_stage fromStage(std::optional<Stage> stage) {
  return stage ? static_cast<burnish_stage>(static_cast<int>(*stage) + BURNISH_STAGE_VERTEX) : BURNISH_STAGE_NONE;
}

static_assert(toStage(BURNISH_STAGE_COMPUTE) == Stage::Compute && toStage(BURNISH_STAGE_CALLABLE) == Stage::Callable);

}  // namespace burnish::api
