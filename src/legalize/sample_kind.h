#pragma once

#include "ir/vocabulary.h"

namespace burnish::legalize {

struct SampleKind {
  bool isSample = false;  // Gathers and fetches count.
  bool projects = false;
  bool compares = false;
  bool gathers = false;
  bool fetches = false;
};

constexpr SampleKind sampleKindOf(Op op) {
  switch (op) {
    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleExplicitLod:
    case Op::ImageSparseSampleImplicitLod:
    case Op::ImageSparseSampleExplicitLod: return {.isSample = true};
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleDrefExplicitLod:
    case Op::ImageSparseSampleDrefImplicitLod:
    case Op::ImageSparseSampleDrefExplicitLod: return {.isSample = true, .compares = true};
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjExplicitLod: return {.isSample = true, .projects = true};
    case Op::ImageSampleProjDrefImplicitLod:
    case Op::ImageSampleProjDrefExplicitLod: return {.isSample = true, .projects = true, .compares = true};
    case Op::ImageGather:
    case Op::ImageSparseGather: return {.isSample = true, .gathers = true};
    case Op::ImageDrefGather:
    case Op::ImageSparseDrefGather: return {.isSample = true, .compares = true, .gathers = true};
    case Op::ImageFetch:
    case Op::ImageSparseFetch: return {.isSample = true, .fetches = true};
    default: return {};
  }
}

}  // namespace burnish::legalize
