#pragma once

#include <burnish/burnish.h>

#include <span>
#include <string_view>

namespace burnish::cli {

// Both give BURNISH_STAGE_NONE when there is no such stage.
burnish_stage stageNamed(std::string_view name);
burnish_stage stageOfPath(std::string_view path);

// The stages that can be in one pipeline with this one, in their order.
std::span<const burnish_stage> pipelineOf(burnish_stage stage);

// Such as "vert".
std::string_view extensionOfStage(burnish_stage stage);

}  // namespace burnish::cli
