#include "opt/survey.h"

#include <algorithm>

#include "ir/opengl.h"

namespace burnish::opt {

uint32_t LeafCounts::ofTableType(TypeId type) {
  const ir::Type& info = module_.types[type];
  if (info.kind == TypeKind::Pointer || (info.kind == TypeKind::Parameterized && !info.holdsOpaque)) return 1;
  if (info.count == 0 || info.count > kMost) return kMost + 1;
  if (indexOf(type) >= known_.size()) known_.resize(module_.types.bound());
  if (known_[indexOf(type)] == 0) known_[indexOf(type)] = std::min(countBefore(type, info.count), kMost + 1);
  return known_[indexOf(type)];
}

uint32_t LeafCounts::before(TypeId type, uint32_t part) {
  const uint32_t count = of(type);
  const bool hasOneLeafAPart = count == module_.types.partCount(type) && count <= kMost;
  return hasOneLeafAPart ? part : countBefore(type, part);
}

uint32_t LeafCounts::countBefore(TypeId type, uint32_t part) {
  if (!isStruct(module_.types, type)) return part * of(module_.types.partType(type));
  uint32_t count = 0;
  for (const ir::Member& member : module_.types.structOf(type).members.first(part)) count += of(member.type);
  return count;
}

// Nearly every pointer is into a local that is known already, or into memory that is of no interest.
[[gnu::always_inline]] inline VariableUse* Survey::use(ValueId pointer) {
  const StorageClass storage = storageOf(module_, pointer);
  if (storage == StorageClass::Function) {
    const ValueId root = rootOf(module_, pointer);
    const uint32_t known = places_.get(root);
    return known != 0 ? &variables_[known - 1] : noteUse(root, storage);
  }
  const bool isOwn = storage == StorageClass::Private || storage == StorageClass::Output;
  return isOwn ? noteUse(rootOf(module_, pointer), storage) : nullptr;
}

Survey::Survey(const Module& module, Level level, bool sparesJoins)
    : leaves(module),
      module_(module),
      level_(level),
      sparesJoins_(sparesJoins),
      functions_(module.arena.filled<FunctionFacts>(module.functions.size())) {
  order_ = walkCalls(module, [this](FunctionId function, List<FunctionId>& callees) {
    scanFunction(function);
    for (const ValueId id : effects_.span(factsOf(function).firstEffect)) {
      if (module_[id].op == Op::FunctionCall) callees.push(module_[id].callee());
    }
  });
  for (const FunctionId function : order_) finishFunction(function);
  if (order_.size() > 1) findUsesOutsideEntry();
}

void Survey::scanFunction(FunctionId function) {
  current_ = function;
  FunctionFacts& facts = functions_[indexOf(function)];
  facts.firstEffect = effects_.size();
  for (const ValueId parameter : module_.functions[function].parameters) {
    if (module_.types.isPointer(module_.typeOf(parameter))) use(parameter);
  }
  scanRegion(module_.functions[function].body, 0);
  facts.endEffect = effects_.size();
}

void Survey::scanRegion(ValueId region, uint32_t depth, WriteTracker::Count count) {
  FunctionFacts& facts = functions_[indexOf(current_)];
  facts.height = std::max(facts.height, depth);
  const WriteTracker::Count outerCount = std::exchange(count_, count);
  writes_.enter(region);
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    facts.words += wordsOf(inst);
    if (inst.op == Op::Return || inst.op == Op::ReturnValue) {
      scanReturn(depth);
    } else if (traitsOf(inst.op).construct) {
      const uint32_t outside = edgesOutside_;
      edgesOutside_ += inst.exitCount();
      for ([[maybe_unused]] const ValueId inner : regionsOf(module_, inst)) ++edgesOutside_;
      if (inst.op == Op::Loop) {
        scanLoop(id, depth);
      } else {
        for (const ValueId inner : regionsOf(module_, inst)) scanRegion(inner, depth + 1);
      }
      edgesOutside_ = outside;
    } else {
      scanInstruction(id, inst);
    }
  }
  writes_.leave();
  count_ = outerCount;
}

