#include "cli/stages.h"

#include "cli/files.h"

namespace burnish::cli {
namespace {

struct StageNames {
  burnish_stage stage;
  std::string_view extension;
  std::string_view name;
};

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

}  // namespace

burnish_stage stageNamed(std::string_view name) {
  for (const StageNames& row : kStages) {
    if (name == row.extension || name == row.name) return row.stage;
  }
  return BURNISH_STAGE_NONE;
}

std::string_view extensionOfStage(burnish_stage stage) {
  for (const StageNames& row : kStages) {
    if (stage == row.stage) return row.extension;
  }
  return {};
}

burnish_stage stageOfPath(std::string_view path) {
  const std::string_view extension = extensionOf(path);
  for (const StageNames& row : kStages) {
    if (extension == row.extension) return row.stage;
  }
  return BURNISH_STAGE_NONE;
}

}  // namespace burnish::cli
