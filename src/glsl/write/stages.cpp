// OpenGL joins the stages of a program by names and qualifiers that Vulkan does not look at.
#include "glsl/builtins/language.h"
#include "glsl/builtins/type_names.h"
#include "glsl/write/commas.h"
#include "glsl/write/survey.h"
#include "glsl/write/writer.h"
#include "support/interner.h"

namespace burnish::glsl {
namespace write {
namespace {

uint32_t numberOf(ir::Decorations decorations, Decoration kind) {
  const ir::Decoration* given = findDecoration(decorations, kind);
  return given != nullptr ? given->literal : 0;
}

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

// Gives a resource other names if an earlier stage uses one of its names for something else.
class ResourceNames {
 public:
  explicit ResourceNames(Arena& arena) : arena_(arena), names_(arena), meanings_(arena) {}

  void add(Module& module, ValueId global) {
    if (!forEachName(module, global, [this](std::string_view name, std::string_view meaning) {
          const NameId known = names_.find(name);
          return known == NameId::None || meanings_[known] == meaning;
        })) {
      rename(module, global);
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
    const TypeId type = innermostElement(module.types, pointeeOf(module, global));
    TextBuffer meaning(arena_);
    meaning << numberOf(symbol.decorations, Decoration::DescriptorSet) << ' '
            << numberOf(symbol.decorations, Decoration::Binding) << (module[global].has(Flags::Relaxed) ? "m" : " ");
    describeType(meaning, module, pointeeOf(module, global));
    if (!isBlockType(module, type)) return visit(symbol.name, meaning.from());
    const ir::Struct& block = module.types.structOf(type);
    const bool isPushed = storageOf(module, global) == StorageClass::PushConstant;
    if (!isPushed && !visit(block.name, meaning.from())) return false;
    return std::all_of(block.members.begin(), block.members.end(), [&](const ir::Member& member) {
      TextBuffer own(arena_);
      describeType(own << numberOf(member.decorations, Decoration::Offset), module, member.type);
      if (hasDecoration(member.decorations, Decoration::RelaxedPrecision)) own << 'm';
      // As the member would be named if it became a uniform.
      const std::string_view name =
          symbol.name.empty() ? member.name : format(arena_, "{}_{}", symbol.name, member.name);
      return visit(name, isPushed ? own.from() : meaning.from());
    });
  }

  void rename(Module& module, ValueId global) {
    constexpr std::string_view kSuffixes[] = {"vert", "tesc", "tese", "geom", "frag"};
    const std::string_view suffix = kSuffixes[std::min<size_t>(indexOf(module.entry.stage), std::size(kSuffixes) - 1)];
    const TypeId type = innermostElement(module.types, pointeeOf(module, global));
    ir::Symbol symbol = module.symbolOf(global);
    if (isBlockType(module, type)) {
      ir::Struct block = module.types.structOf(type);
      if (symbol.name.empty()) symbol.name = format(arena_, "the{}", block.name);
      block.name = format(arena_, "{}_{}", block.name, suffix);
      module.types.redefineStruct(type, block);
    }
    symbol.name = format(arena_, "{}_{}", symbol.name, suffix);
    module.setSymbol(global, symbol);
  }

  Arena& arena_;
  Interner names_;
  List<std::string_view, NameId> meanings_;
};

bool isInterpolation(ir::Decoration decoration) {
  return decoration.kind == Decoration::Flat || decoration.kind == Decoration::NoPerspective ||
         decoration.kind == Decoration::Centroid || decoration.kind == Decoration::Sample;
}

// In Vulkan only the fragment shader's counts.
void copyInterpolation(const Module& consumer, ValueId input, Module& producer, std::span<const ValueId> globals) {
  const ir::Decorations wanted = consumer.symbolOf(input).decorations;
  if (storageOf(consumer, input) != StorageClass::Input || !hasDecoration(wanted, Decoration::Location)) return;
  for (const ValueId output : globals) {
    const ir::Symbol symbol = producer.symbolOf(output);
    const auto agreesIn = [&](Decoration kind) { return numberOf(symbol.decorations, kind) == numberOf(wanted, kind); };
    if (storageOf(producer, output) != StorageClass::Output ||
        !hasDecoration(symbol.decorations, Decoration::Location)) {
      continue;
    }
    if (!agreesIn(Decoration::Location) || !agreesIn(Decoration::Component)) continue;
    List<ir::Decoration> decorations(producer.arena);
    for (const ir::Decoration& own : symbol.decorations) {
      if (!isInterpolation(own)) decorations.push(own);
    }
    for (const ir::Decoration& theirs : wanted) {
      if (isInterpolation(theirs)) decorations.push(theirs);
    }
    producer.setSymbol(output, {symbol.name, decorations.span()});
  }
}

std::span<const ValueId> globalsOf(Module& module) {
  UsedGlobals used(module);
  for (const FunctionId function : functionsInOrder(module)) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op != Op::Nop) used.noteOperands(inst);
    });
  }
  return used.inOrder();
}

void reconcile(std::span<Module* const> stages) {
  ResourceNames resources(stages[0]->arena);
  std::span<const ValueId> earlier;
  for (size_t i = 0; i < stages.size(); ++i) {
    Module& module = *stages[i];
    const std::span<const ValueId> globals = globalsOf(module);
    for (const ValueId global : globals) {
      const StorageClass storage = storageOf(module, global);
      if (storage == StorageClass::Private || storage == StorageClass::Workgroup) continue;
      if (!isVaryingClass(storage)) resources.add(module, global);
      if (i != 0 && module.entry.stage == Stage::Fragment) copyInterpolation(module, global, *stages[i - 1], earlier);
    }
    earlier = globals;
  }
}

}  // namespace
}  // namespace write

void reconcileStages(std::span<ir::Module* const> stages) {
  if (stages.size() > 1 && stages[0]->openGl == nullptr) write::reconcile(stages);
}

}  // namespace burnish::glsl
