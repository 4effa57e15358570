#include <mutex>
#include <new>
#include <vector>

#include "api/shaderc/options.h"
#include "api/stand_in/include_search.h"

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
  shaderc_compilation_status status;
  burnish::ResultHandle core;
  // For a request that was refused without compiling.
  std::string refusal;
  size_t refusalCount = 0;
};

namespace burnish::stand_in {
namespace {

shaderc_compilation_status statusOf(burnish_status status) {
  switch (status) {
    case BURNISH_OK: return shaderc_compilation_status_success;
    case BURNISH_ERROR_SOURCE: return shaderc_compilation_status_compilation_error;
    case BURNISH_ERROR_STAGE: return shaderc_compilation_status_invalid_stage;
    case BURNISH_ERROR_ARGUMENT: return shaderc_compilation_status_configuration_error;
    default: return shaderc_compilation_status_internal_error;
  }
}

shaderc_compilation_result_t refuse(shaderc_compilation_status status, std::string message, size_t count = 1) {
  return new shaderc_compilation_result{status, nullptr, std::move(message), count};
}

IncludeAnswer ask(const ShadercIncluder& includer, const burnish_include& include, bool asAngled) {
  const int type = asAngled ? shaderc_include_type_standard : shaderc_include_type_relative;
  shaderc_include_result* found =
      includer.resolve(includer.userData, include.written_name, type, include.includer, include.depth);
  if (found == nullptr) return {};
  std::shared_ptr<void> owner(found, [&includer](shaderc_include_result* held) {
    if (includer.release != nullptr) includer.release(includer.userData, held);
  });
  return {std::string(std::string_view(found->source_name, found->source_name_length)),
          {found->content, found->content_length},
          std::move(owner)};
}

burnish_result* compileWith(burnish_compiler* compiler, shaderc_compile_options_t options, const burnish_source& source,
                            burnish_output output) {
  if (options == nullptr) return burnish_compile(compiler, nullptr, &source, output);
  if (!options->core) return nullptr;
  if (options->includer.resolve == nullptr) return burnish_compile(compiler, options->core.get(), &source, output);
  // Threads may share the options, and a search belongs to one compilation.
  const OptionsHandle own(burnish_options_copy(options->core.get()));
  const IncludeSearch search(own.get(), std::bind_front(ask, std::cref(options->includer)));
  return own ? burnish_compile(compiler, own.get(), &source, output) : nullptr;
}

// The entry point's name is no parameter: as in libshaderc, that of a GLSL shader is always "main".
shaderc_compilation_result_t compile(shaderc_compiler_t pool, std::string_view text, shaderc_shader_kind kind,
                                     const char* name, shaderc_compile_options_t options, burnish_output output) try {
  if (kind == shaderc_spirv_assembly)
    return refuse(shaderc_compilation_status_invalid_assembly, "error: SPIR-V assembly is not supported as input\n");
  if (pool == nullptr) return refuse(shaderc_compilation_status_configuration_error, "error: the compiler is null\n");
  if (name == nullptr)
    return refuse(shaderc_compilation_status_compilation_error, "error: the input file name is null\n");
  if (options != nullptr && options->refusals.count() > 0) {
    return refuse(shaderc_compilation_status_configuration_error, options->refusals.text("error: "),
                  options->refusals.count());
  }

  const Stages stages = stagesOf(kind);
  const burnish_source source = {name, text.data(), text.size(), stages.forced, stages.fallback};
  CompilerHandle compiler = pool->borrow();
  if (!compiler) return nullptr;
  ResultHandle result(compileWith(compiler.get(), options, source, output));
  pool->giveBack(std::move(compiler));
  const shaderc_compilation_status status = statusOf(burnish_result_status(result.get()));
  return new shaderc_compilation_result{status, std::move(result)};
} catch (const std::bad_alloc&) {
  return nullptr;
}

const burnish_result* coreOf(shaderc_compilation_result_t result) {
  return result != nullptr ? result->core.get() : nullptr;
}

size_t count(shaderc_compilation_result_t result, burnish_severity severity) {
  size_t found = 0;
  for (size_t i = 0; const burnish_diagnostic* diagnostic = burnish_result_diagnostic(coreOf(result), i); ++i) {
    if (diagnostic->severity == severity) ++found;
  }
  return found;
}

bool isRefusal(shaderc_compilation_result_t result) {
  return result != nullptr && result->refusalCount > 0;
}

}  // namespace
}  // namespace burnish::stand_in

using namespace burnish::stand_in;

shaderc_compiler_t shaderc_compiler_initialize() {
  return new (std::nothrow) shaderc_compiler;
}

void shaderc_compiler_release(shaderc_compiler_t compiler) {
  delete compiler;
}

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char* text, size_t size,
                                                      shaderc_shader_kind kind, const char* name, const char*,
                                                      shaderc_compile_options_t options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_SPIRV);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t compiler, const char* text,
                                                               size_t size, shaderc_shader_kind kind, const char* name,
                                                               const char*, shaderc_compile_options_t options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_SPIRV_ASSEMBLY);
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(shaderc_compiler_t compiler, const char* text,
                                                                    size_t size, shaderc_shader_kind kind,
                                                                    const char* name, const char*,
                                                                    shaderc_compile_options_t options) {
  return compile(compiler, {text, size}, kind, name, options, BURNISH_OUTPUT_PREPROCESSED);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t compiler, const char* text, size_t size,
                                                       shaderc_compile_options_t options) {
  return compile(compiler, {text, size}, shaderc_spirv_assembly, "", options, BURNISH_OUTPUT_SPIRV);
}

void shaderc_result_release(shaderc_compilation_result_t result) {
  delete result;
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return burnish_result_size(coreOf(result));
}

const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  return static_cast<const char*>(burnish_result_data(coreOf(result)));
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result) {
  return count(result, BURNISH_SEVERITY_WARNING);
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) {
  return isRefusal(result) ? result->refusalCount : count(result, BURNISH_SEVERITY_ERROR);
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result) {
  return result != nullptr ? result->status : shaderc_compilation_status_null_result_object;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t result) {
  return isRefusal(result) ? result->refusal.c_str() : burnish_result_messages(coreOf(result));
}
