#include "link/varyings/matching.h"

#include <algorithm>

namespace burnish::link::varyings {
namespace {

bool areEquivalent(const ir::Types& ofOutput, TypeId output, const ir::Types& ofInput, TypeId input) {
  if (ir::isNumeric(output) || ir::isNumeric(input)) return output == input;
  const TypeKind kind = ofOutput.kindOf(output);
  if (kind != ofInput.kindOf(input) || ofOutput.partCount(output) != ofInput.partCount(input)) return false;
  const uint32_t parts = kind == TypeKind::Struct ? ofOutput.partCount(output) : kind == TypeKind::Array ? 1 : 0;
  for (uint32_t i = 0; i < parts; ++i) {
    if (!areEquivalent(ofOutput, ofOutput.partType(output, i), ofInput, ofInput.partType(input, i))) return false;
  }
  return true;
}

// Finds the leaf that takes a component. Patch varyings may be numbered apart from the others.
class ComponentTable {
 public:
  explicit ComponentTable(const Side& side) : leaves_(side.module.arena) {
    for (uint32_t i = 0; i < side.leaves.size(); ++i) {
      const Leaf& leaf = side.leaves[i];
      if (!side.varyings[leaf.varying].hasLocation) continue;
      for (uint32_t component = 0; component < widthOf(leaf); ++component) {
        const uint32_t at = positionOf(leaf, component, leaf.traits);
        if (at >= leaves_.size()) leaves_.resize(at + 1, kNone);
        leaves_[at] = i;
      }
    }
  }

  // The first leaf that overlaps `other`, which is of the other side; or kNone.
  uint32_t find(const Leaf& other) const {
    for (const Traits traits : {other.traits, static_cast<Traits>(other.traits ^ Trait::Patch)}) {
      for (uint32_t component = 0; component < widthOf(other); ++component) {
        const uint32_t at = positionOf(other, component, traits);
        if (at < leaves_.size() && leaves_[at] != kNone) return leaves_[at];
      }
    }
    return kNone;
  }

 private:
  static uint32_t widthOf(const Leaf& leaf) { return leaf.lanes() * leaf.laneWidth(); }
  static uint32_t positionOf(const Leaf& leaf, uint32_t component, Traits traits) {
    return 2 * (leaf.location * kComponents + leaf.component + component) + ((traits & Trait::Patch) != 0 ? 1 : 0);
  }

  List<uint32_t> leaves_;
};

class LocationMatcher {
 public:
  LocationMatcher(Side& outputs, Side& inputs, Diagnostics* diagnostics)
      : outputs_(outputs), inputs_(inputs), diagnostics_(diagnostics), table_(outputs) {}

  void match(const Varying& input) {
    uint32_t unwritten = kNone;
    for (uint32_t i = input.firstLeaf; i < input.firstLeaf + input.leafCount; ++i) {
      Leaf& leaf = inputs_.leaves[i];
      const uint32_t found = table_.find(leaf);
      if (found == kNone || !outputs_.varyings[outputs_.leaves[found].varying].isWritten) {
        unwritten = std::min(unwritten, i);
      }
      if (found == kNone) continue;
      Leaf& output = outputs_.leaves[found];
      if (!fits(output, leaf) || output.partner != kNone) return reportMismatch(output, leaf);
      leaf.partner = found;
      output.partner = i;
    }
    if (unwritten == kNone || !input.isRead || diagnostics_ == nullptr) return;
    diagnostics_->warning(locOf(inputs_, input),
                          "the {} shader reads '{}' at location {}, which the {} shader never writes",
                          stageName(inputs_.stage()), inputs_.nameOf(unwritten), inputs_.leaves[unwritten].location,
                          stageName(outputs_.stage()));
  }

 private:
  static SourceLoc locOf(const Side& side, const Varying& varying) { return side.module[varying.variable].loc; }

  bool fits(const Leaf& output, const Leaf& input) const {
    constexpr Traits kMustAgree = Trait::Patch | Trait::PerPrimitive;
    if (output.location != input.location || output.component != input.component ||
        output.startsField != input.startsField || ((output.traits ^ input.traits) & kMustAgree) != 0) {
      return false;
    }
    if (!input.startsField) return output.type == input.type;
    const ir::Types& ofOutput = outputs_.module.types;
    const ir::Types& ofInput = inputs_.module.types;
    const TypeId outputWhole = outputs_.varyings[output.varying].type;
    const TypeId inputWhole = inputs_.varyings[input.varying].type;
    if (ofOutput.kindOf(outputWhole) == TypeKind::Struct && ofInput.kindOf(inputWhole) == TypeKind::Struct &&
        ofOutput.partCount(outputWhole) != ofInput.partCount(inputWhole)) {
      return false;
    }
    if (output.field == output.type && input.field == input.type) {
      return ir::scalarOf(output.type) == ir::scalarOf(input.type) && output.lanes() >= input.lanes();
    }
    return areEquivalent(ofOutput, output.field, ofInput, input.field);
  }