void Survey::scanLoop(ValueId id, uint32_t depth) {
  const uint32_t ordinal = loops_.push({id, effects_.size(), 0});
  places_[id] = ordinal;
  const uint32_t filledOutside = filled_.size();
  scanRegion(module_[id].firstRegion(), depth + 1, writes_.countOf(id));
  loops_[ordinal].endEffect = effects_.size();
  while (filled_.size() > filledOutside) writes_.noteWhole(variables_[filled_.pop()].written);
}

void Survey::scanReturn(uint32_t depth) {
  FunctionFacts& facts = functions_[indexOf(current_)];
  ++facts.returns;
  facts.returnsEarly |= depth > 0;
  for (const ValueId parameter : module_.functions[current_].parameters) {
    if (places_.get(parameter) == 0) continue;
    VariableUse& use = variables_[places_.get(parameter) - 1];
    use.mayStayUnwritten |= !writes_.isWhole(use.written);
  }
}

VariableUse* Survey::noteUse(ValueId root, StorageClass storage) {
  if (places_[root] == 0) {
    const bool isLocal = !module_[root].has(Flags::ModuleLevel);
    places_[root] = variables_.push({.variable = root,
                                     .loopsBefore = isLocal ? loops_.size() : 0,
                                     .edgesOutside = isLocal ? edgesOutside_ : 0}) +
                    1;
  }
  VariableUse& found = variables_[places_[root] - 1];
  if (storage != StorageClass::Function && std::exchange(found.lastUser, current_) != current_) {
    globalUses_.push({current_, places_[root] - 1});
  }
  return &found;
}

void Survey::scanInstruction(ValueId id, const Inst& inst) {
  FunctionFacts& facts = functions_[indexOf(current_)];
  facts.hasEffects |= inst.has(Flags::Volatile);
  switch (inst.op) {
    case Op::Variable: use(id); return;
    case Op::AccessChain: return scanAccessChain(inst);
    case Op::Store: return scanStore(id, inst);
    case Op::Load:
      facts.readsGlobals |= storageOf(module_, inst.value(0)) != StorageClass::Function;
      if (VariableUse* variable = use(inst.value(0))) {
        variable->isRead = true;
        noteRead(*variable, inst.value(0));
        variable->escapes |= inst.has(Flags::Volatile);
      }
      return;
    case Op::FunctionCall: return scanCall(id, inst);
    case Op::Removed:
    case Op::Exit:
    case Op::Next:
    case Op::Unreachable: return;
    default: break;
  }
  const ir::OpTraits traits = traitsOf(inst.op);
  if (traits.effect == Effect::Pure && inst.op != Op::CopyObject) return;
  if (traits.effect == Effect::Anything) effects_.push(id);
  facts.synchronizes |= synchronizes(inst.op);
  facts.hasEffects |= traits.effect == Effect::Anything || traits.terminator;
  for (const ValueId operand : inst.values()) {
    VariableUse* variable = module_.types.isPointer(module_.typeOf(operand)) ? use(operand) : nullptr;
    if (variable == nullptr) continue;
    variable->escapes = true;
    noteRead(*variable, operand);
  }
}

void Survey::scanCall(ValueId id, const Inst& call) {
  effects_.push(id);
  isAtStart_ = false;
  bool isConstant = true;
  for (const ValueId argument : call.values()) {
    isConstant &= module_.isConstant(argument);
    VariableUse* variable = module_.types.isPointer(module_.typeOf(argument)) ? use(argument) : nullptr;
    if (variable == nullptr) continue;
    if (argument != variable->variable) {
      noteRead(*variable, argument);
    } else if (!writes_.isWhole(variable->written)) {
      variable->isPassedUnwritten = true;
      writes_.noteWhole(variable->written);
    }
  }
  FunctionFacts& callee = functions_[indexOf(call.callee())];
  ++callee.callSites;
  callee.isCallback |= call.has(Flags::Callback);
  callee.constantCallSites += isConstant ? 1 : 0;
}

