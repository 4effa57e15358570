#include <mutex>
#include <new>
#include <vector>

#include "api/shaderc/options.h"

// Many threads may compile with one of these at once, so each compilation borrows a Burnish compiler from it.
struct shaderc_compiler {
 public:
  burnish::CompilerHandle borrow() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return burnish::CompilerHandle(burnish_compiler_create());
    burnish::CompilerHandle compiler = std::move(idle_.back());
    idle_.pop_back();
    return compiler;
  }

  void giveBack(burnish::CompilerHandle compiler) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(compiler));
  }

 private:
  std::mutex mutex_;
  std::vector<burnish::CompilerHandle> idle_;
};

struct shaderc_compilation_result {
  burnish::shaderc::Status status;
  burnish::ResultHandle core;
  const char* refusal = nullptr;  // The message, when the request was refused without compiling.
};

namespace burnish::shaderc {
namespace {

Status statusOf(burnish_status status) {
  switch (status) {
    case BURNISH_OK: return Status::Success;
    case BURNISH_ERROR_SOURCE: return Status::CompilationError;
    case BURNISH_ERROR_STAGE: return Status::InvalidStage;
    case BURNISH_ERROR_ARGUMENT: return Status::ConfigurationError;
    default: return Status::InternalError;
  }
}

Result* refuse(Status status, const char* message) {
  return new (std::nothrow) Result{status, nullptr, message};
}

Result* refuseAssembly() {
  return refuse(Status::InvalidAssembly, "error: SPIR-V assembly is not supported as input\n");
}

// The entry point's name is no parameter: as in libshaderc, that of a GLSL shader is always "main".
Result* compile(Compiler* pool, std::string_view text, Kind kind, const char* name, const Options* options,
                burnish_output output) {
  if (pool == nullptr) return refuse(Status::ConfigurationError, "error: the compiler is null\n");
  if (name == nullptr) return refuse(Status::CompilationError, "error: the input file name is null\n");
  if (kind == Kind::SpirvAssembly) return refuseAssembly();
  if (options != nullptr) {
    for (const char* refusal : options->refusals) {
      if (refusal != nullptr) return refuse(Status::ConfigurationError, refusal);
    }
  }

  const Stages stages = stagesOf(kind);
  const burnish_source source = {name, text.data(), text.size(), stages.forced, stages.fallback};
  try {
    CompilerHandle compiler = pool->borrow();
    if (!compiler) return nullptr;
    ResultHandle result(
        burnish_compile(compiler.get(), options != nullptr ? options->core.get() : nullptr, &source, output));
    pool->giveBack(std::move(compiler));
    const Status status = statusOf(burnish_result_status(result.get()));
    return new Result{status, std::move(result)};
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

const burnish_result* coreOf(const Result* result) {
  return result != nullptr ? result->core.get() : nullptr;
}

size_t count(const Result* result, burnish_severity severity) {
  size_t found = 0;
  for (size_t i = 0; const burnish_diagnostic* diagnostic = burnish_result_diagnostic(coreOf(result), i); ++i) {
    if (diagnostic->severity == severity) ++found;
  }
  return found;
}

bool isRefusal(const Result* result) {
  return result != nullptr && result->refusal != nullptr;
}

}  // namespace

Compiler* shaderc_compiler_initialize() {
  return new (std::nothrow) Compiler;
}

void shaderc_compiler_release(Compiler* compiler) {
  delete compiler;
}

Result* shaderc_compile_into_spv(Compiler* compiler, const char* text, size_t size, Kind kind, const char* name,
                                 const char*, const Options* options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_SPIRV);
}

Result* shaderc_compile_into_spv_assembly(Compiler* compiler, const char* text, size_t size, Kind kind,
                                          const char* name, const char*, const Options* options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_SPIRV_ASSEMBLY);
}

Result* shaderc_compile_into_preprocessed_text(Compiler* compiler, const char* text, size_t size, Kind kind,
                                               const char* name, const char*, const Options* options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_PREPROCESSED);
}

Result* shaderc_assemble_into_spv(Compiler*, const char*, size_t, const Options*) {
  return refuseAssembly();
}

void shaderc_result_release(Result* result) {
  delete result;
}

size_t shaderc_result_get_length(const Result* result) {
  return burnish_result_size(coreOf(result));
}

const char* shaderc_result_get_bytes(const Result* result) {
  return static_cast<const char*>(burnish_result_data(coreOf(result)));
}

size_t shaderc_result_get_num_warnings(const Result* result) {
  return count(result, BURNISH_SEVERITY_WARNING);
}

size_t shaderc_result_get_num_errors(const Result* result) {
  return isRefusal(result) ? 1 : count(result, BURNISH_SEVERITY_ERROR);
}

Status shaderc_result_get_compilation_status(const Result* result) {
  return result != nullptr ? result->status : Status::NullResultObject;
}

const char* shaderc_result_get_error_message(const Result* result) {
  return isRefusal(result) ? result->refusal : burnish_result_messages(coreOf(result));
}

}  // namespace burnish::shaderc
