#pragma once

#include <cstdint>

#include "glsl/language/extensions.h"
#include "support/target.h"

namespace burnish::glsl {

using StageMask = uint16_t;

template <typename... Stages>
constexpr StageMask maskOf(Stages... stages) {
  return static_cast<StageMask>(((1U << static_cast<uint32_t>(stages)) | ...));
}

constexpr StageMask kAllStages = UINT16_MAX;
constexpr StageMask kWorkgroupStages = maskOf(Stage::Compute, Stage::Task, Stage::Mesh);
constexpr StageMask kRayStages =
    maskOf(Stage::RayGeneration, Stage::Intersection, Stage::AnyHit, Stage::ClosestHit, Stage::Miss, Stage::Callable);

// Where a feature exists: in these stages, from these versions on or with any one of these extensions.
//   since(400, 320, Extension::ARB_gpu_shader5, Extension::OES_gpu_shader5).in(maskOf(Stage::Fragment))
//   with(Extension::EXT_ray_query)
struct Availability {
  uint16_t desktop = 0;
  uint16_t es = 0;
  Extension extensions[4] = {};
  StageMask stages = kAllStages;

  constexpr Availability in(StageMask only) const {
    Availability result = *this;
    result.stages = only;
    return result;
  }
};

template <typename... Extensions>
constexpr Availability since(uint16_t desktop, uint16_t es, Extensions... extensions) {
  return {desktop, es, {extensions...}};
}

template <typename... Extensions>
constexpr Availability with(Extensions... extensions) {
  return since(kNever, kNever, extensions...);
}

constexpr Availability kAlways = {};

}  // namespace burnish::glsl
