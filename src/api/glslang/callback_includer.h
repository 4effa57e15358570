#pragma once

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/ShaderLang.h>

namespace burnish::stand_in {

// The include callbacks of glslang's C interface.
class CallbackIncluder final : public glslang::TShader::Includer {
 public:
  explicit CallbackIncluder(const glslang_input_t& input)
      : callbacks_(input.callbacks), context_(input.callbacks_ctx) {}

  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    return ask(callbacks_.include_local, name, includer, depth);
  }
  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override {
    return ask(callbacks_.include_system, name, includer, depth);
  }
  void releaseInclude(IncludeResult* result) override {
    if (callbacks_.free_include_result != nullptr) {
      callbacks_.free_include_result(context_, static_cast<glsl_include_result_t*>(result->userData));
    }
    delete result;
  }

 private:
  IncludeResult* ask(glsl_include_local_func callback, const char* name, const char* includer, size_t depth) const {
    glsl_include_result_t* found = callback != nullptr ? callback(context_, name, includer, depth) : nullptr;
    if (found == nullptr) return nullptr;
    return new IncludeResult(found->header_name != nullptr ? found->header_name : "", found->header_data,
                             found->header_length, found);
  }

  glsl_include_callbacks_t callbacks_;
  void* context_;
};

}  // namespace burnish::stand_in
