#include "glsl/front/declare/location_map.h"

#include "shader/locations.h"

namespace burnish::glsl {
namespace {

using shader::kAllComponents;

class LocationMap {
 public:
  explicit LocationMap(Interface& interface) : interface_(interface) {}

  void claimWritten(InterfaceVariable& variable) {
    if (hasMemberWithLocation(variable)) return claimMembers(variable);
    claim(variable, layoutOf(variable.qualifiers)[LayoutId::Location]);
  }

  void claimNextFree(InterfaceVariable& variable) {
    const uint64_t count = locationsOf(interface_, variable);
    for (uint64_t at = next_; at < next_ + count && at < locations_.size(); ++at) {
      if (locations_[static_cast<uint32_t>(at)].components != 0) next_ = at + 1;
    }
    next_ = claim(variable, next_);
  }

 private:
  struct Location {
    const InterfaceVariable* user = nullptr;
    uint32_t components = 0;
  };

  void claimMembers(InterfaceVariable& instance) {
    if (typeForOneVertex(types_, instance) != instance.block->type) {
      return interface_.error(instance.where, "the members of an array of blocks cannot have locations");
    }
    uint64_t next = layoutOf(instance.qualifiers).valueOr(LayoutId::Location, 0);
    for (InterfaceVariable& member : instance.block->members) {
      if (!hasLocation(member) && !hasLocation(instance)) {
        return report(interface_, member, "'{}' needs a location, since its block has none and other members do");
      }
      next = claim(member, hasLocation(member) ? layoutOf(member.qualifiers)[LayoutId::Location] : next);
    }
  }

  // Returns the location after the variable.
  uint64_t claim(InterfaceVariable& variable, uint64_t first) {
    const uint64_t end = first + locationsOf(interface_, variable);
    if (end > kLocationLimit && interface_.language.isUnit) return end;
    if (end > kLocationLimit) {
      report(interface_, variable, "'{}' does not fit below location {}", kLocationLimit);
      return first;
    }
    variable.slot = static_cast<uint32_t>(first);
    if (end > locations_.size()) locations_.resize(static_cast<uint32_t>(end));
    // A column of three or four 64-bit scalars takes two locations.
    const uint32_t ofColumn =
        shader::componentMaskOf(types_, variable.type, layoutOf(variable.qualifiers).valueOr(LayoutId::Component, 0));
    for (uint32_t at = variable.slot; at < end; ++at) {
      const bool isSecondHalf = ofColumn > kAllComponents && (at - first) % 2 == 1;
      if (!claimComponents(variable, at, isSecondHalf ? ofColumn >> shader::kComponents : ofColumn & kAllComponents)) {
        break;
      }
    }
    return end;
  }

  bool mayShareLocation(const InterfaceVariable& a, const InterfaceVariable& b) const {
    const Scalar ofA = ir::scalarOf(innermostElement(types_, a.type));
    const Scalar ofB = ir::scalarOf(innermostElement(types_, b.type));
    constexpr uint32_t kMustAgree = (Qualifier::Interpolation | Qualifier::Auxiliary) & ~Qualifier::Smooth;
    return ir::isFloat(ofA) == ir::isFloat(ofB) && ir::bitsOf(ofA) == ir::bitsOf(ofB) &&
           ((a.qualifiers.bits ^ b.qualifiers.bits) & kMustAgree) == 0;
  }

  bool claimComponents(const InterfaceVariable& variable, uint32_t at, uint32_t components) {
    Location& location = locations_[at];
    // OpenGL finds overlaps in the link, and lets the inputs of a desktop vertex shader alias.
    const Language& language = interface_.language;
    const bool isAttribute = language.stage == Stage::Vertex && variable.qualifiers.storage == Storage::In;
    const bool waitsForLink = language.isUnit && (variable.parent == nullptr || !language.isEs());
    if (language.dialect.isLinkedByDriver && (waitsForLink || (isAttribute && !language.isEs()))) return true;
    if ((location.components & components) != 0) {
      report(interface_, variable, "'{}' overlaps '{}' at location {}", interface_.text(*location.user), at);
      return false;
    }
    if (location.user != nullptr && !mayShareLocation(variable, *location.user)) {
      report(interface_, variable,
             "'{}' shares location {} with '{}', so both need the same kind of scalar and the same interpolation", at,
             interface_.text(*location.user));
      return false;
    }
    location = {&variable, location.components | components};
    return true;
  }

  Interface& interface_;
  const ir::Types& types_ = interface_.types;
  List<Location> locations_{interface_.arena};
  uint64_t next_ = 0;
};

}  // namespace

void assignLocations(Interface& interface) {
  LocationMap inputs(interface);
  LocationMap outputs(interface);
  LocationMap secondBlendSources(interface);
  const auto mapOf = [&](const InterfaceVariable& variable) -> LocationMap& {
    if (variable.qualifiers.storage == Storage::In) return inputs;
    return layoutOf(variable.qualifiers).valueOr(LayoutId::Index, 0) == 0 ? outputs : secondBlendSources;
  };
  List<InterfaceVariable*> missing(interface.arena);
  for (InterfaceVariable* variable : interface.variables) {
    if (!isVarying(variable->qualifiers.storage) || isOrHoldsBuiltIn(*variable) ||
        variable->qualifiers.has(Qualifier::PerTask))
      continue;
    if (isPlaced(*variable)) {
      mapOf(*variable).claimWritten(*variable);
    } else {
      missing.push(variable);
    }
  }
  if (interface.dialect.isLinkedByDriver) return;
  for (InterfaceVariable* variable : missing) mapOf(*variable).claimNextFree(*variable);
}

}  // namespace burnish::glsl
