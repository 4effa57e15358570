// Works out the options of each layer from the driver's.
#pragma once

#include "driver/options.h"
#include "glsl/front/program/frontend.h"
#include "support/arena.h"
#include "support/target.h"

namespace burnish::driver {

Target targetOf(const Options& options);
bool keepsNames(const Options& options);
std::span<const glsl::MacroDefinition> macrosOf(Arena& arena, const Options& options);
glsl::FrontendOptions frontendOptions(const Options& options, Stage stage);

// The low half of a module's generator word: the level that made it, and what debug information it may have.
uint16_t signatureOf(const Options& options);
constexpr uint16_t kSignatureLevel = 0x3;
constexpr uint16_t kSignatureNames = 0x4;
constexpr uint16_t kSignatureLines = 0x8;

// The same shader with no optimization and no reports: what the statistics compare with.
Options unoptimized(Options options);

}  // namespace burnish::driver
