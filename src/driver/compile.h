#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "driver/options.h"
#include "glsl/preprocess/preprocess.h"
#include "glsl/write/writer.h"
#include "link/reflect/reflection.h"
#include "support/arena.h"
#include "support/diagnostics.h"

namespace burnish::driver {

// Numbered as burnish_output is.
enum class Output : uint8_t { Spirv, Assembly, Preprocessed, Ir, Nothing, Glsl, Count };

enum class Status : uint8_t { Done, BadSource, NoStage, BadRequest, Fault };

class SpirvCache;

struct Source {
  std::string_view name;
  std::string_view text;
  std::optional<Stage> stage;
  std::optional<Stage> defaultStage;  // Yields to #pragma shader_stage.
  SpirvCache* cache = nullptr;        // For SPIR-V that will come again.
};

struct Request {
  std::span<const Source> sources;  // One, unless `links`.
  bool links = false;
  Output output = Output::Spirv;
  glsl::IncludeHandler* includes = nullptr;
  std::optional<std::span<const opt::ConstantBits>> constants;  // If given, all others are frozen at their defaults.
};

// The output for one stage.
struct Product {
  std::optional<Stage> stage;  // Preprocessed text has none.
  std::string_view data;
  link::reflect::EntryPoint entry;  // If the options ask for reflection, as are the outcome's variables.
  std::span<const glsl::WrittenName> glslNames;
};

struct Outcome {
  Status status = Status::Done;
  std::span<const Product> products;  // In the order of the pipeline. Empty unless Done.
  std::span<const link::reflect::Variable> variables;
  std::string_view messages;
  std::string_view report;
  std::span<const Diagnostic> diagnostics;
  std::span<const std::string_view> includes;  // Each once.
};

// Takes one shader, or the shaders of one pipeline, through every step. The outcome lives in `arena`.
// Lets through std::bad_alloc, and whatever the include handler throws.
Outcome compile(Arena& arena, const Options& options, const Request& request);

}  // namespace burnish::driver
