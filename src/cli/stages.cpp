#include "cli/stages.h"

#include "cli/paths.h"

namespace burnish::cli {
namespace {

struct StageNames {
  burnish_stage stage;
  std::string_view extension;
  std::string_view name;
};

// In the order of burnish_stage.
constexpr StageNames kStages[] = {
    {BURNISH_STAGE_VERTEX, "vert", "vertex"},
    {BURNISH_STAGE_TESS_CONTROL, "tesc", "tesscontrol"},
    {BURNISH_STAGE_TESS_EVALUATION, "tese", "tesseval"},
    {BURNISH_STAGE_GEOMETRY, "geom", "geometry"},
    {BURNISH_STAGE_FRAGMENT, "frag", "fragment"},
    {BURNISH_STAGE_COMPUTE, "comp", "compute"},
    {BURNISH_STAGE_TASK, "task", "task"},
    {BURNISH_STAGE_MESH, "mesh", "mesh"},
    {BURNISH_STAGE_RAY_GENERATION, "rgen", "raygen"},
    {BURNISH_STAGE_INTERSECTION, "rint", "intersect"},
    {BURNISH_STAGE_ANY_HIT, "rahit", "anyhit"},
    {BURNISH_STAGE_CLOSEST_HIT, "rchit", "closest"},
    {BURNISH_STAGE_MISS, "rmiss", "miss"},
    {BURNISH_STAGE_CALLABLE, "rcall", "callable"},
};

constexpr burnish_stage kGraphicsStages[] = {
    BURNISH_STAGE_VERTEX, BURNISH_STAGE_TESS_CONTROL, BURNISH_STAGE_TESS_EVALUATION, BURNISH_STAGE_GEOMETRY,
    BURNISH_STAGE_TASK,   BURNISH_STAGE_MESH,         BURNISH_STAGE_FRAGMENT};
constexpr burnish_stage kComputeStages[] = {BURNISH_STAGE_COMPUTE};
constexpr burnish_stage kRayStages[] = {BURNISH_STAGE_RAY_GENERATION, BURNISH_STAGE_INTERSECTION,
                                        BURNISH_STAGE_ANY_HIT,        BURNISH_STAGE_CLOSEST_HIT,
                                        BURNISH_STAGE_MISS,           BURNISH_STAGE_CALLABLE};

}  // namespace

std::span<const burnish_stage> pipelineOf(burnish_stage stage) {
  if (stage == BURNISH_STAGE_COMPUTE) return kComputeStages;
  if (stage >= BURNISH_STAGE_RAY_GENERATION) return kRayStages;
  return kGraphicsStages;
}

burnish_stage stageNamed(std::string_view name) {
  for (const StageNames& row : kStages) {
    if (name == row.extension || name == row.name) return row.stage;
  }
  return BURNISH_STAGE_NONE;
}

std::string_view extensionOfStage(burnish_stage stage) {
  return stage == BURNISH_STAGE_NONE ? "" : kStages[stage - BURNISH_STAGE_VERTEX].extension;
}

burnish_stage stageOfPath(std::string_view path) {
  const std::string extension = extensionOf(path);
  const burnish_stage stage = stageNamed(extension);
  return extensionOfStage(stage) == extension ? stage : BURNISH_STAGE_NONE;
}

}  // namespace burnish::cli
