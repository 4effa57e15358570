#include "legalize/dissolved_blocks.h"

#include "shader/locations.h"
#include "shader/variables.h"
#include "support/format.h"

namespace burnish::legalize {
namespace {

std::span<const ir::Member> membersOf(const Module& module, ValueId block) {
  return module.types.structOf(elementTypeOf(module, block)).members;
}

class BlockDissolver {
 public:
  BlockDissolver(Module& module, LackedBlocks lacked, Origins& origins)
      : module_(module), lacked_(lacked), origins_(origins), dissolved_(module), path_(module.arena) {}

  // The next stage may read any member of an output block.
  void keepOutputs() {
    const SourceLoc loc = module_.functions[module_.entry.function].loc;
    for (uint32_t i = 0, count = module_.roots.size(); i < count; ++i) {
      const ValueId root = module_.roots[i];
      if (!lacked_.includes(module_, root) || storageOf(module_, root) != StorageClass::Output) continue;
      const std::span<const ir::Member> members = membersOf(module_, root);
      for (uint32_t k = 0; k < members.size(); ++k) {
        if (!hasDecoration(members[k].decorations, Decoration::BuiltIn)) module_.roots.push(variableFor(root, k, loc));
      }
    }
  }

  void visit(ValueId id, Inst& inst) {
    if (inst.op != Op::AccessChain && inst.op != Op::Load && inst.op != Op::Store) return;
    if (lacked_.includes(module_, variableOf(module_, inst.value(0)))) {
      if (inst.op != Op::AccessChain) throw Inexpressible{inst.loc, "a copy of a whole block"};
      redirectToMember(id, inst);
    }
    if (inst.op == Op::AccessChain && storageOf(module_, id) != storageOf(module_, inst.value(0))) {
      inst.type = module_.types.pointer(storageOf(module_, inst.value(0)), pointeeOf(module_, id));
    }
  }

 private:
  struct Dissolved {
    std::span<ValueId> variables;  // Of each member that has one.
    std::span<const uint32_t> locations;
  };

  void redirectToMember(ValueId id, Inst& chain) {
    gatherPath(module_, id, path_);
    uint32_t at = 1;
    for (TypeId type = pointeeOf(module_, path_[0]); isArray(module_.types, type);
         type = module_.types.partType(type)) {
      ++at;
    }
    if (at >= path_.size()) return;
    path_[0] = variableFor(path_[0], static_cast<uint32_t>(module_.bitsOf(path_[at])), chain.loc);
    std::copy(path_.begin() + at + 1, path_.end(), path_.begin() + at);
    path_.pop();
    module_.setOperands(chain, path_.span());
  }

  ValueId variableFor(ValueId block, uint32_t index, SourceLoc use) {
    const std::span<const ir::Member> members = membersOf(module_, block);
    const bool isVarying = ir::isVaryingClass(storageOf(module_, block));
    if (dissolved_[block] == nullptr) {
      dissolved_[block] = module_.arena.make<Dissolved>(module_.arena.filled<ValueId>(members.size()));
      if (isVarying) dissolved_[block]->locations = locationsOfMembers(module_, block);
    }
    const Dissolved& dissolved = *dissolved_[block];
    if (dissolved.variables[index] != ValueId::None) return dissolved.variables[index];

    const ir::Member& member = members[index];
    ir::Symbol symbol = {nameAsVariable(module_.arena, module_.symbolOf(block).name, member, index)};
    if (isVarying) symbol.decorations = decorationsOfVarying(block, member, dissolved.locations[index], use);
    const TypeId pointer = module_.types.pointer(isVarying ? storageOf(module_, block) : StorageClass::UniformConstant,
                                                 withElementsOf(module_, block, member.type, use));
    const bool isRelaxed = hasDecoration(member.decorations, Decoration::RelaxedPrecision);
    const ValueId variable = module_.addGlobal(pointer, symbol, isRelaxed ? Flags::Relaxed : Flags::None);
    module_[variable].loc = module_[block].loc;
    if (!isVarying) origins_[variable] = module_.arena.make<Origin>(block, ValueId::None, &member);
    return dissolved.variables[index] = variable;
  }

  ir::Decorations decorationsOfVarying(ValueId block, const ir::Member& member, uint32_t location, SourceLoc use) {
    const TypeId type = pointeeOf(module_, block);
    const TypeId ofVertex = isPerVertex(module_, block) ? module_.types.partType(type) : type;
    if (isArray(module_.types, ofVertex)) throw Inexpressible{use, "an array of input or output blocks"};
    List<ir::Decoration> decorations(module_.arena);
    if (!hasDecoration(member.decorations, Decoration::BuiltIn) &&
        !hasDecoration(member.decorations, Decoration::Location))
      decorations.push({Decoration::Location, location});
    decorations.append(member.decorations);
    const bool isCaptured = hasDecoration(member.decorations, Decoration::Offset);
    for (const ir::Decoration& shared : module_.symbolOf(block).decorations) {
      const bool isOfFeedback = shared.kind == Decoration::XfbBuffer || shared.kind == Decoration::XfbStride;
      if (shared.kind != Decoration::Location && (isCaptured || !isOfFeedback)) decorations.push(shared);
    }
    return decorations.span();
  }

  Module& module_;
  LackedBlocks lacked_;
  Origins& origins_;
  ValueMap<Dissolved*> dissolved_;
  List<ValueId> path_;
};

}  // namespace

bool LackedBlocks::includes(const Module& module, ValueId variable) const {
  if (module[variable].op != Op::Variable || !isBlockType(module.types, elementTypeOf(module, variable))) return false;
  const StorageClass storage = storageOf(module, variable);
  if (storage == StorageClass::PushConstant) return pushConstants;
  if (!ir::isVaryingClass(storage)) return uniforms && !isBufferBlock(module, variable);
  return varyings && !(isArray(module.types, pointeeOf(module, variable)) &&
                       hasDecoration(membersOf(module, variable)[0].decorations, Decoration::BuiltIn));
}

void dissolveBlocks(Module& module, Functions functions, LackedBlocks lacked, Origins& origins) {
  BlockDissolver dissolver(module, lacked, origins);
  dissolver.keepOutputs();
  forEachOperation(module, functions, [&](const ir::Cursor& at, Inst& inst) { dissolver.visit(at.next(), inst); });
}

std::string_view nameAsVariable(Arena& arena, std::string_view instance, const ir::Member& member, uint32_t index) {
  const std::string_view name = member.name.empty() ? format(arena, "member{}", index) : member.name;
  return instance.empty() ? name : format(arena, "{}_{}", instance, name);
}

bool isPerVertex(const Module& module, ValueId variable) {
  return module.entry.stage != Stage::Fragment && isArray(module.types, pointeeOf(module, variable)) &&
         shader::hasAnElementAVertex(module, variable);
}

std::span<const uint32_t> locationsOfMembers(const Module& module, ValueId block) {
  const std::span<const ir::Member> members = membersOf(module, block);
  const std::span<uint32_t> locations = module.arena.filled<uint32_t>(members.size());
  uint32_t next = decorationOr(module.symbolOf(block).decorations, Decoration::Location, 0);
  for (size_t i = 0; i < members.size(); ++i) {
    locations[i] = decorationOr(members[i].decorations, Decoration::Location, next);
    next = locations[i] + shader::locationsOf(module.types, members[i].type);
  }
  return locations;
}

}  // namespace burnish::legalize