void Survey::scanAccessChain(const Inst& chain) {
  VariableUse* variable = use(chain.value(0));
  if (variable == nullptr) return;
  TypeId type = pointeeOf(module_, chain.value(0));
  for (const ValueId index : chain.values().subspan(1)) {
    variable->isIndexed |= !module_.isConstant(index) && !isVector(type);
    variable->escapes |= module_.types.isParameterized(type);
    type = indexedType(module_, type, index);
  }
  variable->hasSmallParts |= module_.isStorageOnly(type);
}

void Survey::scanStore(ValueId id, const Inst& store) {
  effects_.push(id);
  VariableUse* variable = use(store.value(0));
  const bool isLocal = variable != nullptr && module_[variable->variable].op == Op::Variable &&
                       !module_[variable->variable].has(Flags::ModuleLevel);
  functions_[indexOf(current_)].hasEffects |= !isLocal;
  if (variable == nullptr) return;
  ++variable->stores;
  variable->escapes |= store.has(Flags::Volatile);
  constexpr uint32_t kFewEdges = 32;
  variable->crossesManyEdges |= edgesOutside_ - variable->edgesOutside > kFewEdges;
  if (store.value(0) == variable->variable) {
    variable->stored = store.value(1);
    writes_.noteWhole(variable->written);
  } else if (writes_.fills(count_, store.value(0))) {
    filled_.push(places_[variable->variable] - 1);
  } else {
    writes_.notePart(variable->written, store.value(0));
  }
  if (isLocal || !isAtStart_) return;
  variable->isWrittenAtStart |= variable->written.depth == 0 && writes_.isWhole(variable->written);
}

void Survey::finishFunction(FunctionId function) {
  FunctionFacts& facts = functions_[indexOf(function)];
  const uint32_t ownHeight = facts.height;
  for (const ValueId id : effects(facts.firstEffect, facts.endEffect)) {
    const Inst& call = module_[id];
    if (call.op != Op::FunctionCall) continue;
    const FunctionFacts& callee = factsOf(call.callee());
    facts.hasEffects |= callee.hasEffects;
    facts.readsGlobals |= callee.readsGlobals;
    facts.synchronizes |= callee.synchronizes;
    if (callee.isInlined) {
      facts.words += callee.words;
      facts.height = std::max(facts.height, ownHeight + 1 + callee.height);
    }
    for (uint32_t i = 0; i < call.valueCount; ++i) {
      const VariableUse* parameter = useOf(module_.functions[call.callee()].parameters[i]);
      if (parameter == nullptr) continue;
      VariableUse& argument = variables_[places_[rootOf(module_, call.value(i))] - 1];
      argument.stores += 2;  // The callee may store more than once.
      argument.isRead = true;
      argument.isPassed = true;
      argument.mayBeReadUnwritten |=
          argument.isPassedUnwritten && (parameter->mayBeReadUnwritten || parameter->mayStayUnwritten);
      argument.isIndexed |= parameter->isIndexed;
      argument.escapes |= parameter->escapes || !callee.isInlined;
    }
  }
  facts.isInlined = function != module_.entry.function && shouldInline(function);
}

bool Survey::shouldInline(FunctionId function) const {
  constexpr uint32_t kMostHeight = 96;
  constexpr uint64_t kMostFoldedWords = 500;
  const FunctionFacts& facts = factsOf(function);
  if (facts.height > kMostHeight || facts.isCallback) return false;
  if (module_.functions[function].mustBeInlined) return true;
  if ((module_.functions[function].flags & Flags::DontInline) != Flags::None) return false;
  const uint64_t parameters = module_.functions[function].parameters.size();
  const uint64_t saved = kFunctionWords + kParameterWords * parameters + facts.callSites * (kCallWords + parameters);
  const bool folds = !facts.hasEffects && !facts.readsGlobals && facts.words <= kMostFoldedWords;
  const uint64_t copies = facts.callSites - (folds ? facts.constantCallSites : 0);
  return facts.words * copies <= facts.words + saved + budgetOf(level_).inlining;
}

