#include "link/varyings/replacement.h"

namespace burnish::link::varyings {
namespace {

class VariableReplacer {
 public:
  explicit VariableReplacer(Module& module) : module_(module), types_(module.types) {}

  bool run(std::span<const Replacement> replacements) {
    for (const Replacement& replacement : replacements) {
      replacements_[replacement.old] = &replacement;
      storeInitializer(replacement.old);
    }
    for (const FunctionId function : reachableFunctions(module_)) {
      forEachWithPrevious(module_, module_.functions[function].body,
                          [this](ValueId previous, ValueId id, const Inst& inst) {
                            at_ = {module_, previous, inst.loc};
                            for (uint32_t i = 0; i < inst.valueCount; ++i) redirect(id, i);
                          });
    }
    for (const ValueId annotation : module_.annotations) {
      ValueId& target = module_[annotation].values()[0];
      if (const Replacement* replacement = replacements_.get(target)) target = replacement->variable;
    }
    replaceRoots();
    return succeeded_;
  }

 private:
  void storeInitializer(ValueId variable) {
    if (module_[variable].valueCount == 0) return;
    succeeded_ &= !shader::hasAnElementAVertex(module_, variable);
    ir::Cursor(module_, module_.functions[module_.entry.function].body).store(variable, module_[variable].value(0));
  }

  void replaceRoots() {
    ValueMap<bool> isRoot(module_);
    uint32_t kept = 0;
    for (ValueId root : module_.roots) {
      if (const Replacement* replacement = replacements_.get(root)) root = replacement->variable;
      if (!std::exchange(isRoot[root], true)) module_.roots[kept++] = root;
    }
    module_.roots.truncate(kept);
  }

  void redirect(ValueId user, uint32_t position) {
    Inst& inst = module_[user];
    ValueId& pointer = inst.values()[position];
    const Replacement* replacement = replacements_.get(pointer);
    const TypeId before = replacement != nullptr ? pointeeOf(module_, pointer) : oldPointees_.get(pointer);
    if (before == TypeId::Void) return;
    flags_ = inst.flags & (Flags::Relaxed | Flags::NonUniform | opt::kExact);
    if (inst.op == Op::AccessChain) return redirectChain(user, replacement, before);
    if (replacement != nullptr) pointer = pointerTo(*replacement);
    const TypeId now = pointeeOf(module_, pointer);
    if (now == before) return;
    if (position == 0 && inst.op == Op::Store) {
      inst.values()[1] = convert(inst.value(1), now);
    } else if (position == 0 && (inst.op == Op::Load || isInterpolation(inst.op))) {
      const ValueId loaded = at_.add(inst.op, now, inst.values(), inst.literals(), inst.flags);
      makeAlias(module_, inst, convert(loaded, before));
      inst.flags = flags_ & (Flags::NonUniform | Flags::Relaxed);
    } else {
      succeeded_ = false;
    }
  }

  ValueId indexConstant(uint32_t index) { return module_.intConstant(static_cast<int32_t>(index)); }

  ValueId pointerTo(const Replacement& replacement) {
    if (replacement.member == kNone) return replacement.variable;
    return at_.accessChain({replacement.variable, indexConstant(replacement.member)});
  }

  void redirectChain(ValueId id, const Replacement* replacement, TypeId before) {
    Inst& chain = module_[id];
    List<ValueId> operands(module_.arena);
    operands.push(replacement != nullptr ? replacement->variable : chain.value(0));
    TypeId now = pointeeOf(module_, operands[0]);
    if (replacement != nullptr && replacement->member != kNone) {
      operands.push(indexConstant(replacement->member));
      now = types_.partType(now, replacement->member);
    }
    for (const ValueId index : chain.values().subspan(1)) {
      const bool isMember = isStruct(types_, before);
      operands.push(isMember ? indexConstant(counterpartOf(before, module_.bitsOf(index), now)) : index);
      before = indexedType(module_, before, index);
      now = indexedType(module_, now, operands.back());
    }
    module_.setOperands(chain, operands.span());
    if (now == before) return;
    oldPointees_[id] = before;
    chain.type = types_.pointer(types_.storageOf(chain.type), now);
  }

  // The part of `other` that stands for one of `type`, or kNone.
  uint32_t counterpartOf(TypeId type, uint64_t part, TypeId other) const {
    if (isStruct(types_, type)) {
      const ir::Decorations decorations = types_.structOf(type).members[part].decorations;
      if (hasDecoration(decorations, Decoration::BuiltIn)) {
        return findBuiltInMember(types_.structOf(other).members, decorations);
      }
    }
    return part < types_.partCount(other) ? static_cast<uint32_t>(part) : kNone;
  }

  ValueId add(Op op, TypeId type, Values values, Literals literals = {}) {
    return at_.add(op, type, values, literals, isNumeric(type) ? flags_ : Flags::None);
  }

  // What the value lacks is zero.
  ValueId convert(ValueId value, TypeId type) {
    const TypeId own = module_.typeOf(value);
    if (own == type) return value;
    if (isNumeric(type)) return firstLanesOf(value, type);
    const std::span<ValueId> parts = module_.arena.filled<ValueId>(types_.partCount(type));
    succeeded_ &= !parts.empty();
    for (uint32_t i = 0; i < parts.size(); ++i) {
      const uint32_t source = counterpartOf(type, i, own);
      const TypeId part = types_.partType(type, i);
      parts[i] = source == kNone
                     ? module_.zero(part)
                     : convert(add(Op::CompositeExtract, types_.partType(own, source), {value}, {source}), part);
    }
    return add(Op::CompositeConstruct, type, parts);
  }

  // Taking a 16-bit vector apart needs a device feature that loading and converting it do not.
  ValueId firstLanesOf(ValueId vector, TypeId type) {
    const Scalar scalar = ir::scalarOf(type);
    if (scalar == Scalar::F16 || scalar == Scalar::I16 || scalar == Scalar::U16) {
      const auto [op, wide] = scalar == Scalar::F16   ? std::pair(Op::FConvert, Scalar::F32)
                              : scalar == Scalar::I16 ? std::pair(Op::SConvert, Scalar::I32)
                                                      : std::pair(Op::UConvert, Scalar::U32);
      const ValueId widened = add(op, withScalar(module_.typeOf(vector), wide), {vector});
      return add(op, type, {firstLanesOf(widened, withScalar(type, wide))});
    }
    if (isScalar(type)) return add(Op::CompositeExtract, type, {vector}, {0});
    constexpr uint32_t kLanes[] = {0, 1, 2, 3};
    return add(Op::VectorShuffle, type, {vector, vector}, std::span(kLanes, rowsOf(type)));
  }

  Module& module_;
  ir::Types& types_;
  ValueMap<const Replacement*> replacements_{module_};
  ValueMap<TypeId> oldPointees_{module_};  // Of the access chains whose type has changed.
  ir::Cursor at_{module_, ValueId::None};  // Before the instruction at hand.
  Flags flags_ = Flags::None;
  bool succeeded_ = true;
};

}  // namespace

bool replaceVariables(Module& module, std::span<const Replacement> replacements) {
  return replacements.empty() || VariableReplacer(module).run(replacements);
}

uint32_t findBuiltInMember(std::span<const ir::Member> members, ir::Decorations decorations) {
  const BuiltIn wanted = builtInNamedBy(decorations);
  for (uint32_t i = 0; wanted != ir::kNoBuiltIn && i < members.size(); ++i) {
    if (hasBuiltIn(members[i].decorations, wanted)) return i;
  }
  return kNone;
}

}  // namespace burnish::link::varyings
