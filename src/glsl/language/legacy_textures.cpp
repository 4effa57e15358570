// texture2DProjLod, shadow1DArrayOffset and the other functions whose names tell their sampler.

#include "glsl/language/signatures.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using spv::Dim;

// Above the SampleFeature bits of a row's detail.
constexpr uint32_t kLegacyShadow = kLegacy << 1;
constexpr uint32_t kLegacySamplerShift = 24;

struct LegacySampler {
  char name[8];
  Dim dim;
  bool isArray = false;
};

// A name comes before those that it starts with.
constexpr LegacySampler kLegacySamplers[] = {
    {"1DArray", Dim::Dim1D, true},
    {"2DArray", Dim::Dim2D, true},
    {"2DRect", Dim::Rect},
    {"1D", Dim::Dim1D},
    {"2D", Dim::Dim2D},
    {"3D", Dim::Dim3D},
    {"Cube", Dim::Cube},
    {"Buffer", Dim::Buffer},
};

bool consume(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

// Empty if no version or extension has a sampling function of these parts.
std::optional<Availability> availabilityOf(const LegacySampler& sampler, uint32_t detail, std::string_view vendor,
                                           const Language& language) {
  const bool isShadow = (detail & kLegacyShadow) != 0;
  const uint32_t level = detail & (kLod | kGrad);
  const bool isPlain = !sampler.isArray && (detail & kOffset) == 0 && !(isShadow && sampler.dim == Dim::Cube);
  if (vendor == "ARB" && isPlain && level == kGrad) return with(ARB_shader_texture_lod);
  if (vendor == "EXT" && isPlain && !language.atLeast(0, 300)) {
    if (isShadow && level == 0) return with(EXT_shadow_samplers);
    if (!isShadow && level != 0 && sampler.dim != Dim::Dim3D) return with(EXT_shader_texture_lod);
  }
  if (!vendor.empty()) return std::nullopt;
  if (level == kGrad || (!isPlain && !sampler.isArray) || (detail & kOffset) != 0) return with(EXT_gpu_shader4);
  if (isShadow && language.isEs()) return std::nullopt;
  const bool hasLevelsEverywhere = language.allows(since(130, kNever, ARB_shader_texture_lod, EXT_gpu_shader4));
  const StageMask stages = level == 0 || hasLevelsEverywhere ? kAllStages : maskOf(Stage::Vertex);
  if (sampler.isArray) return with(EXT_texture_array, EXT_gpu_shader4).in(stages);
  return with(TEXT_deprecated).in(stages);
}

}  // namespace

std::optional<FunctionRow> describeLegacyTexture(std::string_view name, const Language& language) {
  FunctionRow row{.availability = with(EXT_gpu_shader4), .detail = kLegacy, .form = Form::Sample};
  if (consume(name, "textureSize")) {
    row.form = Form::TextureSize;
    row.ops = Op::ImageQuerySize;
  } else if (consume(name, "texelFetch")) {
    row.detail |= kFetch;
  } else if (consume(name, "shadow")) {
    row.detail |= kLegacyShadow;
  } else if (!consume(name, "texture")) {
    return std::nullopt;
  }
  uint32_t which = 0;
  while (!consume(name, kLegacySamplers[which].name)) {
    if (++which == std::size(kLegacySamplers)) return std::nullopt;
  }
  row.detail |= which << kLegacySamplerShift;
  const bool filters = row.form == Form::Sample && (row.detail & kFetch) == 0;
  if (filters && consume(name, "Proj")) row.detail |= kProj;
  if (filters) row.detail |= consume(name, "Lod") ? kLod : consume(name, "Grad") ? kGrad : 0U;
  if (row.form == Form::Sample && consume(name, "Offset")) row.detail |= kOffset;
  if (!filters) return name.empty() ? std::optional(row) : std::nullopt;

  const std::optional<Availability> availability = availabilityOf(kLegacySamplers[which], row.detail, name, language);
  if (!availability) return std::nullopt;
  row.availability = *availability;
  if (name == "EXT") row.detail |= kLegacyScalar;
  return row;
}

bool takesLegacySampler(const FunctionRow& row, const ir::ImageShape& shape) {
  const LegacySampler& sampler = kLegacySamplers[row.detail >> kLegacySamplerShift];
  const Dim dim = shape.dim == ir::gl::kExternal ? Dim::Dim2D : shape.dim;
  return dim == sampler.dim && shape.arrayed == sampler.isArray && !shape.multisampled &&
         (shape.depth == ((row.detail & kLegacyShadow) != 0) || row.form == Form::TextureSize);
}

}  // namespace burnish::glsl
