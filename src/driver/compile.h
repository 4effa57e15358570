#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "driver/options.h"
#include "glsl/preprocess/preprocess.h"
#include "support/arena.h"
#include "support/diagnostics.h"

namespace burnish::driver {

enum class Output : uint8_t { Spirv, Assembly, Preprocessed, Ir, Nothing };
enum class Status : uint8_t { Done, BadSource, NoStage, BadRequest, Fault };

struct Request {
  std::string_view name;
  std::string_view text;
  std::optional<Stage> stage;
  std::optional<Stage> defaultStage;  // Yields to #pragma shader_stage.
  Output output = Output::Spirv;
  glsl::IncludeHandler* includes = nullptr;
};

struct Outcome {
  Status status = Status::Done;
  std::string_view data;  // Empty unless Done.
  std::string_view messages;
  std::string_view report;
  std::span<const Diagnostic> diagnostics;
  std::span<const std::string_view> includes;  // Each once.
};

// Takes one shader through the whole pipeline. The outcome lives in `arena`.
// Lets through std::bad_alloc, and whatever the include handler throws.
Outcome compile(Arena& arena, const Options& options, const Request& request);

}  // namespace burnish::driver
