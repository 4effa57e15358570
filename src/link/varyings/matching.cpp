#include "link/varyings/matching.h"

#include <algorithm>

#include "support/hashed_name.h"

namespace burnish::link::varyings {
namespace {

bool areEquivalent(const ir::Types& ofOutput, TypeId output, const ir::Types& ofInput, TypeId input) {
  if (isNumeric(output) || isNumeric(input)) return output == input;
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
      if (found == kNone || !outputs_.ownerOf(found).isWritten) {
        unwritten = std::min(unwritten, i);
      }
      if (found == kNone) continue;
      Leaf& output = outputs_.leaves[found];
      if (!fits(output, leaf) || output.partner != kNone) return reportMismatch(output, leaf);
      leaf.partner = found;
      output.partner = i;
    }
    if (unwritten == kNone || !input.isRead || diagnostics_ == nullptr || outputs_.frozen != nullptr) return;
    diagnostics_->warning(locOf(inputs_, input),
                          "the {} shader reads '{}' at location {}, which the {} shader never writes",
                          nameOf(inputs_.stage()), inputs_.nameOf(unwritten), inputs_.leaves[unwritten].location,
                          nameOf(outputs_.stage()));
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
    if (isStruct(ofOutput, outputWhole) && isStruct(ofInput, inputWhole) &&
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
                        nameOf(inputs_.stage()), inputs_.declarationOf(ofInput), nameOf(outputs_.stage()),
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
  const ir::Types& types = side.module.types;
  const TypeId type = innermostElement(side.module.types, varying.type);
  const bool isBlock = isStructWith(types, type, Decoration::Block);
  return isBlock ? types.structOf(type).name : side.module.symbolOf(varying.variable).name;
}

class NameMatcher {
 public:
  NameMatcher(Side& outputs, Side& inputs)
      : outputs_(outputs), inputs_(inputs), table_(outputs), byName_(outputs.module.arena) {
    for (uint32_t i = 0; i < outputs.varyings.size(); ++i) {
      uint32_t& slot = slotOf(linkNameOf(outputs, outputs.varyings[i]));
      // A block and a variable may have one name.
      if (slot != 0) outputs.frozen = "two outputs have one name";
      slot = i + 1;
    }
  }

  void match(Varying& input) {
    // The output may be found by name or by location. Several candidates are all in doubt.
    uint32_t candidate = slotOf(linkNameOf(inputs_, input)) - 1;
    bool isOnlyCandidate = true;
    for (const Leaf& leaf : inputs_.leavesOf(input)) {
      const uint32_t found = input.hasLocation ? table_.find(leaf) : kNone;
      if (found == kNone || outputs_.leaves[found].varying == candidate) continue;
      if (candidate != kNone) {
        outputs_.varyings[candidate].required = kInDoubt;
        isOnlyCandidate = false;
      }
      candidate = outputs_.leaves[found].varying;
    }
    if (candidate == kNone) {
      if (input.isRead) input.required = kInDoubt;
      return;
    }
    Varying& output = outputs_.varyings[candidate];
    if (!isOnlyCandidate || !fits(output, input)) {
      output.required = kInDoubt;
      input.required = kInDoubt;
      return;
    }
    for (uint32_t i = 0; i < input.leafCount; ++i) {
      outputs_.leaves[output.firstLeaf + i].partner = input.firstLeaf + i;
      inputs_.leaves[input.firstLeaf + i].partner = output.firstLeaf + i;
    }
  }

 private:
  static constexpr const char* kInDoubt = "the next stage declares it differently";

  uint32_t& slotOf(std::string_view name) {
    return byName_.place(hashName(name),
                         [&](uint32_t at) { return linkNameOf(outputs_, outputs_.varyings[at - 1]) == name; });
  }

  bool fits(const Varying& output, const Varying& input) const {
    const auto isFreeAndAligned = [](const Leaf& from, const Leaf& to) {
      return from.partner == kNone && from.location == to.location && from.component == to.component;
    };
    return output.hasLocation == input.hasLocation &&
           std::ranges::equal(outputs_.leavesOf(output), inputs_.leavesOf(input), isFreeAndAligned) &&
           areEquivalent(outputs_.module.types, output.type, inputs_.module.types, input.type);
  }

  Side& outputs_;
  Side& inputs_;
  ComponentTable table_;
  IdTable<uint32_t> byName_;  // Positions among the outputs, from one.
};

}  // namespace

void matchByLocation(Side& outputs, Side& inputs, Diagnostics* diagnostics) {
  for (Side* side : {&outputs, &inputs}) {
    for (const Varying& varying : side->varyings) {
      if (varying.hasLocation) continue;
      side->frozen = "a varying has no location";
      side->canBeMatched = false;
    }
  }
  if (!outputs.canBeMatched || !inputs.canBeMatched) return;
  LocationMatcher matcher(outputs, inputs, diagnostics);
  for (const Varying& input : inputs.varyings) matcher.match(input);
}

void matchByName(Side& outputs, Side& inputs) {
  NameMatcher matcher(outputs, inputs);
  // Nothing on a frozen side changes, and it may lack leaves to pair.
  if (outputs.frozen != nullptr || inputs.frozen != nullptr) return;
  for (Varying& input : inputs.varyings) matcher.match(input);
}

}  // namespace burnish::link::varyings
