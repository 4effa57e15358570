#include <new>
#include <string>

#include "api/options.h"
#include "api/result.h"
#include "driver/compile.h"
#include "spirv/read/reader.h"

struct burnish_compiler {
  burnish::Arena arena;
  bool busy = false;
};

namespace burnish::api {
namespace {

// Puts each #include to the application's callback, and keeps the answer until the next one.
class CallbackIncludes final : public glsl::IncludeHandler, public burnish_include {
 public:
  explicit CallbackIncludes(const burnish_options& options) : burnish_include{}, options_(options) {}

  glsl::IncludeResult open(const glsl::IncludeRequest& request) override {
    if (options_.includeCallback == nullptr) return {.text = "the application set no include callback"};
    name = request.name.data();
    includer = request.includer.data();
    angled = request.isAngled ? 1 : 0;
    depth = request.depth;
    written_name = request.writtenName.data();
    answer({});
    options_.includeCallback(options_.includeUserData, this);
    if (outOfMemory_) throw std::bad_alloc();
    return {found_, resolvedName_, text_};
  }

  // The application's C frames are on the stack here, so nothing may be thrown.
  void answer(const glsl::IncludeResult& result) noexcept {
    try {
      found_ = result.found;
      resolvedName_ = result.name;
      text_ = result.text;
    } catch (const std::exception&) {
      outOfMemory_ = true;
    }
  }

 private:
  const burnish_options& options_;
  bool found_ = false;
  bool outOfMemory_ = false;
  std::string resolvedName_;
  std::string text_;
};

static_assert(static_cast<int>(driver::Output::Glsl) == BURNISH_OUTPUT_GLSL);

// The arguments of burnish_compile, burnish_link or burnish_specialize.
struct Call {
  burnish_compiler* compiler;
  const burnish_options* options;
  const burnish_source* sources;
  size_t count;
  burnish_output output;
  bool links;
  std::optional<std::span<const burnish_constant>> constants = {};
  driver::SpirvCache* cache = nullptr;
};

const char* faultInArguments(const Call& call) {
  if (call.compiler == nullptr) return "error: the compiler is null\n";
  if (call.compiler->busy) return "error: the compiler is already in use\n";
  if (call.sources == nullptr || call.count == 0) return "error: the source is null\n";
  for (const burnish_source& source : std::span(call.sources, call.count)) {
    if (source.text == nullptr && source.size > 0) return "error: the source is null\n";
    if (!isStageOrNone(source.stage) || !isStageOrNone(source.default_stage)) {
      return "error: the stage is not a burnish_stage\n";
    }
  }
  if (call.output < BURNISH_OUTPUT_SPIRV || call.output >= static_cast<int>(driver::Output::Count)) {
    return "error: the output is not a burnish_output\n";
  }
  if (call.constants && call.constants->data() == nullptr && !call.constants->empty()) {
    return "error: the constants are null\n";
  }
  if (call.links && call.output == BURNISH_OUTPUT_PREPROCESSED) return "error: a link gives no preprocessed text\n";
  return nullptr;
}

// `line` is a whole line of the messages: "error: ...\n".
burnish_result* failure(driver::Status status, std::string_view line) {
  std::string_view message = line.substr(line.find(' ') + 1);
  message.remove_suffix(1);
  const Diagnostic diagnostic = {.severity = Severity::Error, .message = message};
  return makeResult({.status = status, .messages = line, .diagnostics = {&diagnostic, 1}});
}

burnish_result* compile(const Call& call, const burnish_options& options) {
  Arena& arena = call.compiler->arena;
  CallbackIncludes includes(options);
  const std::span<driver::Source> sources = arena.filled<driver::Source>(call.count);
  for (size_t i = 0; i < sources.size(); ++i) {
    const burnish_source& source = call.sources[i];
    sources[i] = {
        .name = source.name != nullptr ? source.name : "<source>",
        .text = {source.text, source.size},
        .stage = toStage(source.stage),
        .defaultStage = toStage(source.default_stage),
    };
  }
  driver::Request request = {sources, call.links, static_cast<driver::Output>(call.output), &includes};
  if (call.constants) {
    if (!spirv::isSpirv(sources[0].text)) {
      return failure(driver::Status::BadRequest, "error: the module is not SPIR-V\n");
    }
    List<opt::ConstantBits> constants(arena);
    for (const burnish_constant& constant : *call.constants) constants.push({constant.id, constant.bits});
    request.constants = constants.span();
    sources[0].cache = call.cache;
  }
  return makeResult(driver::compile(arena, options.driver, request));
}

burnish_result* serve(const Call& call) {
  if (const char* fault = faultInArguments(call)) return failure(driver::Status::BadRequest, fault);
  burnish_result* result = nullptr;
  call.compiler->busy = true;
  try {
    result = call.options != nullptr ? compile(call, *call.options) : compile(call, {});
  } catch (const std::bad_alloc&) {
    // A null result says so.
  } catch (...) {
    result = failure(driver::Status::Fault, "error: internal error: an unexpected exception stopped the compilation\n");
  }
  // Now, and not before the next compilation, so that an idle compiler holds little memory.
  call.compiler->arena.reset();
  call.compiler->busy = false;
  return result;
}

}  // namespace
}  // namespace burnish::api

namespace api = burnish::api;

const char* burnish_version() {
  return BURNISH_VERSION;
}

burnish_compiler* burnish_compiler_create() {
  return new (std::nothrow) burnish_compiler;
}

void burnish_compiler_destroy(burnish_compiler* compiler) {
  delete compiler;
}

burnish_result* burnish_compile(burnish_compiler* compiler, const burnish_options* options,
                                const burnish_source* source, burnish_output output) {
  return api::serve({compiler, options, source, 1, output, false});
}

burnish_result* burnish_link(burnish_compiler* compiler, const burnish_options* options, const burnish_source* sources,
                             size_t count, burnish_output output) {
  return api::serve({compiler, options, sources, count, output, true});
}

burnish_result* burnish_specialize(burnish_compiler* compiler, const burnish_options* options,
                                   const burnish_result* module, const burnish_constant* constants, size_t count) {
  const burnish_source source = {.name = "<module>",
                                 .text = static_cast<const char*>(burnish_result_data(module)),
                                 .size = burnish_result_size(module)};
  return api::serve(
      {compiler, options, &source, 1, BURNISH_OUTPUT_SPIRV, false, std::span(constants, count), api::cacheOf(module)});
}

void burnish_include_provide(burnish_include* include, const char* resolvedName, const char* text, size_t size) {
  if (resolvedName == nullptr || (text == nullptr && size > 0)) {
    burnish_include_fail(include, "the include callback gave a null name or text");
  } else {
    if (include != nullptr)
      static_cast<api::CallbackIncludes*>(include)->answer({.found = true, .name = resolvedName, .text = {text, size}});
  }
}

void burnish_include_fail(burnish_include* include, const char* reason) {
  if (include != nullptr)
    static_cast<api::CallbackIncludes*>(include)->answer({.text = reason != nullptr ? reason : ""});
}