void Survey::findUsesOutsideEntry() {
  for (size_t i = order_.size(); i-- > 0;) {
    FunctionFacts& facts = functions_[indexOf(order_[i])];
    facts.runsOnlyInEntry &= facts.isInlined || order_[i] == module_.entry.function;
    if (facts.runsOnlyInEntry) continue;
    for (const ValueId id : effects(facts.firstEffect, facts.endEffect)) {
      if (module_[id].op == Op::FunctionCall) functions_[indexOf(module_[id].callee())].runsOnlyInEntry = false;
    }
  }
  for (const GlobalUse& global : globalUses_) {
    variables_[global.variable].isUsedOutsideEntry |= !factsOf(global.user).runsOnlyInEntry;
  }
}

bool Survey::isTable(const VariableUse& use) const {
  const Inst& variable = module_[use.variable];
  if (variable.op != Op::Variable || use.escapes || use.stores + variable.valueCount > 1) return false;
  if (use.stores + variable.valueCount == 0) return module_.hasZero(pointeeOf(module_, use.variable));
  return module_.isConstant(contentOf(use)) && (use.stores == 0 || !use.mayBeReadUnwritten);
}

bool Survey::isCrowded(const VariableUse& use) const {
  const Inst& variable = module_[use.variable];
  return sparesJoins_ &&
         (use.crossesManyEdges || use.isPassed || variable.op != Op::Variable || variable.has(Flags::ModuleLevel));
}

// In the other stages, outputs are shared between invocations or are read when a vertex is emitted.
bool Survey::isOwnOutput(const VariableUse& use) const {
  const Stage stage = module_.entry.stage;
  const bool ownsOutputs = stage == Stage::Vertex || stage == Stage::TessEvaluation || stage == Stage::Fragment;
  return ownsOutputs && module_[use.variable].valueCount == 0 &&
         !hasDecoration(module_.symbolOf(use.variable).decorations, ir::gl::kFramebufferFetch);
}

bool Survey::mayWriteBack(const VariableUse& use) const {
  const TypeId type = pointeeOf(module_, use.variable);
  const bool gains = use.isRead || (use.stores > 1 && !isMatrix(type));
  return gains && isOwnOutput(use) && factsOf(module_.entry.function).returns == 1 &&
         (isNumeric(type) ? !module_.isStorageOnly(type) : !use.hasSmallParts);
}

Fate Survey::fateOf(const VariableUse& use) {
  const Inst& variable = module_[use.variable];
  if (variable.has(Flags::KeepsInitializer)) return Fate::Memory;
  const bool splits = !use.escapes && !use.isIndexed && !use.isUsedOutsideEntry && !isCrowded(use) &&
                      leaves.of(pointeeOf(module_, use.variable)) <= LeafCounts::kMost;
  if (storageOf(module_, use.variable) == StorageClass::Output) {
    return splits && mayWriteBack(use) ? Fate::WriteBack : Fate::Memory;
  }
  if (splits) return variable.op == Op::Variable ? Fate::Split : Fate::WriteBack;
  return isTable(use) ? Fate::Table : Fate::Memory;
}

bool Survey::promisesWork() {
  const auto isInlined = [this](FunctionId function) { return factsOf(function).isInlined; };
  const auto disappears = [this](const VariableUse& use) {
    const Fate fate = fateOf(use);
    return fate == Fate::Split || fate == Fate::Table;
  };
  return std::ranges::any_of(order_, isInlined) || std::ranges::any_of(variables_, disappears);
}

}  // namespace burnish::opt
