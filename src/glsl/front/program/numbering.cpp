#include "glsl/front/program/join.h"

#include <algorithm>
#include <tuple>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/declare/location_map.h"
#include "shader/locations.h"

namespace burnish::glsl {
namespace {

// Adds a run of bindings to those that are given out, in all sets. False if one was taken before; those below it then
// stay unused.
bool takeBindings(IdTable<uint64_t>& taken, uint32_t set, uint32_t first, uint32_t count) {
  for (uint32_t i = 0; i < count; ++i) {
    if (first + i == InterfaceVariable::kNone || !insert(taken, uint64_t{set} << 32 | (first + i))) return false;
  }
  return true;
}

bool takesBinding(const Interface& interface, const InterfaceVariable& variable) {
  if (variable.block == nullptr && !interface.types.holdsOpaque(variable.type)) return false;
  return isResource(variable.qualifiers.storage) &&
         (layoutOf(variable.qualifiers).present & layoutMask(LayoutId::PushConstant, LayoutId::ShaderRecord)) == 0;
}

// In OpenGL, each element of an array has a binding of its own.
uint32_t bindingsOf(const Interface& interface, TypeId type) {
  if (interface.dialect.hasDescriptorSets) return 1;
  return static_cast<uint32_t>(std::min<uint64_t>(shader::elementsOf(interface.types, type), kOpenGlBindings));
}

// A block goes by its own name, not by its instance's.
uint64_t identityOf(const InterfaceVariable& variable) {
  return variable.block != nullptr ? uint64_t{1} << 32 | indexOf(variable.block->name) : indexOf(variable.name);
}

// Each resource gets the lowest free binding of its set, from the base of its kind.
void numberBindings(std::span<Interface* const> stages) {
  struct Resource {
    uint32_t set;
    uint32_t kind;
    uint64_t identity;
    uint32_t base;
    uint32_t count;
    uint32_t position;
    InterfaceVariable* variable;
  };
  Arena& arena = stages[0]->module.arena;
  List<IdTable<uint64_t>*> tables(arena);
  for (size_t kind = 0; kind <= kResourceKinds; ++kind) {
    const bool isOwn = kind == 0 || stages[0]->options.numbersKindsApart;
    tables.push(isOwn ? new (arena.allocate<IdTable<uint64_t>>(1)) IdTable<uint64_t>(arena) : tables[0]);
  }
  List<Resource> resources(arena);
  for (Interface* stage : stages) {
    for (InterfaceVariable* variable : stage->variables) {
      if (!takesBinding(*stage, *variable)) continue;
      const Layout& layout = layoutOf(variable->qualifiers);
      const uint32_t set = layout.valueOr(LayoutId::Set, stage->options.defaultSet);
      const uint32_t kind = bindingKind(*stage, *variable);
      const uint32_t base = stage->options.bindingBase(kind, layout.valueOr(LayoutId::Set, 0));
      settleSize(*stage, *variable);
      const uint32_t count = bindingsOf(*stage, variable->type);
      resources.push({set, kind, identityOf(*variable), base, count, resources.size(), variable});
      if (variable->slot == InterfaceVariable::kNone) continue;
      for (uint32_t i = 0; i < count; ++i) takeBindings(*tables[kind], set, variable->slot + i, 1);
    }
    stage->lacksBindings = false;
  }

  const auto keyOf = [](const Resource& each) { return std::tuple(each.set, each.kind, each.identity); };
  std::ranges::stable_sort(resources, {}, keyOf);
  List<std::span<Resource>> groups(arena);
  for (std::span<Resource> rest = resources.span(); !rest.empty(); rest = rest.subspan(groups.back().size())) {
    groups.push({rest.begin(), std::ranges::upper_bound(rest, keyOf(rest[0]), {}, keyOf)});
  }
  // Those in use choose first.
  std::ranges::sort(groups, {}, [](std::span<Resource> group) {
    const bool isIdle = std::ranges::none_of(group, [](const Resource& each) { return isUsed(*each.variable); });
    return std::tuple(group[0].set, isIdle, group[0].position);
  });

  Resource last[kResourceKinds + 1] = {};
  for (const std::span<Resource> group : groups) {
    const Resource& first = group[0];
    uint32_t binding = InterfaceVariable::kNone;
    for (const Resource& each : group) binding = std::min(binding, each.variable->slot);
    if (binding == InterfaceVariable::kNone) {
      const Resource before = std::exchange(last[first.kind], first);
      const bool goesOn = before.variable != nullptr && before.set == first.set && before.base == first.base;
      binding = goesOn ? before.variable->slot : first.base;
      const uint32_t count = std::ranges::max(group, {}, &Resource::count).count;
      while (!takeBindings(*tables[first.kind], first.set, binding, count)) ++binding;
      if (binding < first.base) return report(*stages[0], *first.variable, "the binding of '{}' is too large");
    }
    for (const Resource& each : group) {
      if (each.variable->slot == InterfaceVariable::kNone) each.variable->slot = binding;
    }
  }
}

void giveDefaultSet(Interface& stage) {
  for (InterfaceVariable* variable : stage.variables) {
    const bool lacksSet = !layoutOf(variable->qualifiers).has(LayoutId::Set) && !isInHeap(variable->qualifiers);
    if (lacksSet && takesBinding(stage, *variable))
      setLayout(stage.arena, variable->qualifiers, LayoutId::Set, stage.options.defaultSet);
  }
}

// For OpenGL's SPIR-V: a loose uniform without a location gets the one that the options give it, or its namesake's, or
// one after all that the shaders name.
void numberUniformLocations(std::span<Interface* const> stages) {
  struct Place {
    uint32_t location = InterfaceVariable::kNone;
    uint64_t count = 0;
    bool isWritten = false;
  };
  Arena& arena = stages[0]->module.arena;
  const std::span<Place> places = arena.filled<Place>(stages[0]->names.size());
  List<InterfaceVariable*> missing(arena);
  uint64_t next = stages[0]->options.firstUniformLocation;
  List<const Place*> given(arena);
  for (const auto& [name, location] : stages[0]->options.uniformLocations) {
    const NameId id = stages[0]->names.find(name);
    if (id == NameId::None) continue;
    places[indexOf(id)].location = location;
    given.push(&places[indexOf(id)]);
  }
  for (Interface* stage : stages) {
    for (InterfaceVariable* variable : stage->variables) {
      if (variable->qualifiers.storage != Storage::Uniform || variable->block != nullptr) continue;
      settleSize(*stage, *variable);
      Place& place = places[indexOf(variable->name)];
      place.count = std::max(place.count, shader::uniformLocationsOf(stage->module.types, variable->type));
      if (hasLocation(*variable)) place.location = layoutOf(variable->qualifiers)[LayoutId::Location];
      place.isWritten |= hasLocation(*variable);
      if (place.isWritten) next = std::max(next, place.location + place.count);
      if (!hasLocation(*variable) && !stage->module.types.holdsOpaque(variable->type)) missing.push(variable);
    }
  }
  std::ranges::sort(given, {}, &Place::location);
  for (InterfaceVariable* variable : missing) {
    Place& place = places[indexOf(variable->name)];
    if (place.location == InterfaceVariable::kNone) {
      for (const Place* other : given) {
        if (other->count > 0 && other->location < next + place.count)
          next = std::max(next, other->location + other->count);
      }
      place.location = static_cast<uint32_t>(std::exchange(next, next + place.count));
    }
    setLayout(arena, variable->qualifiers, LayoutId::Location, place.location);
    if (next > kLocationLimit || place.location + place.count > kLocationLimit) {
      return report(*stages[0], *variable, "'{}' does not fit below location {}", kLocationLimit);
    }
  }
}

// The locations between two stages that either side uses.
class TakenLocations {
 public:
  explicit TakenLocations(Arena& arena) : taken_(arena.filled<bool>(kLocationLimit)) {}

