// Owning C++17 classes over the C interface, which documents what each call does. For anything that a class lacks,
// pass its get() to the C function. Nothing here throws but for lack of memory.
#ifndef BURNISH_BURNISH_HPP
#define BURNISH_BURNISH_HPP

#include <burnish/burnish.h>

#include <memory>
#include <string_view>
#include <vector>

namespace burnish {

class Options {
 public:
  Options() = default;
  Options(const Options& other) : options_(burnish_options_copy(other.get()), burnish_options_destroy) {}
  Options& operator=(Options other) noexcept {
    options_.swap(other.options_);
    return *this;
  }

  burnish_status set(burnish_option option, uint32_t value = 1) { return burnish_options_set(get(), option, value); }
  burnish_status define(const char* name, const char* value = nullptr) {
    return burnish_options_define(get(), name, value);
  }
  burnish_status defineBoolean(const char* name, bool value) {
    return burnish_options_define_boolean(get(), name, value ? 1 : 0);
  }
  burnish_status undefine(const char* name) { return burnish_options_undefine(get(), name); }
  burnish_status setPreamble(const char* text) { return burnish_options_set_preamble(get(), text); }
  burnish_status keepVarying(const char* name) { return burnish_options_keep_varying(get(), name); }
  burnish_status specialize(const char* constant, const char* value) {
    return burnish_options_specialize(get(), constant, value);
  }

  // `find` is called with a burnish_include&, and must outlive the compilations that use these options.
  template <typename Find>
  burnish_status findIncludesWith(Find& find) {
    const auto call = [](void* target, burnish_include* include) { (*static_cast<Find*>(target))(*include); };
    return burnish_options_set_include_callback(get(), call, const_cast<void*>(static_cast<const void*>(&find)));
  }

  burnish_options* get() { return options_.get(); }
  const burnish_options* get() const { return options_.get(); }

 private:
  std::unique_ptr<burnish_options, void (*)(burnish_options*)> options_{burnish_options_create(),
                                                                        burnish_options_destroy};
};

class Result {
 public:
  explicit Result(burnish_result* result) : result_(result, burnish_result_destroy) {}

  explicit operator bool() const { return status() == BURNISH_OK; }
  burnish_status status() const { return burnish_result_status(get()); }
  std::string_view messages() const { return burnish_result_messages(get()); }

  // A link has one module a stage, in the order of the pipeline. Past the last, the output is empty.
  size_t moduleCount() const { return burnish_result_module_count(get()); }
  std::string_view bytes(size_t module = 0) const {
    const burnish_module* found = burnish_result_module(get(), module);
    return found != nullptr ? std::string_view(static_cast<const char*>(found->data), found->size) : "";
  }
  std::vector<uint32_t> words(size_t module = 0) const {
    const std::string_view data = bytes(module);
    std::vector<uint32_t> copy(data.size() / sizeof(uint32_t));
    data.copy(reinterpret_cast<char*>(copy.data()), copy.size() * sizeof(uint32_t));
    return copy;
  }

  const burnish_result* get() const { return result_.get(); }

 private:
  std::unique_ptr<burnish_result, void (*)(burnish_result*)> result_;
};

// It points to `name` and `text`.
inline burnish_source source(const char* name, std::string_view text, burnish_stage stage = BURNISH_STAGE_NONE) {
  return {name, text.data(), text.size(), stage, BURNISH_STAGE_NONE};
}

class Compiler {
 public:
  Result compile(const burnish_source& shader, const Options& options = {},
                 burnish_output output = BURNISH_OUTPUT_SPIRV) {
    return Result(isWhole(options) ? burnish_compile(get(), options.get(), &shader, output) : nullptr);
  }
  Result link(const std::vector<burnish_source>& shaders, const Options& options = {},
              burnish_output output = BURNISH_OUTPUT_SPIRV) {
    return Result(isWhole(options) ? burnish_link(get(), options.get(), shaders.data(), shaders.size(), output)
                                   : nullptr);
  }
  Result specialize(const Result& module, const std::vector<burnish_constant>& constants, const Options& options = {}) {
    return Result(isWhole(options)
                      ? burnish_specialize(get(), options.get(), module.get(), constants.data(), constants.size())
                      : nullptr);
  }

  burnish_compiler* get() { return compiler_.get(); }

 private:
  bool isWhole(const Options& options) const { return compiler_ != nullptr && options.get() != nullptr; }

  std::unique_ptr<burnish_compiler, void (*)(burnish_compiler*)> compiler_{burnish_compiler_create(),
                                                                           burnish_compiler_destroy};
};

}  // namespace burnish

#endif
