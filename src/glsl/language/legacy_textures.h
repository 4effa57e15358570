#pragma once

#include <optional>
#include <string_view>

#include "glsl/language/function_table.h"

// texture2DProjLod, shadow1DArrayOffset, texelFetch3D and the other functions whose names tell their sampler.
namespace burnish::glsl {

// The row that such a name stands for. Its detail has kLegacy.
std::optional<FunctionRow> describeLegacyTexture(std::string_view name, const Language& language);

// Whether the function of such a row takes this sampler.
bool takesLegacySampler(const FunctionRow& row, const ir::ImageShape& shape);

}  // namespace burnish::glsl
