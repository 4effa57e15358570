// libshaderc's C++ interface: owning C++11 classes over shaderc.h.
#ifndef BURNISH_COMPAT_SHADERC_SHADERC_HPP
#define BURNISH_COMPAT_SHADERC_SHADERC_HPP

#include <memory>
#include <string>
#include <vector>

#include "shaderc.h"

namespace shaderc {
namespace detail {

struct Release {
  void operator()(shaderc_compiler_t compiler) const { shaderc_compiler_release(compiler); }
  void operator()(shaderc_compile_options_t options) const { shaderc_compile_options_release(options); }
  void operator()(shaderc_compilation_result_t result) const { shaderc_result_release(result); }
};

}  // namespace detail

// A range of words or characters. Without a result it is empty, and its status is null_result_object.
template <typename Element>
class CompilationResult {
 public:
  using element_type = Element;
  using const_iterator = const Element*;

  CompilationResult() = default;
  explicit CompilationResult(shaderc_compilation_result_t result) : result_(result) {}

  shaderc_compilation_status GetCompilationStatus() const { return shaderc_result_get_compilation_status(get()); }
  std::string GetErrorMessage() const { return result_ ? shaderc_result_get_error_message(get()) : ""; }
  size_t GetNumErrors() const { return result_ ? shaderc_result_get_num_errors(get()) : 0; }
  size_t GetNumWarnings() const { return shaderc_result_get_num_warnings(get()); }

  const_iterator begin() const { return reinterpret_cast<const_iterator>(shaderc_result_get_bytes(get())); }
  const_iterator end() const { return begin() + shaderc_result_get_length(get()) / sizeof(Element); }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }

 private:
  shaderc_compilation_result_t get() const { return result_.get(); }

  std::unique_ptr<shaderc_compilation_result, detail::Release> result_;
};

using SpvCompilationResult = CompilationResult<uint32_t>;
using AssemblyCompilationResult = CompilationResult<char>;
using PreprocessedSourceCompilationResult = CompilationResult<char>;

class CompileOptions {
 public:
  class IncluderInterface {
   public:
    virtual ~IncluderInterface() = default;
    virtual shaderc_include_result* GetInclude(const char* name, shaderc_include_type type, const char* includer,
                                               size_t depth) = 0;
    virtual void ReleaseInclude(shaderc_include_result* result) = 0;
  };

  CompileOptions() : options_(shaderc_compile_options_initialize()) {}
  CompileOptions(const CompileOptions& other)
      : options_(shaderc_compile_options_clone(other.get())), includer_(other.includer_) {}
  CompileOptions(CompileOptions&&) = default;

  // Copies of the options share the includer, which lives as long as any of them.
  void SetIncluder(std::unique_ptr<IncluderInterface>&& includer) {
    includer_ = std::move(includer);
    shaderc_compile_options_set_include_callbacks(get(), includer_ ? &resolve : nullptr, &release, includer_.get());
  }

  void AddMacroDefinition(const char* name, size_t nameSize, const char* value, size_t valueSize) {
    shaderc_compile_options_add_macro_definition(get(), name, nameSize, value, valueSize);
  }
  void AddMacroDefinition(const std::string& name, const std::string& value = std::string()) {
    AddMacroDefinition(name.data(), name.size(), value.data(), value.size());
  }

