// Where the includes of glslang's C interface come from.
#pragma once

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/ShaderLang.h>

#include <filesystem>
#include <fstream>
#include <iterator>

namespace burnish::stand_in {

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

// Looks for a quoted name beside each open file, from the innermost out, and then in the working directory.
class FileIncluder final : public glslang::TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* name, const char*, size_t depth) override {
    folders_.resize(depth);
    for (size_t i = depth; i-- > 0;) {
      const std::filesystem::path path = folders_[i] / name;
      std::error_code error;
      if (!std::filesystem::is_regular_file(path, error)) continue;
      std::ifstream file(path, std::ios::binary);
      if (!file) continue;
      folders_.push_back(path.parent_path());
      auto* text = new std::string(std::istreambuf_iterator<char>(file), {});
      return new IncludeResult(path.lexically_normal(), text->data(), text->size(), text);
    }
    return nullptr;
  }
  void releaseInclude(IncludeResult* result) override {
    delete static_cast<std::string*>(result->userData);
    delete result;
  }

 private:
  std::vector<std::filesystem::path> folders_;
};

}  // namespace burnish::stand_in
