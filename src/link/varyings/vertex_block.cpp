// Between stages before the fragment shader, gl_PerVertex must match as any other block does. Two stages differ in it
// when they redeclare it, size the clip distances, or hold its members as variables of their own.
#include <algorithm>

#include "link/varyings/matching.h"
#include "link/varyings/replacement.h"

namespace burnish::link::varyings {
namespace {

// Transform feedback captures a member that has an offset.
bool isUsedByHardware(const ir::Member& member) {
  return hasDecoration(member.decorations, Decoration::Offset) ||
         hasDecoration(member.decorations, Decoration::PassthroughNV);
}

// The built-in inputs or outputs of one stage. Those of a fragment shader need no match, and are left out.
class BuiltInSide {
 public:
  BuiltInSide(Module& owner, StorageClass storageClass) : module(owner), storage(storageClass) {
    if (module.entry.stage == Stage::Fragment) return;
    for (const ValueId root : module.roots) declare(root);
    forEachReachable(module, [this](ValueId id, const Inst& inst) {
      for (const ValueId operand : inst.values()) noteUse(inst.op == Op::AccessChain ? id : operand, inst.op);
    });
  }

  // Empty without a block.
  std::span<const ir::Member> members() const {
    return block == ValueId::None ? std::span<const ir::Member>() : module.types.structOf(blockType()).members;
  }
  TypeId blockType() const { return innermostElement(module.types, pointeeOf(module, block)); }

  Module& module;
  StorageClass storage;
  ValueId block = ValueId::None;
  List<bool> isUsed{module.arena};  // By member of the block.
  List<ValueId> loose{module.arena};

 private:
  void declare(ValueId variable) {
    if (module[variable].op != Op::Variable || storageOf(module, variable) != storage) return;
    if (std::exchange(isSeen_[variable], true) || !shader::isBuiltIn(module, variable)) return;
    if (hasDecoration(module.symbolOf(variable).decorations, Decoration::BuiltIn)) {
      loose.push(variable);
    } else if (block == ValueId::None) {
      block = variable;
      const bool passesThrough = hasDecoration(module.symbolOf(block).decorations, Decoration::PassthroughNV);
      for (const ir::Member& member : members()) isUsed.push(passesThrough || isUsedByHardware(member));
    }
  }

  void noteUse(ValueId pointer, Op user) {
    const ValueId root = rootOf(module, pointer);
    declare(root);
    if (root != block) return;
    if (innermostElement(module.types, pointeeOf(module, pointer)) == blockType()) {
      if (user != Op::AccessChain) std::ranges::fill(isUsed, true);
      return;
    }
    const Inst& chain = module[pointer];
    TypeId type = pointeeOf(module, chain.value(0));
    for (const ValueId index : chain.values().subspan(1)) {
      if (type == blockType()) isUsed[static_cast<uint32_t>(module.bitsOf(index))] = true;
      type = indexedType(module, type, index);
    }
  }

  ValueMap<bool> isSeen_{module};
};

// A member of the block that both stages get: a scalar, a vector, or an array of them.
struct SharedMember {
  ir::Member model;  // With the type of an element.
  uint32_t length;   // Zero if it is no array.
};

SharedMember sharedFormOf(const Module& module, ir::Member member) {
  const uint32_t length = isArray(module.types, member.type) ? module.types.partCount(member.type) : 0;
  if (length != 0) member.type = module.types.partType(member.type);
  return {member, length};
}

class VertexBlockMatcher {
 public:
  VertexBlockMatcher(Module& producer, Module& consumer)
      : outputs_(producer, StorageClass::Output), inputs_(consumer, StorageClass::Input), shared_(producer.arena) {}

  bool run(bool trims) {
    const bool differs = inputs_.block != ValueId::None && !areAlike();
    if (!differs && !(trims && std::ranges::count(outputs_.isUsed, false) != 0)) return true;
    for (const BuiltInSide* side : {&outputs_, &inputs_}) {
      for (uint32_t i = 0; i < side->members().size(); ++i) {
        if (side->isUsed[i]) share(side->module, side->members()[i]);
      }
    }
    for (const ValueId variable : outputs_.loose) {
      if (!belongsInBlock(variable)) continue;
      // Other languages give a tessellation control shader an array for each member, and no block.
      if (outputs_.module.entry.stage == Stage::TessControl) return true;
      const ir::Symbol& symbol = outputs_.module.symbolOf(variable);
      share(outputs_.module, {pointeeOf(outputs_.module, variable), symbol.name, symbol.decorations});
    }
    if (shared_.empty()) {
      const BuiltInSide& side = differs ? inputs_ : outputs_;
      share(side.module, side.members()[0]);
    }
    // A specialized length is not known here.
    if (!std::ranges::all_of(shared_, [](const SharedMember& each) { return isNumeric(each.model.type); })) {
      return true;
    }
    std::ranges::sort(shared_, {}, [](const SharedMember& each) { return builtInNamedBy(each.model.decorations); });
    return replaceBlock(outputs_) && (inputs_.block == ValueId::None || replaceBlock(inputs_));
  }

