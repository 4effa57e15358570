// Whether the inputs of a stage fit the outputs of the one before.

#include <algorithm>
#include <tuple>

#include "link/opengl/program.h"
#include "shader/variables.h"

namespace burnish::link::opengl {
namespace {

// A qualifier that both sides must have or lack, before these versions.
struct MatchedQualifier {
  Decoration decoration;
  const char* name;
  uint32_t desktop;
  uint32_t es;
};

constexpr uint32_t kEveryVersion = ~0U;

// `centroid` is not among them: drivers let it differ in every version, and shaders rely on that.
constexpr MatchedQualifier kMatchedQualifiers[] = {
    {Decoration::Patch, "patch", kEveryVersion, kEveryVersion},
    {Decoration::Flat, "flat", 440, kEveryVersion},
    {Decoration::NoPerspective, "noperspective", 440, kEveryVersion},
    {Decoration::Sample, "sample", 430, 0},
    {Decoration::Invariant, "invariant", 420, 300},
};

// An input of the fragment shader, and an output that it comes from.
struct BuiltInPair {
  BuiltIn input;
  BuiltIn output;
};

constexpr BuiltInPair kColors[] = {
    {ir::gl::kColor, ir::gl::kFrontColor},
    {ir::gl::kColor, ir::gl::kBackColor},
    {ir::gl::kSecondaryColor, ir::gl::kFrontSecondaryColor},
    {ir::gl::kSecondaryColor, ir::gl::kBackSecondaryColor},
};

constexpr BuiltInPair kInheritedInvariance[] = {
    {BuiltIn::FragCoord, BuiltIn::Position},
    {BuiltIn::PointCoord, BuiltIn::PointSize},
};

constexpr BuiltIn kOfEveryVertex[] = {BuiltIn::Position, BuiltIn::PointSize, BuiltIn::ClipDistance};

std::pair<bool, std::string_view> nameKeyOf(const Global* global) {
  return {global->block != nullptr, global->name};
}

uint32_t componentOf(ir::Decorations decorations) {
  return decorationOr(decorations, Decoration::Component, 0);
}

// Patch varyings may be numbered apart from the others.
std::tuple<uint32_t, uint32_t, bool> placeKeyOf(const Global* global) {
  return {global->number(Decoration::Location), componentOf(global->decorations), global->has(Decoration::Patch)};
}

template <typename KeyOf>
const Global* lookUp(std::span<const Global* const> sorted, const Global& wanted, KeyOf keyOf) {
  const auto found = std::ranges::lower_bound(sorted, keyOf(&wanted), {}, keyOf);
  return found != sorted.end() && keyOf(*found) == keyOf(&wanted) ? *found : nullptr;
}

TypeId typeForOneVertex(const Global& global) {
  const bool isArrayed = shader::hasAnElementAVertex(*global.module, global.global) && global.type != global.element;
  return isArrayed ? global.module->types[global.type].element : global.type;
}

class VaryingChecker {
 public:
  VaryingChecker(const Program& program, const Shader& producer, const Shader& consumer)
      : program_(program), producer_(producer), consumer_(consumer) {}

  void run() {
    for (const Global& output : producer_.globals) {
      if (output.storage != StorageClass::Output || output.isBuiltIn) continue;
      byName_.push(&output);
      if (output.has(Decoration::Location)) byPlace_.push(&output);
    }
    std::ranges::sort(byName_, {}, nameKeyOf);
    std::ranges::sort(byPlace_, {}, placeKeyOf);
    for (const Global& input : consumer_.globals) {
      if (input.storage != StorageClass::Input) continue;
      if (!input.isBuiltIn) {
        checkInput(input);
      } else if (input.block != nullptr) {
        checkVertexBlock(input);
      }
    }
    if (consumer_.stage() != Stage::Fragment) return;
    for (const BuiltInPair& pair : kColors) checkColor(pair);
    for (const BuiltInPair& pair : kInheritedInvariance) checkInvariance(pair);
  }

 private:
  // Drivers forgive a missing output if only functions that are never called read the input.
  bool isRead(const Global& input) {
    if (!input.isUsed) return false;
    if (!std::exchange(knowsReached_, true)) {
      forEachReachable(*consumer_.module, [this](ValueId, const Inst& inst) {
        for (const ValueId operand : inst.values()) reached_[operand] = true;
      });
    }
    return reached_.get(input.global);
  }

  const Global* outputFor(const Global& input) const {
    if (!input.has(Decoration::Location)) return lookUp(byName_.span(), input, nameKeyOf);
    const Global* placed = lookUp(byPlace_.span(), input, placeKeyOf);
    return placed != nullptr || input.block == nullptr ? placed : lookUp(byName_.span(), input, nameKeyOf);
  }

  void checkInput(const Global& input) {
    const Global* output = outputFor(input);
    if (output == nullptr) {
      if (!isRead(input)) return;
      program_.diagnostics.error(input.where, "the {} shader has no output {} '{}'", nameOf(producer_.stage()),
                                 input.has(Decoration::Location) ? "that starts at the location of" : "for",
                                 input.name);
      return;
    }
    if (!checkQualifiers(input, input.decorations, *output, output->decorations, input.name)) return;
    const TypeId ofInput = typeForOneVertex(input);
    const TypeId ofOutput = typeForOneVertex(*output);
    const bool areBlocks = input.block != nullptr && output->block != nullptr;
    if (areBlocks ? !types_.haveSameDimensions(ofInput, ofOutput)
                  : input.block != output->block || !types_.match(ofInput, ofOutput)) {
      program_.reportTypes(input, ofInput, *output, ofOutput);
    } else if (areBlocks) {
      checkMembers(input, *output);
    } else if (!output->isWritten && program_.isBefore(130, 0) && isRead(input)) {
      program_.reportConflict(input, *output, "the {1} shader reads '{0}', but the {2} shader never writes it");
    }
    if (decorationOr(output->decorations, Decoration::Stream, 0) != 0 && isRead(input)) {
      program_.reportConflict(input, *output,
                              "the {1} shader reads '{0}', but only stream 0 of the {2} shader gets there");
    }
  }

