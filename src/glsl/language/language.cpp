#include "glsl/language/language.h"

#include <bit>

#include "glsl/language/scalars.h"
#include "support/text_buffer.h"

namespace burnish::glsl {
namespace {

using enum Extension;

Availability availabilityOf(Stage stage) {
  switch (stage) {
    case Stage::Vertex:
    case Stage::Fragment: return kAlways;
    case Stage::TessControl:
    case Stage::TessEvaluation: return since(400, 320, ARB_tessellation_shader, OES_tessellation_shader);
    case Stage::Geometry: return since(150, 320, OES_geometry_shader);
    case Stage::Compute: return since(420, 310, ARB_compute_shader);
    case Stage::Task:
    case Stage::Mesh: return with(EXT_mesh_shader, NV_mesh_shader);
    default: return since(460, kNever);
  }
}

constexpr ScalarMask kFloats = scalarMask(Scalar::F16, Scalar::F32, Scalar::F64);
constexpr ScalarMask kEveryScalar = UINT32_MAX;
constexpr ScalarMask kUpToDouble = scalarMask(Scalar::BF16) - 1;

// Every scalar that `from` converts to in some dialect: those after it, but no float that is narrower than it.
constexpr ScalarMask widerThan(Scalar from) {
  ScalarMask wider = 0;
  for (uint32_t to = indexOf(from) + 1; to <= indexOf(Scalar::F64); ++to) {
    if (ir::bitsOf(static_cast<Scalar>(to)) >= ir::bitsOf(from)) wider |= 1U << to;
  }
  return wider;
}

struct ScalarRule {
  Scalar scalar;
  Availability arithmetic = arithmeticOf(scalar);
  ScalarMask wider = widerThan(scalar);
};

constexpr ScalarRule kScalarRules[] = {{Scalar::I8},  {Scalar::U8},  {Scalar::I16}, {Scalar::U16},
                                       {Scalar::I32}, {Scalar::U32}, {Scalar::I64}, {Scalar::U64},
                                       {Scalar::F16}, {Scalar::F32}, {Scalar::F64}};

// The scalars that implicit conversions may lead to.
ScalarMask conversionTargets(const Language& language) {
  for (const Extension extension : infoOf(EXT_shader_explicit_arithmetic_types).implied) {
    if (language.has(extension)) return kEveryScalar;
  }
  if (language.allows(
          since(400, kNever, ARB_gpu_shader5, EXT_shader_implicit_conversions, MESA_shader_integer_functions))) {
    return kUpToDouble;
  }
  return language.atLeast(120, kNever) ? kFloats : 0;
}

const char* faultInVersion(LanguageVersion version, const Dialect& dialect) {
  if (!dialect.becomesSpirv) return nullptr;
  const bool isCompatible = version.profile == Profile::Compatibility;
  if (dialect.hasOpenGlRules) {
    if (version.atLeast(330, kNever) && !isCompatible) return nullptr;
    return "SPIR-V for OpenGL requires #version 330 or later, and the core profile; for GLSL text, use --emit=glsl";
  }
  if (!version.atLeast(0, 310)) return "Vulkan requires #version 310 es or later";
  if (!version.atLeast(140, 0)) return "Vulkan requires #version 140 or later";
  return isCompatible ? "Vulkan does not support the compatibility profile" : nullptr;
}

void addWithImplied(ExtensionSet& set, Extension extension) {
  if (extension == None || set.has(extension)) return;
  set.add(extension);
  for (const Extension implied : infoOf(extension).implied) addWithImplied(set, implied);
}

void removeWithImplied(ExtensionSet& set, Extension extension) {
  if (extension == None) return;
  set.remove(extension);
  for (const Extension implied : infoOf(extension).implied) removeWithImplied(set, implied);
}

[[gnu::cold]] void reportStage(const Language& language, StageMask stages, SourceRange where, std::string_view what,
                               const char* quote) {
  if (std::has_single_bit(stages)) {
    language.diagnostics.error(where, "{0}{1}{0} is only available in {2} shaders", quote, what,
                               nameOf(static_cast<Stage>(std::countr_zero(stages))));
  } else {
    language.diagnostics.error(where, "{0}{1}{0} is not available in {2} shaders", quote, what, nameOf(language.stage));
  }
}

[[gnu::cold]] void reportMissing(const Language& language, const Availability& feature, SourceRange where,
                                 std::string_view what, const char* quote) {
  const bool isEs = language.isEs();
  if (const Extension mark = feature.extensions[0]; mark >= TEXT_only && mark <= TEXT_fixed_function) {
    const char* reason = !language.dialect.hasCompatibility ? "is not available with SPIR-V"
                         : isEs                             ? "is not in this version of GLSL ES"
                                                            : "requires the compatibility profile";
    return language.diagnostics.error(where, "{0}{1}{0} {2}", quote, what, reason);
  }
  Arena arena;
  TextBuffer ways(arena);
  const auto addWay = [&ways]() -> TextBuffer& { return ways << (ways.size() == 0 ? "" : " or "); };
  const auto addVersion = [&](uint32_t number) { ways << "#version " << number << (isEs ? " es" : ""); };
  if (const uint16_t core = isEs ? feature.es : feature.desktop; core != kNever) addVersion(core);
  for (const Extension extension : feature.extensions) {
    const uint16_t first = isEs ? infoOf(extension).es : infoOf(extension).desktop;
    if (first == kNever || !existsIn(extension, language.dialect)) continue;
    addWay() << "#extension " << nameOf(extension);
    if (first <= language.version.number) continue;
    ways << " with ";
    addVersion(first);
  }
  if (ways.size() == 0) {
    const bool isNowhere = feature.desktop == kNever && feature.es == kNever &&
                           (feature.extensions[0] == None || !existsIn(feature.extensions[0], language.dialect));
    language.diagnostics.error(where, "{0}{1}{0} is not available in {2}", quote, what,
                               isNowhere ? language.dialect.api
                               : isEs    ? "GLSL ES"
                                         : "desktop GLSL");
  } else {
    language.diagnostics.error(where, "{0}{1}{0} requires {2}", quote, what, ways.text());
  }
}

}  // namespace

Language::Language(Diagnostics& sink, LanguageVersion versionToUse, Stage stageToUse, Target targetToUse)
    : diagnostics(sink),
      version(versionToUse),
      stage(stageToUse),
      target(targetToUse),
      dialect(dialectOf(target.environment)) {
  if (dialect.hasOpenGlNames && !isEs()) enabled_.add(ARB_texture_rectangle);
  update();
}

bool Language::checkVersion(SourceRange where) const {
  const char* fault = faultInVersion(version, dialect);
  if (fault != nullptr) diagnostics.error(where, "{}", fault);
  return fault == nullptr;
}

bool Language::checkStage(SourceRange where) const {
  const Availability availability = availabilityOf(stage);
  if (!isCore(availability) && !hasAny(availability, everEnabled_)) {
    Arena arena;
    reportMissing(*this, availability, where, format(arena, "the {} stage", nameOf(stage)), "");
    return false;
  }
  const bool isOfMeshes = inStage(maskOf(Stage::Task, Stage::Mesh));
  if (isOfMeshes && everEnabled_.has(EXT_mesh_shader) && has(NV_mesh_shader) && !warned_.has(NV_mesh_shader)) {
    diagnostics.error(where, "a shader cannot have both GL_EXT_mesh_shader and GL_NV_mesh_shader");
    return false;
  }
  const bool isOlder = isOfMeshes ? hasOlderMeshes() : hasOlderRays();
  if ((isOfMeshes || inStage(kRayStages)) && !isOlder && target.spirv < SpirvVersion::V1_4) {
    diagnostics.error(where, "the {} stage requires SPIR-V 1.4: use --target-env=vulkan1.2 or later", nameOf(stage));
    return false;
  }
  return true;
}

void Language::setExtension(HashedName name, ExtensionBehavior behavior, SourceRange where) {
  // Shaders for Vulkan often name extensions of the other profile too. That is harmless, and enables nothing.
  const Extension named = findExtension(name);
  if (name.text() == "all") {
    for (uint32_t i = 1; i < indexOf(Count); ++i) {
      const auto extension = static_cast<Extension>(i);
      // That one is a profile, which no `all` changes.
      if (existsIn(extension, version, dialect) && extension != ARB_compatibility) setBehavior(extension, behavior);
    }
  } else if (named != None && existsIn(named, version, dialect)) {
    setBehavior(named, behavior);
  } else if (named == None || dialect.hasOpenGlRules || !existsIn(named, dialect)) {
    const Severity severity = behavior == ExtensionBehavior::Require ? Severity::Error : Severity::Warning;
    diagnostics.report(severity, where, "extension not supported: {}", {name.text()});
  }
  update();
}

void Language::setBehavior(Extension extension, ExtensionBehavior behavior) {
  removeWithImplied(warned_, extension);
  removeWithImplied(enabled_, extension);
  if (behavior == ExtensionBehavior::Disable) return;
  addWithImplied(enabled_, extension);
  addWithImplied(everEnabled_, extension);
  if (behavior == ExtensionBehavior::Warn) addWithImplied(warned_, extension);
}

bool Language::requireExtension(const Availability& feature, SourceRange where, std::string_view what,
                                const char* quote) const {
  if (!inStage(feature.stages)) {
    reportStage(*this, feature.stages, where, what, quote);
    return false;
  }
  Extension warnedOf = None;
  for (const Extension extension : feature.extensions) {
    if (!has(extension)) continue;
    if (!warned_.has(extension)) return true;
    warnedOf = extension;
  }
  if (warnedOf == None) {
    reportMissing(*this, feature, where, what, quote);
    return false;
  }
  warnedOf_.add(warnedOf);
  diagnostics.warning(where, "{0}{1}{0} uses the extension {2}", quote, what, nameOf(warnedOf));
  return true;
}

void Language::update() {
  if (dialect.hasCompatibility) {
    const bool isCompatible = version.profile == Profile::Compatibility;
    enabled_.add(TEXT_only);
    if (isCompatible || !atLeast(420, 300)) enabled_.add(TEXT_deprecated);
    if (isCompatible || !atLeast(140, 100)) enabled_.add(TEXT_fixed_function);
  }
  // Shaders for Vulkan compute with the 64-bit masks of a ballot without asking for their type.
  if (!dialect.hasOpenGlNames && has(ARB_shader_ballot)) enabled_.add(ARB_gpu_shader_int64);
  arithmetic_ = scalarMask(Scalar::Void, Scalar::Bool);
  for (const ScalarRule& rule : kScalarRules) {
    if (allows(rule.arithmetic)) arithmetic_ |= scalarMask(rule.scalar);
  }
  storageOnly_ &= ~arithmetic_;
  updateConversions();
}

void Language::updateConversions() {
  ScalarMask targets = conversionTargets(*this);
  if (has(ARB_gpu_shader_int64)) targets |= scalarMask(Scalar::I64, Scalar::U64);
  for (const ScalarRule& rule : kScalarRules) {
    // With any of the sized types, one that can only be stored widens within its kind.
    const ScalarMask ofKind = ir::isFloat(rule.scalar) ? kFloats : ~kFloats;
    const ScalarMask allowed = hasArithmetic(rule.scalar)                                ? targets
                               : targets == kEveryScalar && ir::bitsOf(rule.scalar) < 32 ? ofKind
                                                                                         : 0;
    conversions_[indexOf(rule.scalar)] = rule.wider & allowed & arithmetic_;
  }
  if (dialect.hasOpenGlRules) conversions_[indexOf(Scalar::U32)] &= ~scalarMask(Scalar::I64);
  const ScalarMask toBfloat = has(EXT_bfloat16) ? scalarMask(Scalar::BF16) : 0;
  for (uint32_t from = indexOf(Scalar::BF16); from < ir::kScalarCount; ++from) {
    conversions_[from] = (kFloats & arithmetic_) | toBfloat;
  }
  conversions_[indexOf(Scalar::BF16)] = scalarMask(Scalar::F32, Scalar::F64) & arithmetic_;
  conversions_[indexOf(Scalar::UE8M0)] = 0;
}

}  // namespace burnish::glsl