  // Those that the layout of the variable or of its members names.
  void takeWritten(Interface& stage, const InterfaceVariable& variable) {
    uint64_t next = layoutOf(variable.qualifiers).valueOr(LayoutId::Location, 0);
    if (hasMemberWithLocation(variable)) {
      for (const InterfaceVariable& member : variable.block->members) {
        if (hasLocation(member)) next = layoutOf(member.qualifiers)[LayoutId::Location];
        next = take(next, locationsOf(stage, member));
      }
    } else if (hasLocation(variable)) {
      take(next, locationsOf(stage, variable));
    }
  }

  // May be too high, which is reported when the stage is finished.
  uint32_t takeNextFree(uint64_t count) {
    for (uint64_t at = next_; at < std::min<uint64_t>(next_ + count, kLocationLimit); ++at) {
      if (taken_[at]) next_ = at + 1;
    }
    return static_cast<uint32_t>(std::exchange(next_, std::min<uint64_t>(next_ + count, kLocationLimit)));
  }

 private:
  // Returns the location after them.
  uint64_t take(uint64_t first, uint64_t count) {
    for (uint64_t at = first; at < std::min<uint64_t>(first + count, kLocationLimit); ++at) taken_[at] = true;
    return first + count;
  }

  std::span<bool> taken_;
  uint64_t next_ = 0;
};

void copyLocation(Arena& arena, const InterfaceVariable& from, InterfaceVariable& to) {
  const Layout& layout = layoutOf(from.qualifiers);
  for (const LayoutId id : {LayoutId::Location, LayoutId::Component}) {
    if (layout.has(id)) setLayout(arena, to.qualifiers, id, layout[id]);
  }
  if (from.block == nullptr) return;
  for (size_t i = 0; i < std::min(from.block->members.size(), to.block->members.size()); ++i) {
    copyLocation(arena, from.block->members[i], to.block->members[i]);
  }
}

void numberLocationsBetween(Interface& producer, Interface& consumer) {
  struct Varying {
    uint64_t identity;
    uint64_t count;
    InterfaceVariable* variable;
  };
  Arena& arena = producer.module.arena;
  TakenLocations taken(arena);
  const auto gather = [&](Interface& stage, Storage storage, List<Varying>& varyings) {
    for (InterfaceVariable* variable : stage.variables) {
      if (variable->qualifiers.storage != storage || isOrHoldsBuiltIn(*variable)) continue;
      if (!variable->isPerVertex) settleSize(stage, *variable);
      if (variable->block != nullptr) settleBlock(stage, *variable->block);
      varyings.push({identityOf(*variable), locationsOf(stage, *variable), variable});
      taken.takeWritten(stage, *variable);
    }
  };
  List<Varying> outputs(arena);
  List<Varying> inputs(arena);
  gather(producer, Storage::Out, outputs);
  gather(consumer, Storage::In, inputs);

  const std::span<Varying> byName = arena.copy(inputs.span());
  std::ranges::sort(byName, {}, &Varying::identity);
  // Shaders that call one varying `outColour` and `inColour` rely on the order of declaration, as without a link.
  const auto hasNamesake = [&](const Varying& output) {
    return std::ranges::binary_search(byName, output.identity, {}, &Varying::identity);
  };
  if (std::ranges::none_of(outputs, hasNamesake)) return;
  for (const auto& [identity, count, output] : outputs) {
    const auto found = std::ranges::lower_bound(byName, identity, {}, &Varying::identity);
    InterfaceVariable* input = found != byName.end() && found->identity == identity ? found->variable : nullptr;
    if (!isPlaced(*output) && input != nullptr && isPlaced(*input)) copyLocation(arena, *input, *output);
    if (!isPlaced(*output)) {
      const uint32_t location = taken.takeNextFree(input != nullptr ? std::max(count, found->count) : count);
      setLayout(arena, output->qualifiers, LayoutId::Location, location);
    }
    if (input != nullptr && !isPlaced(*input)) copyLocation(arena, *output, *input);
  }
  for (const Varying& input : inputs) {
    if (isPlaced(*input.variable)) continue;
    setLayout(arena, input.variable->qualifiers, LayoutId::Location, taken.takeNextFree(input.count));
  }
}

}  // namespace

void numberTogether(std::span<Interface* const> stages) {
  if (std::ranges::any_of(stages, &Interface::lacksBindings)) numberBindings(stages);
  for (Interface* stage : stages) {
    if (stage->options.defaultSet != 0) giveDefaultSet(*stage);
  }
  if (!stages[0]->options.autoLocations || stages[0]->language.dialect.isLinkedByDriver) return;
  if (stages[0]->language.dialect.hasLooseUniforms) numberUniformLocations(stages);
  Interface* producer = nullptr;
  for (Interface* stage : stages) {
    if (stage->language.inStage(kRayStages | maskOf(Stage::Compute, Stage::Task))) continue;
    if (producer != nullptr) numberLocationsBetween(*producer, *stage);
    producer = stage;
  }
}

}  // namespace burnish::glsl
