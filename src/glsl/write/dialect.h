#pragma once

#include "glsl/language/function_table.h"
#include "glsl/write/writer.h"
#include "text/commas.h"
#include "text/namer.h"
#include "text/plan.h"

namespace burnish::glsl::write {

using ir::isVaryingClass;
using legalize::variableOf;
using text::Binding;
using text::Commas;
using text::givesPair;
using text::Namer;
using text::operatorOf;

constexpr Availability kInNoVersion = since(kNever, kNever);
constexpr Availability kInstanceNames = since(150, 300);
constexpr Availability kGpuShader5 = since(400, 320, Extension::ARB_gpu_shader5, Extension::OES_gpu_shader5);

// Stands for gl_BaseInstance before GLSL 4.60: the extension's variable where the driver has that, or else a uniform.
constexpr std::string_view kBaseInstance = "burnish_BaseInstance";

// The version of GLSL that is written, and the extensions that the text needs so far.
class OutputDialect final : public text::Dialect {
 public:
  OutputDialect(Module& module, const WriteOptions& options, Diagnostics& diagnostics);

  bool isEs() const { return language.isEs(); }
  // Before `in`, `out` and `texture`.
  bool isLegacy() const { return !language.atLeast(130, 300); }
  bool has(const Availability& feature) const { return language.allows(feature); }
  // The same, but a translation may turn on an extension for it.
  bool obtain(const Availability& feature);
  // Refuses what a translation cannot obtain. Whatever else the source has, the output has too.
  void need(const Availability& feature, std::string_view what) {
    if (translates && !obtain(feature)) refuse(what);
  }
  std::span<const FunctionRow> rowsOf(HashedName function) {
    return findFunctionRows(function, language, module_.arena);
  }
  bool hasFunction(std::string_view name);
  bool obtainFunction(std::string_view name);
  void needFunction(std::string_view name) {
    if (translates && !obtainFunction(name)) refuseName(name);
  }
  // `kind` is such as "the type ".
  [[noreturn]] void refuseName(std::string_view name, std::string_view kind = "") const;
  void needName(const Availability& feature, std::string_view name, std::string_view kind = "") {
    if (translates && !obtain(feature)) refuseName(name, kind);
  }

  bool isKeyword(HashedName name) const override;
  bool isBuiltInFunction(HashedName name) override { return !rowsOf(name).empty(); }
  [[noreturn]] void refuse(std::string_view what) const override;

  // Vulkan leaves such numbers to the device, and the text is right for one that has them.
  void warnAbove(uint64_t count, uint32_t usual, std::string_view what) const;

  // #version, #extension, #pragma and kBaseInstance.
  void writeDirectives(TextBuffer& out) const;

  Language language;
  const bool translates;  // The module is not from this version of OpenGL's GLSL.
  const bool isFromSpirv;
  bool discardsToDemote = false;
  bool needsBaseInstance = false;  // The text names kBaseInstance.

 private:
  Module& module_;
  List<Extension> added_;
};

}  // namespace burnish::glsl::write
