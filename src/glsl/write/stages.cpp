// OpenGL joins the stages of a program by names and qualifiers that Vulkan does not look at.
#include "glsl/language/language.h"
#include "glsl/language/type_names.h"
#include "glsl/write/passes.h"
#include "support/interner.h"

namespace burnish::glsl {
namespace write {
namespace {

// Equal for types that OpenGL takes as the same. Deep structs are told apart by their names alone.
void describeType(TextBuffer& out, const Module& module, TypeId type, uint32_t depth = 0) {
  constexpr uint32_t kDeepestDescribed = 3;
  out << typeText(module, type);
  if (!isStruct(module.types, innermostElement(module.types, type)) || depth == kDeepestDescribed) return;
  for (const ir::Member& member : module.types.structOf(innermostElement(module.types, type)).members) {
    out << '{' << member.name;
    for (const ir::Decoration& each : member.decorations) out << ' ' << indexOf(each.kind) << '=' << each.literal;
    describeType(out, module, member.type, depth + 1);
    out << '}';
  }
}

bool isResource(const Module& module, ValueId global) {
  const StorageClass storage = storageOf(module, global);
  return storage != StorageClass::Private && storage != StorageClass::Workgroup && !isVaryingClass(storage);
}

void addStageToNames(Module& module, ValueId global) {
  constexpr std::string_view kSuffixes[] = {"_vert", "_tesc", "_tese", "_geom", "_frag"};
  const std::string_view suffix = kSuffixes[std::min<size_t>(indexOf(module.entry.stage), std::size(kSuffixes) - 1)];
  const TypeId type = legalize::elementTypeOf(module, global);
  ir::Symbol symbol = module.symbolOf(global);
  if (isBlockType(module.types, type)) {
    ir::Struct block = module.types.structOf(type);
    if (symbol.name.empty()) symbol.name = format(module.arena, "the{}", block.name);
    // In SPIR-V several blocks may have one type.
    if (!block.name.ends_with(suffix)) block.name = format(module.arena, "{}{}", block.name, suffix);
    module.types.redefineStruct(type, block);
  }
  symbol.name = format(module.arena, "{}{}", symbol.name, suffix);
  module.setSymbol(global, symbol);
}

// Gives a resource other names if an earlier stage uses one of its names for something else.
class ResourceNames {
 public:
  explicit ResourceNames(Arena& arena) : arena_(arena), names_(arena), meanings_(arena) {}

  void add(Module& module, ValueId global) {
    if (!forEachName(module, global, [this](std::string_view name, std::string_view meaning) {
          const NameId known = names_.find(name);
          return known == NameId::None || meanings_[known] == meaning;
        })) {
      addStageToNames(module, global);
    }
    forEachName(module, global, [this](std::string_view name, std::string_view meaning) {
      if (indexOf(names_.intern(name)) == meanings_.size()) meanings_.push(meaning);
      return true;
    });
  }

 private:
  // Stops, and returns false, when `visit` does.
  template <typename Visit>
  bool forEachName(const Module& module, ValueId global, const Visit& visit) {
    const ir::Symbol& symbol = module.symbolOf(global);
    const TypeId type = legalize::elementTypeOf(module, global);
    TextBuffer meaning(arena_);
    for (const ir::Decoration& each : symbol.decorations) meaning << indexOf(each.kind) << '=' << each.literal << ' ';
    meaning << (module[global].has(Flags::Relaxed) ? 'm' : ' ') << (symbol.name.empty() ? 'a' : ' ');
    if (module.types.kindOf(type) == TypeKind::Image) meaning << indexOf(module.types[type].image.format);
    describeType(meaning, module, pointeeOf(module, global));
    if (!isBlockType(module.types, type)) return visit(symbol.name, meaning.from());
    const ir::Struct& block = module.types.structOf(type);
    const bool isPushed = storageOf(module, global) == StorageClass::PushConstant;
    if (!isPushed && !visit(block.name, meaning.from())) return false;
    return std::all_of(block.members.begin(), block.members.end(), [&](const ir::Member& member) {
      TextBuffer own(arena_);
      describeType(own << decorationOr(member.decorations, Decoration::Offset, 0), module, member.type);
      if (hasDecoration(member.decorations, Decoration::RelaxedPrecision)) own << 'm';
      const std::string_view name =
          legalize::nameAsVariable(arena_, symbol.name, member, static_cast<uint32_t>(&member - block.members.data()));
      return visit(name, isPushed ? own.from() : meaning.from());
    });
  }