  void checkMembers(const Global& input, const Global& output) {
    if (!types_.match(input.element, output.element)) {
      return program_.reportConflict(input, output,
                                     "the block '{}' has other members in the {} shader than in the {} shader");
    }
    for (size_t i = 0; i < input.block->members.size(); ++i) {
      const ir::Member& member = input.block->members[i];
      if (!checkQualifiers(input, member.decorations, output, output.block->members[i].decorations, member.name)) {
        return;
      }
    }
  }

  bool checkQualifiers(const Global& input, ir::Decorations ofInput, const Global& output, ir::Decorations ofOutput,
                       std::string_view name) const {
    for (const auto& [decoration, spelling, desktop, es] : kMatchedQualifiers) {
      if (!program_.isBefore(desktop, es) || hasDecoration(ofInput, decoration) == hasDecoration(ofOutput, decoration))
        continue;
      if (decoration == Decoration::Invariant && producer_.module->openGl->isAllInvariant) continue;
      program_.reportConflict(input, output, "'{3}' must be '{4}' in both the {2} and the {1} shader, or in neither",
                              name, spelling);
      return false;
    }
    const bool arePlaced =
        hasDecoration(ofInput, Decoration::Location) && hasDecoration(ofOutput, Decoration::Location);
    if (arePlaced &&
        (contradict(ofInput, ofOutput, Decoration::Location) || componentOf(ofInput) != componentOf(ofOutput))) {
      program_.reportConflict(input, output,
                              "'{3}' has another location or component in the {1} shader than in the {2} shader", name);
      return false;
    }
    return true;
  }

  // A redeclaration that leaves nothing out fits a stage that has none.
  static bool isShortened(const Global& global) {
    const auto isMissing = [&](BuiltIn builtIn) {
      return std::ranges::none_of(global.block->members,
                                  [&](const ir::Member& member) { return hasBuiltIn(member.decorations, builtIn); });
    };
    return global.block != nullptr && global.has(ir::gl::kRedeclared) && std::ranges::any_of(kOfEveryVertex, isMissing);
  }

  void checkVertexBlock(const Global& input) const {
    const auto output = std::ranges::find_if(producer_.globals, [&](const Global& each) {
      const bool isMember = std::ranges::any_of(kOfEveryVertex, [&](BuiltIn builtIn) { return each.is(builtIn); });
      return each.storage == StorageClass::Output && (isMember || each.name == input.name);
    });
    if (output == producer_.globals.end()) return;
    if (output->block != nullptr && output->has(ir::gl::kRedeclared) && input.has(ir::gl::kRedeclared)) {
      if (std::ranges::equal(input.block->members, output->block->members, {}, &ir::Member::name, &ir::Member::name)) {
        return;
      }
      program_.reportConflict(input, *output,
                              "'{}' is redeclared with other members in the {} shader than in the {} shader");
    } else if (!program_.isEs && ((isShortened(input) && output->isUsed) || (isShortened(*output) && input.isUsed))) {
      program_.reportConflict(input, *output,
                              "'{0}' must be redeclared in both the {2} and the {1} shader, or in neither");
    }
  }

  // Without a qualifier the application chooses the interpolation, so even `smooth` must be on both sides.
  void checkColor(const BuiltInPair& pair) const {
    const Global* input = consumer_.find(pair.input, StorageClass::Input);
    const Global* output = producer_.find(pair.output, StorageClass::Output);
    if (input == nullptr || output == nullptr || !input->isUsed || !output->isWritten) return;
    for (const Decoration kind : {ir::gl::kSmooth, Decoration::Flat, Decoration::NoPerspective}) {
      if (input->has(kind) == output->has(kind)) continue;
      return program_.reportConflict(*input, *output, "'{0}' and '{3}' must have the same interpolation qualifier",
                                     output->name);
    }
  }

  void checkInvariance(const BuiltInPair& pair) const {
    const Global* input = consumer_.find(pair.input, StorageClass::Input);
    if (!program_.isBefore(0, 300) || input == nullptr || !input->has(Decoration::Invariant)) return;
    const Global* output = producer_.find(pair.output, StorageClass::Output);
    if (producer_.module->openGl->isAllInvariant || (output != nullptr && output->has(Decoration::Invariant))) return;
    program_.diagnostics.error(input->where, "'{}' can be 'invariant' only if '{}' is", input->name,
                               pair.output == BuiltIn::Position ? "gl_Position" : "gl_PointSize");
  }

  const Program& program_;
  const Shader& producer_;
  const Shader& consumer_;
  TypeMatcher types_{*consumer_.module, *producer_.module, {}};
  List<const Global*> byName_{program_.arena};
  List<const Global*> byPlace_{program_.arena};
  ValueMap<bool> reached_{*consumer_.module};
  bool knowsReached_ = false;
};

}  // namespace

void checkVaryings(const Program& program, const Shader& producer, const Shader& consumer) {
  VaryingChecker(program, producer, consumer).run();
}

}  // namespace burnish::link::opengl
