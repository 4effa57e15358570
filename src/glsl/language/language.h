#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "glsl/language/availability.h"
#include "glsl/language/dialect.h"
#include "glsl/language/resource_limit.h"
#include "ir/vocabulary.h"
#include "support/diagnostics.h"

namespace burnish::glsl {

// The dialect, version and extensions that a shader is written in. It changes as #extension directives are passed.
class Language {
 public:
  Language(Diagnostics& sink, LanguageVersion versionToUse, Stage stageToUse, Target targetToUse);

  // Reports a version that the target does not accept. Call it before any directive.
  bool checkVersion(SourceRange where) const;
  // Reports a stage that the version, the extensions or the target do not have. Call it after the last directive.
  bool checkStage(SourceRange where) const;

  // `#extension name : behavior`. The name may be `all`.
  void setExtension(HashedName name, ExtensionBehavior behavior, SourceRange where);

  bool isEs() const { return version.isEs(); }
  bool atLeast(uint16_t desktop, uint16_t es) const { return version.atLeast(desktop, es); }
  bool inStage(StageMask stages) const { return (stages & maskOf(stage)) != 0; }
  // Enabled by name, or implied by one that is.
  bool has(Extension extension) const { return enabled_.has(extension); }
  bool wasEverEnabled(Extension extension) const { return everEnabled_.has(extension); }
  // Whether the stages of meshes, or of rays, are those of NVIDIA's extension, which came before the shared one.
  bool hasOlderMeshes() const {
    return everEnabled_.has(Extension::NV_mesh_shader) && !everEnabled_.has(Extension::EXT_mesh_shader);
  }
  bool hasOlderRays() const {
    return everEnabled_.has(Extension::NV_ray_tracing) && !everEnabled_.has(Extension::EXT_ray_tracing);
  }

  bool allows(const Availability& feature) const {
    return inStage(feature.stages) && (atLeast(feature.desktop, feature.es) || hasAny(feature, enabled_));
  }

  // As `allows`, but reports "WHAT requires #version 400 or #extension GL_...", or the warning that
  // `#extension NAME : warn` asks for. `what` is a phrase such as "an array of arrays".
  bool require(const Availability& feature, SourceRange where, std::string_view what) const {
    return isCore(feature) || requireExtension(feature, where, what, "");
  }
  // The same for a name, which the message puts in quotes.
  bool requireName(const Availability& feature, SourceRange where, std::string_view name) const {
    return isCore(feature) || requireExtension(feature, where, name, "'");
  }

  // Whether a feature has needed the extension while its behavior was `warn`.
  bool wasWarnedOf(Extension extension) const { return warnedOf_.has(extension); }
  bool hasWarned() const { return warnedOf_ != ExtensionSet{}; }

  // Whether a value of `from` may stand where `to` is wanted. False when they are equal.
  bool converts(Scalar from, Scalar to) const { return (conversions_[indexOf(from)] >> indexOf(to) & 1) != 0; }
  // False for a scalar whose arithmetic extension is off: it may at most be loaded, stored and converted.
  bool hasArithmetic(Scalar scalar) const { return (arithmetic_ >> indexOf(scalar) & 1) != 0; }
  // For Module::storageOnlyScalars, to be copied after each #extension.
  uint32_t storageOnlyScalars() const { return storageOnly_; }

  int32_t limit(std::string_view name, int32_t usual) const {
    for (const ResourceLimit& given : limits) {
      if (given.name == name) return given.value;
    }
    return usual;
  }

  Diagnostics& diagnostics;
  const LanguageVersion version;
  const Stage stage;
  const Target target;
  const Dialect& dialect;
  std::span<const ResourceLimit> limits;
  bool nanClamp = false;  // min, max and clamp give the operand that is not NaN.
  bool discardIsTerminate = false;
  bool isUnit = false;  // Other units may complete the stage, so the rules that OpenGL leaves to the link are off.

 private:
  bool isCore(const Availability& feature) const {
    return atLeast(feature.desktop, feature.es) && inStage(feature.stages);
  }
  static bool hasAny(const Availability& feature, const ExtensionSet& set) {
    return set.has(feature.extensions[0]) || set.has(feature.extensions[1]) || set.has(feature.extensions[2]) ||
           set.has(feature.extensions[3]);
  }
  bool requireExtension(const Availability& feature, SourceRange where, std::string_view what, const char* quote) const;
  void setBehavior(Extension extension, ExtensionBehavior behavior);
  void update();
  void updateConversions();

  ExtensionSet warned_;
  ExtensionSet enabled_;
  ExtensionSet everEnabled_;
  mutable ExtensionSet warnedOf_;
  uint32_t conversions_[ir::kScalarCount] = {};
  uint32_t arithmetic_ = 0;
  uint16_t storageOnly_ = 1U << indexOf(Scalar::I8) | 1U << indexOf(Scalar::U8) | 1U << indexOf(Scalar::I16) |
                          1U << indexOf(Scalar::U16) | 1U << indexOf(Scalar::F16);
};

}  // namespace burnish::glsl
