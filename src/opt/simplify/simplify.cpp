#include <algorithm>

#include "opt/simplify/simplifier.h"

namespace burnish::opt {

const Inst Simplifier::kGoesOn;

Simplified Simplifier::run() {
  if (module_.debugInfo != nullptr) {
    module_.debugInfo->isOptimized = true;
    bindings_ = module_.arena.make<BindingCarrier>(module_);
  }
  toCopy_.push(module_.entry.function);
  List<ValueId> bodies(module_.arena);
  while (bodies.size() < toCopy_.size()) bodies.push(copyFunction(toCopy_[bodies.size()]));
  for (ir::Function& function : module_.functions) function.body = ValueId::None;
  for (uint32_t i = 0; i < bodies.size(); ++i) module_.functions[toCopy_[i]].body = bodies[i];
  if (bindings_ != nullptr) bindings_->commit();
  result_.functions = toCopy_.span();
  return result_;
}

ValueId Simplifier::copyFunction(FunctionId function) {
  const ir::Function& info = module_.functions[function];
  const ValueId body = builder_.beginFunction();
  settings_.check.noteCopy(info.body, body);
  builder_.loc = info.loc;
  writeBacks_.clear();
  if (function == module_.entry.function) {
    for (const VariableUse& use : survey_.variables()) {
      if (module_[use.variable].has(Flags::ModuleLevel)) map_[use.variable] = declare(use);
    }
  }
  const Scope scope = enterScope();
  for (const ValueId parameter : info.parameters) {
    if (const VariableUse* use = survey_.useOf(parameter)) map_[parameter] = declare(*use);
    carryBindings(parameter, parameter);
  }
  terminate(copyRegion(module_[info.body].next));
  rewind(scope);
  slots_.leave(scope.slots);
  builder_.endFunction();
  if (bindings_ != nullptr) {
    bindings_->endBody(function, SourceLoc::None);
    bindings_->endFunction(function);
  }
  return body;
}

// Returns what stands for the variable from now on.
ValueId Simplifier::declare(const VariableUse& use) {
  const Inst& inst = module_[use.variable];
  const TypeId type = pointeeOf(module_, use.variable);
  const Fate fate = survey_.fateOf(use);
  if (fate == Fate::Table) {
    const ValueId content = survey_.contentOf(use);
    return module_.tableOf(content != ValueId::None ? content : module_.zero(type));
  }
  if (fate == Fate::Memory) {
    ValueId variable = use.variable;
    if (inst.op == Op::Variable && !inst.has(Flags::ModuleLevel)) {
      variable = builder_.append(Op::Variable, inst.type, inst.values(), {}, inst.flags);
      module_[variable].setSymbolIndex(inst.symbolIndex());
    }
    memory_.track(variable, survey_.isCrowded(use));
    const bool isOutput = storageOf(module_, variable) == StorageClass::Output;
    result_.leftWork |= isOutput ? use.mayBeReadUnwritten : !inst.has(Flags::KeepsInitializer);
    return variable;
  }
  const Place place = split_.declare(type, inst.flags);
  if (inst.valueCount != 0) split_.store(place, inst.value(0));
  if (fate == Fate::WriteBack) {
    memory_.track(use.variable, false);
    if (inst.op == Op::FunctionParameter) split_.store(place, memory_.load(use.variable, type, {}, Flags::None));
    const std::span<ValueId> initial = module_.arena.filled<ValueId>(split_.slotCount(place));
    for (uint32_t i = 0; i < initial.size(); ++i) initial[i] = slots_[place.slot + i];
    writeBacks_.push({use.variable, place, initial});
  }
  return split_.pointerTo(place);
}

// Stores the leaves that have changed, as a whole where all have.
void Simplifier::writeBack(ValueId pointer, const Place& place, const WriteBack& variable) {
  const uint32_t count = split_.slotCount(place);
  const StorageClass storage = storageOf(module_, pointer);
  uint32_t changed = 0;
  for (uint32_t slot = place.slot; slot < place.slot + count; ++slot) {
    // An output's memory does not hold the value that its slot started with.
    const bool isStoredOutput = storage == StorageClass::Output && slots_.isStored(slot);
    changed += isStoredOutput || slots_[slot] != variable.initial[slot - variable.place.slot] ? 1 : 0;
  }
  const bool isOutputBlock = storage == StorageClass::Output && isStruct(module_.types, place.type);
  if (changed == 0) return;
  if (changed == count && !isOutputBlock) return memory_.store({pointer, split_.load(place)}, {}, Flags::None);
  for (uint32_t i = 0; i < module_.types.partCount(place.type); ++i) {
    const Place part = split_.part(place, i);
    const ValueId index = module_.intConstant(static_cast<int32_t>(i));
    writeBack(folder_.emit(Op::AccessChain, module_.types.pointer(storage, part.type), {pointer, index}), part,
              variable);
  }
}

// Valid until the next call.
Values Simplifier::mappedValues(const Inst& inst) {
  operands_.clear();
  ValueId* values = operands_.extend(inst.valueCount);
  for (uint32_t i = 0; i < inst.valueCount; ++i) values[i] = mapped(inst.value(i));
  return operands_.span();
}

Simplifier::Ending Simplifier::copyRegion(ValueId first) {
  for (ValueId id = first;; id = module_[id].next) {
    const Inst& inst = module_[id];
    builder_.loc = locOfCopy(inst);
    ++copies_;
    Ending ending = &kGoesOn;
    switch (inst.op) {
      case Op::Phi: {
        module_.inheritName(mapped(id), id);
        const ValueId copy = folder_.keepNonUniform(mapped(id), inst.flags);
        map_[id] = copy;
        carryBindings(id, copy);
        settings_.check.noteResult(id, copy);
        break;
      }
      case Op::Removed: break;
      case Op::If: ending = copyIf(id); break;
      case Op::Switch: ending = copySwitch(id); break;
      case Op::Block: ending = copyBlock(id); break;
      case Op::Loop: ending = copyLoop(id); break;
      default:
        if (traitsOf(inst.op).terminator) return &inst;
        if (inst.op == Op::FunctionCall && survey_.factsOf(inst.callee()).isInlined) {
          ending = inlineCall(id, inst);
        } else {
          const ValueId copy = copyInstruction(id, inst);
          if constexpr (kChecked) settings_.check.noteOperation(id, copy, mappedValues(inst));
          map_[id] = copy;
          carryBindings(id, copy);
          module_.inheritName(copy, id);
        }
    }
    if (ending != &kGoesOn) return ending;
  }
}

ValueId Simplifier::copyInstruction(ValueId id, const Inst& inst) {
  switch (inst.op) {
    case Op::AccessChain: return copyAccessChain(inst);
    case Op::Load: return copyLoad(inst);
    case Op::Store: return copyStore(inst);
    case Op::FunctionCall: return copyCall(inst);
    case Op::Variable: {
      // Those that unifyReturns adds after the survey hold a result, and are only loaded and stored. Counting several
      // stores keeps them from becoming tables.
      const VariableUse* use = survey_.useOf(id);
      return declare(use != nullptr ? *use : VariableUse{.variable = id, .stores = 2});
    }
    default:
      if (!isReusable(inst.op)) return copyEffect(inst);
      return folder_.emit(inst.op, inst.type, mappedValues(inst), inst.literals(), inst.flags);
  }
}

ValueId Simplifier::copyAccessChain(const Inst& inst) {
  const Values values = mappedValues(inst);
  if (split_.isSplit(values[0])) {
    Place place = split_.placeOf(values[0]);
    for (const ValueId index : values.subspan(1)) place = split_.narrow(place, index);
    return split_.pointerTo(place);
  }
  // A local that became a table has moved to another storage class.
  const StorageClass storage = storageOf(module_, values[0]);
  const bool moved = storage != module_.types.storageOf(inst.type);
  const TypeId type = moved ? module_.types.pointer(storage, module_.types.pointeeOf(inst.type)) : inst.type;
  return folder_.emit(Op::AccessChain, type, values, {}, inst.flags);
}

ValueId Simplifier::copyLoad(const Inst& inst) {
  const ValueId pointer = mapped(inst.value(0));
  if (inst.has(Flags::Volatile) || inst.valueCount > 1) return copyEffect(inst);
  if (!split_.isSplit(pointer)) return memory_.load(pointer, inst.type, inst.literals(), inst.flags);
  return folder_.keepNonUniform(split_.load(split_.placeOf(pointer), inst.flags), inst.flags);
}

ValueId Simplifier::copyStore(const Inst& inst) {
  const ValueId pointer = mapped(inst.value(0));
  if (inst.has(Flags::Volatile) || inst.valueCount > 2) return copyEffect(inst);
  if (split_.isSplit(pointer)) {
    const Place place = split_.placeOf(pointer);
    copies_ += split_.slotCount(place);
    split_.store(place, mapped(inst.value(1)));
  } else if (module_[pointer].op != Op::Variable || !module_[pointer].has(Flags::KeepsInitializer)) {
    memory_.store(mappedValues(inst), inst.literals(), inst.flags);
  }
  return ValueId::None;
}

ValueId Simplifier::copyEffect(const Inst& inst) {
  const ValueId copy = builder_.append(inst.op, inst.type, mappedValues(inst), inst.literals(), inst.flags);
  memory_.observe();
  const bool onlyReads = traitsOf(inst.op).effect == Effect::Observes || inst.op == Op::Load;
  if (onlyReads) return copy;
  if (inst.op == Op::DemoteToHelperInvocation) {
    memory_.clobberShared();  // gl_HelperInvocation is all that it writes.
    return copy;
  }
  memory_.clobberGlobals();
  for (const ValueId operand : module_[copy].values()) {
    if (module_.types.isPointer(module_.typeOf(operand))) memory_.clobber(operand);
  }
  return copy;
}

ValueId Simplifier::copyCall(const Inst& inst) {
  if (!std::exchange(isQueued_[indexOf(inst.callee())], true)) toCopy_.push(inst.callee());
  result_.leftWork = true;
  if (survey_.factsOf(inst.callee()).hasEffects) {
    const ValueId copy = copyEffect(inst);
    module_[copy].setCallee(inst.callee());
    return copy;
  }
  memory_.observe();
  return builder_.call(inst.callee(), mappedValues(inst), inst.flags | Flags::Effectless);
}

Simplifier::Ending Simplifier::inlineCall(ValueId id, const Inst& call) {
  const ir::Function& callee = module_.functions[call.callee()];
  for (uint32_t i = 0; i < call.valueCount; ++i) {
    const ValueId argument = folder_.keepNonUniform(mapped(call.value(i)), module_[callee.parameters[i]].flags);
    map_[callee.parameters[i]] = argument;
    carryBindings(callee.parameters[i], argument);
    settings_.check.noteResult(callee.parameters[i], argument);
  }
  const SourceLoc outerCall = call_;
  if (module_.debugInfo != nullptr) call_ = builder_.loc;
  const Ending ending = copyRegion(module_[callee.body].next);
  if (call_ != SourceLoc::None && ending != nullptr && ending != escaped_) {
    escaped_ = ending->op != Op::Return && ending->op != Op::ReturnValue ? ending : nullptr;
    escapedLoc_ = inlinedLoc(*ending);
  }
  if (bindings_ != nullptr) bindings_->endBody(call.callee(), call_);
  call_ = outerCall;
  if (ending == nullptr || (ending->op != Op::Return && ending->op != Op::ReturnValue)) return ending;
  if (ending->op == Op::ReturnValue) {
    const ValueId result = folder_.keepNonUniform(mapped(ending->value(0)), call.flags | callee.flags);
    map_[id] = result;
    carryBindings(id, result);
    settings_.check.noteResult(id, result);
  }
  return &kGoesOn;
}

SourceLoc Simplifier::inlinedLoc(const Inst& inst) {
  return module_.debugInfo->inlined(inst.loc, call_);
}

void Simplifier::terminate(Ending ending) {
  if (ending == nullptr) return;
  builder_.loc = std::exchange(escaped_, nullptr) == ending ? escapedLoc_ : locOfCopy(*ending);
  if (ending->op == Op::Exit) {
    Join& join = **std::find_if(std::make_reverse_iterator(joins_.end()), std::make_reverse_iterator(joins_.begin()),
                                [ending](const Join* open) { return open->original == ending->target(); });
    join.lastEdge = edgeHere(join, join.original, ending->edge(), join.lastEdge);
    join.edgeCount = builder_.exit(join.copy) + 1;
    return;
  }
  if (ending->op == Op::Return || ending->op == Op::ReturnValue) {
    for (const WriteBack& variable : writeBacks_) {
      spendOnJoins(kPhiWords * variable.initial.size());
      writeBack(variable.pointer, variable.place, variable);
    }
  }
  builder_.append(ending->op, TypeId::Void, mappedValues(*ending));
}

std::optional<Simplified> simplify(Module& module, Survey& survey, const SimplifySettings& settings) {
  try {
    return Simplifier(module, survey, settings).run();
  } catch (const Simplifier::TooManyPhis&) {
    return std::nullopt;
  }
}

}  // namespace burnish::opt
