#include "glsl/front/declare/variable_tables.h"

namespace burnish::glsl {
namespace {

constexpr uint32_t kRayKinds = 4;

// Payloads, callable data and the attributes of hit objects each have locations of their own.
uint32_t rayIndexOf(Storage storage, uint32_t location) {
  if (storage == Storage::OlderHitObjectAttribute) return location * kRayKinds + 3;
  const bool isPayload = storage == Storage::RayPayload || storage == Storage::RayPayloadIn;
  return location * kRayKinds + (isPayload ? 0 : storage == Storage::HitObjectAttribute ? 1 : 2);
}

}  // namespace

void SingleVariables::declare(Single kind, InterfaceVariable& variable, std::string_view what) {
  InterfaceVariable*& only = variables_[indexOf(kind)];
  if (only == nullptr) {
    only = &variable;
    return;
  }
  diagnostics_.error(variable.where, "a shader can have only one {}", what);
  diagnostics_.note(only->where, "the first is here");
}

void RayLocations::declare(InterfaceVariable& variable) {
  const uint32_t location = layoutOf(variable.qualifiers)[LayoutId::Location];
  const uint32_t index = rayIndexOf(variable.qualifiers.storage, location);
  if (index >= variables_.size()) variables_.resize(index + 1);
  if (const InterfaceVariable* earlier = variables_[index]) {
    report(context_, variable, "'{}' overlaps '{}' at location {}", nameOf(context_.names, *earlier), location);
  }
  variables_[index] = &variable;
}

InterfaceVariable* RayLocations::find(Storage storage, uint32_t location) const {
  if (location >= kLocationLimit || rayIndexOf(storage, location) >= variables_.size()) return nullptr;
  return variables_[rayIndexOf(storage, location)];
}

}  // namespace burnish::glsl
