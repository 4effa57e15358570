#include "glsl/write/dialect.h"

#include "glsl/language/words.h"
#include "ir/opengl.h"
#include "legalize/quirks/indexed_output_lane.h"

namespace burnish::glsl::write {
namespace {

// Most other extensions exist for Vulkan alone.
bool isInOpenGlDrivers(std::string_view name) {
  constexpr std::string_view kPrefixes[] = {"GL_ARB_",
                                            "GL_OES_",
                                            "GL_KHR_shader_subgroup",
                                            "GL_NV_shader_atomic",
                                            "GL_EXT_clip_cull_distance",
                                            "GL_EXT_demote_to_helper_invocation",
                                            "GL_EXT_draw_buffers",
                                            "GL_EXT_frag_depth",
                                            "GL_EXT_shader_image_load_formatted",
                                            "GL_EXT_shader_realtime_clock",
                                            "GL_EXT_shader_texture_lod",
                                            "GL_EXT_shadow_samplers",
                                            "GL_EXT_texture_shadow_lod"};
  return std::ranges::any_of(kPrefixes, [name](std::string_view prefix) { return name.starts_with(prefix); });
}

// These have done their work once the text is preprocessed.
bool isForPreprocessor(std::string_view name) {
  return name.starts_with("GL_GOOGLE_") || name == "GL_ARB_shading_language_include";
}

constexpr std::string_view kReservedPrefixes[] = {"gl_", "GL_", "webgl_", "_webgl_"};

// Whatever a source for OpenGL has, its version has too.
text::Syntax syntaxOf(const Module& module, const WriteOptions& options) {
  const bool translates = !module.target.facts().takesGlsl;
  const LanguageVersion version = options.version;
  return {.entryName = "main",
          .reservedPrefixes = kReservedPrefixes,
          .minifies = options.minify,
          .separatesBitOperators = !options.minify,
          .hasBitOperators = !translates || version.atLeast(130, 300),
          .hasSwitch = !translates || version.atLeast(130, 300),
          .switchesOnAnyWidth = !translates,
          .assignsArrays = version.atLeast(120, 300),
          .assignsCallResults = !translates && !version.isEs(),
          .needsCountedLoops = version.isEs() && !version.atLeast(130, 300),  // Appendix A of GLSL ES 1.00.
          .namesIndexedLanes = burnish::legalize::quirks::mistakesIndexedLane(module.entry.stage)};
}

}  // namespace

OutputDialect::OutputDialect(Module& module, const WriteOptions& options, Diagnostics& diagnostics)
    : text::Dialect(syntaxOf(module, options)),
      language(diagnostics, options.version, module.entry.stage, {Environment::OpenGl, SpirvVersion::V1_3}),
      translates(!module.target.facts().takesGlsl),
      isFromSpirv(options.isFromSpirv),
      module_(module),
      added_(module.arena) {
  if (translates) return;
  for (const ir::gl::ExtensionLine& line : module.openGl->extensions) {
    if (!isForPreprocessor(line.name)) language.setExtension(line.name, ExtensionBehavior::Enable, {});
  }
}

bool OutputDialect::obtain(const Availability& feature) {
  if (has(feature)) return true;
  if (!translates || !language.inStage(feature.stages)) return false;
  for (const Extension extension : feature.extensions) {
    if (extension == Extension::None || !existsIn(extension, language.version, language.dialect)) continue;
    if (!isInOpenGlDrivers(nameOf(extension)) || language.has(extension)) continue;
    language.setExtension(nameOf(extension), ExtensionBehavior::Enable, {});
    added_.push(extension);
    return has(feature);
  }
  return false;
}

bool OutputDialect::hasFunction(std::string_view name) {
  return std::ranges::any_of(rowsOf(name), [this](const FunctionRow& row) { return has(row.availability); });
}

bool OutputDialect::obtainFunction(std::string_view name) {
  return hasFunction(name) ||
         std::ranges::any_of(rowsOf(name), [this](const FunctionRow& row) { return obtain(row.availability); });
}

bool OutputDialect::isKeyword(HashedName name) const {
  return mayBePredefinedWord(name) && isPredefinedSomewhere(name);
}

void OutputDialect::refuse(std::string_view what) const {
  const uint32_t number = language.version.number;
  language.diagnostics.fatal(loc, "{} cannot be written in GLSL {}{}.{:02}", what, isEs() ? "ES " : "", number / 100,
                             number % 100);
}

void OutputDialect::refuseName(std::string_view name, std::string_view kind) const {
  refuse(format(module_.arena, "{}'{}'", kind, name));
}

void OutputDialect::warnAbove(uint64_t count, uint32_t usual, std::string_view what) const {
  if (!translates || count <= usual) return;
  language.diagnostics.warning(loc, "OpenGL drivers rarely allow more than {} {}", usual, what);
}

void OutputDialect::writeDirectives(TextBuffer& out) const {
  const LanguageVersion version = language.version;
  out << "#version " << uint32_t{version.number};
  if (version.profile == Profile::Compatibility || (isEs() && !isLegacy())) out << ' ' << profileName(version.profile);
  out << '\n';
  for (const Extension extension : added_) out << "#extension " << nameOf(extension) << " : require\n";
  if (needsBaseInstance && !isEs()) {
    out << "#if defined(GL_ARB_shader_draw_parameters)";
    // glslang, which this macro marks, announces the extension in versions where it lacks its variables.
    if (version.number < 440) out << " && !defined(GL_GOOGLE_include_directive)";
    out << "\n#extension GL_ARB_shader_draw_parameters : enable\n";
    out << "#define " << kBaseInstance << " gl_BaseInstanceARB\n#else\n";
  }
  if (needsBaseInstance) out << "uniform int " << kBaseInstance << (isEs() ? ";\n" : ";\n#endif\n");
  if (translates) return;
  for (const ir::gl::ExtensionLine& line : module_.openGl->extensions) {
    if (isForPreprocessor(line.name)) continue;
    out << "#extension " << line.name << (line.isRequired ? " : require\n" : " : enable\n");
  }
  if (module_.openGl->isAllInvariant) out << "#pragma STDGL invariant(all)\n";
}

}  // namespace burnish::glsl::write
