#pragma once

#include "support/target.h"

namespace burnish::link {

// As messages and reports call it.
constexpr const char* stageName(Stage stage) {
  switch (stage) {
    case Stage::Vertex: return "vertex";
    case Stage::TessControl: return "tessellation control";
    case Stage::TessEvaluation: return "tessellation evaluation";
    case Stage::Geometry: return "geometry";
    case Stage::Fragment: return "fragment";
    case Stage::Task: return "task";
    case Stage::Mesh: return "mesh";
    case Stage::Compute: return "compute";
    default: return "ray tracing";
  }
}

}  // namespace burnish::link