  void reportMismatch(const Leaf& output, const Leaf& input) {
    inputs_.frozen = "the stages do not match";
    if (diagnostics_ == nullptr) return;
    const Varying& ofOutput = outputs_.varyings[output.varying];
    const Varying& ofInput = inputs_.varyings[input.varying];
    const std::string_view components =
        output.component == input.component
            ? ""
            : format(inputs_.module.arena, "; they start at components {} and {}", input.component, output.component);
    diagnostics_->error(locOf(inputs_, ofInput),
                        "at location {}, the {} shader's '{}' does not match the {} shader's '{}'{}", input.location,
                        stageName(inputs_.stage()), inputs_.declarationOf(ofInput), stageName(outputs_.stage()),
                        outputs_.declarationOf(ofOutput), components);
    if (locOf(outputs_, ofOutput) != SourceLoc::None) {
      diagnostics_->note(locOf(outputs_, ofOutput), "the output is declared here");
    }
  }

  Side& outputs_;
  Side& inputs_;
  Diagnostics* diagnostics_;
  ComponentTable table_;
};

// A block goes by the name of its type.
std::string_view linkNameOf(const Side& side, const Varying& varying) {
  TypeId type = varying.type;
  const ir::Types& types = side.module.types;
  while (types.kindOf(type) == TypeKind::Array) type = types.partType(type);
  const bool isBlock = types.kindOf(type) == TypeKind::Struct &&
                       findDecoration(types.structOf(type).decorations, spv::Decoration::Block) != nullptr;
  return isBlock ? types.structOf(type).name : side.module.symbolOf(varying.variable).name;
}

}  // namespace

void matchByLocation(Side& outputs, Side& inputs, Diagnostics* diagnostics) {
  for (Side* side : {&outputs, &inputs}) {
    for (const Varying& varying : side->varyings) {
      if (!varying.hasLocation) side->frozen = "a varying has no location";
    }
  }
  LocationMatcher matcher(outputs, inputs, diagnostics);
  const bool isComplete = outputs.frozen == nullptr && inputs.frozen == nullptr;
  for (const Varying& input : inputs.varyings) {
    if (isComplete) matcher.match(input);
  }
}

void matchByName(Side& outputs, Side& inputs) {
  constexpr const char* kInDoubt = "the next stage declares it differently";
  const ComponentTable table(outputs);
  ir::IdTable<uint32_t> byName(outputs.module.arena);
  const auto placeOf = [&](std::string_view name) -> uint32_t& {
    uint32_t hash = 0;
    for (const char letter : name) hash = ir::mixHash(hash, static_cast<uint8_t>(letter));
    return byName.place(hash, [&](uint32_t other) { return linkNameOf(outputs, outputs.varyings[other - 1]) == name; });
  };
  for (uint32_t i = 0; i < outputs.varyings.size(); ++i) {
    uint32_t& place = placeOf(linkNameOf(outputs, outputs.varyings[i]));
    // A block and a variable may have one name.
    if (place != 0) outputs.frozen = "two outputs have one name";
    place = i + 1;
  }
  for (Varying& input : inputs.varyings) {
    // Every output that could be the one, by either rule.
    uint32_t only = placeOf(linkNameOf(inputs, input)) - 1;
    bool isSure = true;
    for (const Leaf& leaf : inputs.leavesOf(input)) {
      const uint32_t found = input.hasLocation ? table.find(leaf) : kNone;
      if (found == kNone || outputs.leaves[found].varying == only) continue;
      if (only != kNone) outputs.varyings[only].required = kInDoubt;
      isSure &= only == kNone;
      only = outputs.leaves[found].varying;
    }
    if (only == kNone) {
      if (input.isRead) input.required = kInDoubt;
      continue;
    }
    Varying& output = outputs.varyings[only];
    isSure &= output.leafCount == input.leafCount && output.hasLocation == input.hasLocation &&
              areEquivalent(outputs.module.types, output.type, inputs.module.types, input.type);
    for (uint32_t i = 0; isSure && i < input.leafCount; ++i) {
      const Leaf& from = outputs.leaves[output.firstLeaf + i];
      const Leaf& to = inputs.leaves[input.firstLeaf + i];
      isSure = from.partner == kNone && from.location == to.location && from.component == to.component;
    }
    if (!isSure) {
      output.required = kInDoubt;
      input.required = kInDoubt;
      continue;
    }
    for (uint32_t i = 0; i < input.leafCount; ++i) {
      outputs.leaves[output.firstLeaf + i].partner = input.firstLeaf + i;
      inputs.leaves[input.firstLeaf + i].partner = output.firstLeaf + i;
    }
  }
}

}  // namespace burnish::link::varyings
