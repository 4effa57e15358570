#pragma once

#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

// The kinds of which a shader can have one variable. Incoming is a ray payload or callable data.
enum class Single : uint8_t { PushConstants, ShaderRecord, TaskPayload, Incoming, HitAttribute, Count };

class SingleVariables {
 public:
  explicit SingleVariables(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  // Reports a second one, which `what` describes.
  void declare(Single kind, InterfaceVariable& variable, std::string_view what);
  InterfaceVariable* find(Single kind) const { return variables_[indexOf(kind)]; }

 private:
  Diagnostics& diagnostics_;
  InterfaceVariable* variables_[indexOf(Single::Count)] = {};
};

// The variables that traceRayEXT, executeCallableEXT and hit objects name by a location.
class RayLocations {
 public:
  explicit RayLocations(const FrontContext& context) : context_(context), variables_(context.module.arena) {}

  void declare(InterfaceVariable& variable);
  // Null, with nothing reported, if no such variable is declared so far.
  InterfaceVariable* find(Storage storage, uint32_t location) const;

 private:
  const FrontContext& context_;
  List<InterfaceVariable*> variables_;  // By location and kind.
};

}  // namespace burnish::glsl