 private:
  bool areAlike() const {
    return std::ranges::equal(outputs_.members(), inputs_.members(), [this](const ir::Member& a, const ir::Member& b) {
      const SharedMember output = sharedFormOf(outputs_.module, a);
      const SharedMember input = sharedFormOf(inputs_.module, b);
      return builtInNamedBy(a.decorations) == builtInNamedBy(b.decorations) && output.model.type == input.model.type &&
             output.length == input.length;
    });
  }

  bool belongsInBlock(ValueId variable) const {
    const auto builtIn = builtInNamedBy(outputs_.module.symbolOf(variable).decorations);
    return builtIn == BuiltIn::Position || builtIn == BuiltIn::PointSize || builtIn == BuiltIn::ClipDistance ||
           builtIn == BuiltIn::CullDistance;
  }

  void share(const Module& module, const ir::Member& member) {
    const SharedMember added = sharedFormOf(module, member);
    for (SharedMember& each : shared_) {
      if (builtInNamedBy(each.model.decorations) != builtInNamedBy(member.decorations)) continue;
      each.length = std::max(each.length, added.length);
      if (!isNumeric(added.model.type)) each.model.type = added.model.type;
      return;
    }
    shared_.push(added);
  }

  // Each side keeps its own decorations, such as Invariant.
  std::span<ir::Member> membersFor(const BuiltInSide& side) const {
    Module& module = side.module;
    List<ir::Member> members(module.arena);
    for (const auto& [model, length] : shared_) {
      const uint32_t own = findBuiltInMember(side.members(), model.decorations);
      const ir::Decorations decorations =
          own != kNone ? withoutPrecision(module.arena, side.members()[own].decorations)
                       : ir::Decorations(findDecoration(model.decorations, Decoration::BuiltIn), 1);
      members.push({length != 0 ? module.arrayType(model.type, length) : model.type, model.name, decorations});
    }
    return members.span();
  }

  // The length of the array around the block, or None.
  static ValueId verticesOf(const BuiltInSide& side) {
    Module& module = side.module;
    if (side.block != ValueId::None) return module.types[pointeeOf(module, side.block)].length;
    for (const ir::ExecutionMode& mode : module.entry.modes) {
      if (module.entry.stage != Stage::TessControl || mode.mode != spv::ExecutionMode::OutputVertices) continue;
      return module.uintConstant(mode.literals[0]);
    }
    return ValueId::None;
  }

  bool replaceBlock(const BuiltInSide& side) {
    static constexpr ir::Decoration kBlock[] = {{Decoration::Block}};
    Module& module = side.module;
    const std::span<ir::Member> members = membersFor(side);
    List<Replacement> replacements(module.arena);
    if (side.block != ValueId::None) replacements.push({side.block, ValueId::None});
    for (const ValueId variable : side.loose) {
      if (side.storage == StorageClass::Input || !belongsInBlock(variable)) continue;
      const ir::Decorations decorations = module.symbolOf(variable).decorations;
      const uint32_t member = findBuiltInMember(members, decorations);
      members[member].decorations = withoutPrecision(module.arena, decorations);
      replacements.push({variable, ValueId::None, member});
    }
    Flags flags = Flags::None;
    for (const Replacement& replacement : replacements) flags |= module[replacement.old].flags & opt::kExact;

    TypeId type = module.types.addStruct({"gl_PerVertex", members, kBlock});
    if (const ValueId vertices = verticesOf(side); vertices != ValueId::None) type = module.arrayType(type, vertices);
    const ir::Symbol symbol = side.block != ValueId::None ? module.symbolOf(side.block) : ir::Symbol();
    const ValueId block = module.addGlobal(module.types.pointer(side.storage, type), symbol, flags);
    for (Replacement& replacement : replacements) replacement.variable = block;
    if (side.storage == StorageClass::Output) module.roots.push(block);
    return replaceVariables(module, replacements.span());
  }

  BuiltInSide outputs_;
  BuiltInSide inputs_;
  List<SharedMember> shared_;
};

}  // namespace

bool agreeOnVertexBlock(Module& producer, Module& consumer, bool trims) {
  // Its blocks reach only the rasterizer.
  return producer.entry.stage == Stage::Mesh || VertexBlockMatcher(producer, consumer).run(trims);
}

}  // namespace burnish::link::varyings