  void SetSourceLanguage(shaderc_source_language language) {
    shaderc_compile_options_set_source_language(get(), language);
  }
  void SetGenerateDebugInfo() { shaderc_compile_options_set_generate_debug_info(get()); }
  void SetOptimizationLevel(shaderc_optimization_level level) {
    shaderc_compile_options_set_optimization_level(get(), level);
  }
  void SetForcedVersionProfile(int version, shaderc_profile profile) {
    shaderc_compile_options_set_forced_version_profile(get(), version, profile);
  }
  void SetSuppressWarnings() { shaderc_compile_options_set_suppress_warnings(get()); }
  void SetWarningsAsErrors() { shaderc_compile_options_set_warnings_as_errors(get()); }
  void SetTargetEnvironment(shaderc_target_env target, uint32_t version) {
    shaderc_compile_options_set_target_env(get(), target, version);
  }
  void SetTargetSpirv(shaderc_spirv_version version) { shaderc_compile_options_set_target_spirv(get(), version); }
  void SetLimit(shaderc_limit limit, int value) { shaderc_compile_options_set_limit(get(), limit, value); }
  void SetMaxIdBound(uint32_t bound) { shaderc_compile_options_set_max_id_bound(get(), bound); }
  void SetBindingBase(shaderc_uniform_kind resource, uint32_t base) {
    shaderc_compile_options_set_binding_base(get(), resource, base);
  }
  void SetBindingBaseForStage(shaderc_shader_kind kind, shaderc_uniform_kind resource, uint32_t base) {
    shaderc_compile_options_set_binding_base_for_stage(get(), kind, resource, base);
  }
  void SetAutoBindUniforms(bool on) { shaderc_compile_options_set_auto_bind_uniforms(get(), on); }
  void SetAutoMapLocations(bool on) { shaderc_compile_options_set_auto_map_locations(get(), on); }
  void SetAutoSampledTextures(bool on) { shaderc_compile_options_set_auto_combined_image_sampler(get(), on); }
  void SetPreserveBindings(bool on) { shaderc_compile_options_set_preserve_bindings(get(), on); }
  void SetVulkanRulesRelaxed(bool on) { shaderc_compile_options_set_vulkan_rules_relaxed(get(), on); }
  void SetInvertY(bool on) { shaderc_compile_options_set_invert_y(get(), on); }
  void SetNanClamp(bool on) { shaderc_compile_options_set_nan_clamp(get(), on); }
  void SetHlslOffsets(bool on) { shaderc_compile_options_set_hlsl_offsets(get(), on); }
  void SetHlslIoMapping(bool on) { shaderc_compile_options_set_hlsl_io_mapping(get(), on); }
  void SetHlslFunctionality1(bool on) { shaderc_compile_options_set_hlsl_functionality1(get(), on); }
  void SetHlsl16BitTypes(bool on) { shaderc_compile_options_set_hlsl_16bit_types(get(), on); }
  void SetHlslRegisterSetAndBinding(const std::string& hlslRegister, const std::string& set,
                                    const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding(get(), hlslRegister.c_str(), set.c_str(),
                                                              binding.c_str());
  }
  void SetHlslRegisterSetAndBindingForStage(shaderc_shader_kind kind, const std::string& hlslRegister,
                                            const std::string& set, const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(get(), kind, hlslRegister.c_str(), set.c_str(),
                                                                        binding.c_str());
  }

 private:
  friend class Compiler;

  static shaderc_include_result* resolve(void* self, const char* name, int type, const char* includer, size_t depth) {
    return static_cast<IncluderInterface*>(self)->GetInclude(name, static_cast<shaderc_include_type>(type), includer,
                                                             depth);
  }
  static void release(void* self, shaderc_include_result* result) {
    static_cast<IncluderInterface*>(self)->ReleaseInclude(result);
  }
  shaderc_compile_options_t get() const { return options_.get(); }

  std::unique_ptr<shaderc_compile_options, detail::Release> options_;
  std::shared_ptr<IncluderInterface> includer_;
};

class Compiler {
 public:
  Compiler() : compiler_(shaderc_compiler_initialize()) {}

  bool IsValid() const { return compiler_ != nullptr; }

  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind, const char* name,
                                        const char* entryPoint, const CompileOptions& options) const {
    return SpvCompilationResult(shaderc_compile_into_spv(get(), text, size, kind, name, entryPoint, options.get()));
  }
  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind, const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text, size, kind, name, "main", options);
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind, const char* name,
                                        const char* entryPoint, const CompileOptions& options) const {
    return SpvCompilationResult(
        shaderc_compile_into_spv(get(), text.data(), text.size(), kind, name, entryPoint, options.get()));
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind, const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text.data(), text.size(), kind, name, "main", options);
  }

  AssemblyCompilationResult CompileGlslToSpvAssembly(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const char* entryPoint,
                                                     const CompileOptions& options) const {
    return AssemblyCompilationResult(
        shaderc_compile_into_spv_assembly(get(), text, size, kind, name, entryPoint, options.get()));
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text, size, kind, name, "main", options);
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const char* entryPoint,
                                                     const CompileOptions& options) const {
    return AssemblyCompilationResult(
        shaderc_compile_into_spv_assembly(get(), text.data(), text.size(), kind, name, entryPoint, options.get()));
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text.data(), text.size(), kind, name, "main", options);
  }

  PreprocessedSourceCompilationResult PreprocessGlsl(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return PreprocessedSourceCompilationResult(
        shaderc_compile_into_preprocessed_text(get(), text, size, kind, name, "main", options.get()));
  }
  PreprocessedSourceCompilationResult PreprocessGlsl(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return PreprocessedSourceCompilationResult(
        shaderc_compile_into_preprocessed_text(get(), text.data(), text.size(), kind, name, "main", options.get()));
  }

  SpvCompilationResult AssembleToSpv(const char* text, size_t size,
                                     const CompileOptions& options = CompileOptions()) const {
    return SpvCompilationResult(shaderc_assemble_into_spv(get(), text, size, options.get()));
  }
  SpvCompilationResult AssembleToSpv(const std::string& text, const CompileOptions& options = CompileOptions()) const {
    return AssembleToSpv(text.data(), text.size(), options);
  }

 private:
  shaderc_compiler_t get() const { return compiler_.get(); }

  std::unique_ptr<shaderc_compiler, detail::Release> compiler_;
};

}  // namespace shaderc

#endif