  Arena& arena_;
  Interner names_;
  List<std::string_view, NameId> meanings_;
};

bool isInterpolation(ir::Decoration decoration) {
  return decoration.kind == Decoration::Flat || decoration.kind == Decoration::NoPerspective ||
         decoration.kind == Decoration::Centroid || decoration.kind == Decoration::Sample;
}

// `own` with the interpolation of `other`.
ir::Decorations interpolatedAs(Arena& arena, ir::Decorations own, ir::Decorations other) {
  List<ir::Decoration> all(arena);
  for (const ir::Decoration& each : own) {
    if (!isInterpolation(each)) all.push(each);
  }
  for (const ir::Decoration& each : other) {
    if (isInterpolation(each)) all.push(each);
  }
  return all.span();
}

// Calls visit(location, own, shared) for each input or output and each member of a block of them, and gives it the
// decorations that are returned. `shared` are those of the block.
template <typename Visit>
void redecorateVaryings(Module& module, std::span<const ValueId> globals, StorageClass storage, const Visit& visit) {
  for (const ValueId global : globals) {
    if (storageOf(module, global) != storage) continue;
    const ir::Symbol symbol = module.symbolOf(global);
    const TypeId type = pointeeOf(module, global);
    if (!isBlockType(module.types, type)) {
      const ir::Decoration* location = findDecoration(symbol.decorations, Decoration::Location);
      if (location != nullptr)
        module.setSymbol(global, {symbol.name, visit(location->literal, symbol.decorations, {})});
      continue;
    }
    const ir::Struct block = module.types.structOf(type);
    if (hasDecoration(block.members[0].decorations, Decoration::BuiltIn)) continue;
    const std::span<const uint32_t> locations = legalize::locationsOfMembers(module, global);
    const std::span<ir::Member> members = module.arena.copy(block.members);
    for (uint32_t i = 0; i < members.size(); ++i) {
      members[i].decorations = visit(locations[i], members[i].decorations, symbol.decorations);
    }
    module.types.redefineStruct(type, {block.name, members, block.decorations});
    // Each member now has its own interpolation.
    module.setSymbol(global, {symbol.name, interpolatedAs(module.arena, symbol.decorations, {})});
  }
}

// In Vulkan only the input's interpolation counts, and only the output's invariance.
void matchQualifiers(Module& producer, std::span<const ValueId> outputs, Module& consumer,
                     std::span<const ValueId> inputs) {
  struct Pair {
    uint32_t location;
    ir::Decorations ofInput;
    bool isInvariant = false;
  };
  Arena& arena = consumer.arena;
  List<Pair> pairs(arena);
  const auto pairOf = [&](uint32_t location, ir::Decorations own) {
    return std::ranges::find_if(pairs, [&](const Pair& pair) {
      return pair.location == location &&
             decorationOr(pair.ofInput, Decoration::Component, 0) == decorationOr(own, Decoration::Component, 0);
    });
  };
  using ir::Decorations;
  redecorateVaryings(
      consumer, inputs, StorageClass::Input, [&](uint32_t location, Decorations own, Decorations shared) {
        return pairs[pairs.push({location, interpolatedAs(arena, own, joined(arena, own, shared))})].ofInput;
      });
  redecorateVaryings(producer, outputs, StorageClass::Output,
                     [&](uint32_t location, Decorations own, Decorations shared) {
                       const Decorations all = joined(arena, own, shared);
                       Pair* pair = pairOf(location, own);
                       if (pair == pairs.end()) return interpolatedAs(arena, own, all);
                       pair->isInvariant = hasDecoration(all, Decoration::Invariant);
                       return interpolatedAs(arena, own, pair->ofInput);
                     });
  redecorateVaryings(consumer, inputs, StorageClass::Input, [&](uint32_t location, Decorations own, Decorations) {
    return pairOf(location, own)->isInvariant ? joined(arena, own, {{Decoration::Invariant}}) : own;
  });
}

// SPIR-V need not have names. These are made of the binding or the location, so every stage comes to the same.
void nameIfUnnamed(Module& module, ValueId global) {
  ir::Symbol symbol = module.symbolOf(global);
  const StorageClass storage = storageOf(module, global);
  const auto number = [&](Decoration kind) { return decorationOr(symbol.decorations, kind, 0); };
  const TypeId type = legalize::elementTypeOf(module, global);
  if (isVaryingClass(storage) && symbol.name.empty() && !isBlockType(module.types, type)) {
    symbol.name =
        format(module.arena, "{}{}", storage == StorageClass::Input ? "input" : "output", number(Decoration::Location));
  } else if (isResource(module, global)) {
    const auto place = [&] {
      return format(module.arena, "{}_{}", number(Decoration::DescriptorSet), number(Decoration::Binding));
    };
    if (isBlockType(module.types, type)) {
      ir::Struct block = module.types.structOf(type);
      if (block.name.empty()) block.name = format(module.arena, "Block{}", place());
      module.types.redefineStruct(type, block);
      // A block whose members have names needs no instance name.
      if (std::ranges::none_of(block.members, [](const ir::Member& member) { return member.name.empty(); })) return;
    }
    if (!symbol.name.empty()) return;
    symbol.name = storage == StorageClass::PushConstant ? "push" : format(module.arena, "binding{}", place());
  }
  module.setSymbol(global, symbol);
}

}  // namespace

// A stage that is written without the others must allow that they mean something else by any of its names. Only one
// stage of a program can keep them, and that is the fragment shader.
void nameResources(Legalizing& shader) {
  Module& module = shader.module;
  const bool addsStage =
      !shader.isLinked && module.entry.stage != Stage::Fragment && module.entry.stage != Stage::Compute;
  if (!shader.dialect.translates || !(addsStage || shader.dialect.isFromSpirv)) return;
  const std::span<const ValueId> globals = inDeclaredOrder(module, shader.survey.globals, shader.origins);
  if (shader.dialect.isFromSpirv) {
    for (const ValueId global : globals) nameIfUnnamed(module, global);
  }
  for (const ValueId global : globals) {
    // A sampler's name is only ever the end of a texture's.
    const bool isSampler = isKind(module.types, legalize::elementTypeOf(module, global), TypeKind::Sampler);
    if (addsStage && isResource(module, global) && !isSampler) addStageToNames(module, global);
  }
}

}  // namespace write

void reconcileStages(std::span<ir::Module* const> stages) {
  using namespace write;
  if (stages.size() < 2 || stages[0]->target.facts().takesGlsl) return;
  ResourceNames resources(stages[0]->arena);
  std::span<const ValueId> earlier;
  for (size_t i = 0; i < stages.size(); ++i) {
    Module& module = *stages[i];
    legalize::Survey survey(module);
    survey.add(module, reachableFunctions(module));
    const std::span<const ValueId> globals = inDeclaredOrder(module, survey.globals, legalize::Origins(module));
    for (const ValueId global : globals) nameIfUnnamed(module, global);
    for (const ValueId global : globals) {
      if (isResource(module, global)) resources.add(module, global);
    }
    if (i != 0 && module.entry.stage == Stage::Fragment) matchQualifiers(*stages[i - 1], earlier, module, globals);
    earlier = globals;
  }
}

}  // namespace burnish::glsl
