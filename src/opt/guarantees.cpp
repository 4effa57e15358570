#include "opt/guarantees.h"

#include <algorithm>

#include "support/text_buffer.h"

namespace burnish::opt {
namespace {

// The only arm of an If that goes on is run by just the invocations that run what follows.
bool divides(const Module& module, ValueId region, ValueId owner) {
  const Inst& construct = module[owner];
  if (construct.op != Op::If || construct.exitCount() != 1) return construct.op != Op::Block;
  return !module[terminatorOf(module, region)].exitsTo(owner);
}

// A call may hold a convergent operation.
bool keepsItsPlace(Op op) {
  return traitsOf(op).convergent || op == Op::FunctionCall;
}

bool mustRun(Op op, Flags flags) {
  return traitsOf(op).effect == Effect::Anything || ((flags & Flags::Volatile) != Flags::None && !isReusable(op));
}

bool isHarmless(const Module& module, const Inst& inst) {
  if (inst.op == Op::Load)
    return inst.has(Flags::FixedValue) && storageOf(module, inst.value(0)) != StorageClass::Uniform;
  const Effect effect = traitsOf(inst.op).effect;
  return effect == Effect::Pure || (effect == Effect::Special && inst.op != Op::Store);
}

}  // namespace

Guarantees::Guarantees(const Module& module)
    : module_(module), readBlocks_(arena_), origins_(arena_), firstUnnoted_(module.bound()) {
  before_ = arena_.filled<Record>(module.bound());
  for (const ir::Function& function : module.functions) {
    if (function.body != ValueId::None) recordRegion(function.body, ValueId::None, ValueId::None);
  }
}

// ---- Before the pass

// Returns the least depth at which the instruction may run.
uint32_t Guarantees::noteRead(const Inst& inst, uint32_t depth) {
  if (inst.op != Op::Load || storageOf(module_, inst.value(0)) != StorageClass::Uniform) return depth;
  const ValueId root = rootOf(module_, inst.value(0));
  if (!module_[root].has(Flags::ModuleLevel) || !isStruct(module_.types, pointeeOf(module_, root))) return depth;
  if (recordOf(root).depth == 0) {
    recordOf(root).depth = depth;
    readBlocks_.push(root);
  }
  return recordOf(root).depth;
}

// Returns whether it holds a call.
bool Guarantees::recordRegion(ValueId region, ValueId owner, ValueId home) {
  const uint32_t depth = recordOf(home).depth + (divides(module_, region, owner) ? 1 : 0);
  if (depth != recordOf(home).depth) home = region;
  recordOf(region) = {.op = Op::Region, .home = home, .owner = owner, .depth = depth};
  const uint32_t readOutside = readBlocks_.size();
  bool holdsCall = false;
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    recordOf(id) = {.op = inst.op, .flags = inst.flags, .home = home, .position = ++position_};
    recordOf(id).depth = isHarmless(module_, inst) ? 0 : noteRead(inst, depth);
    holdsCall |= inst.op == Op::FunctionCall;
    if (inst.op == Op::Loop) {
      for (const ValueId first : instructionsOf(module_, inst.firstRegion())) {
        if (mayLeave(module_[first])) break;
        noteRead(module_[first], depth);
      }
    }
    if (!traitsOf(inst.op).construct) continue;
    for (const ValueId inner : regionsOf(module_, inst)) holdsCall |= recordRegion(inner, id, home);
  }
  while (readBlocks_.size() > readOutside) recordOf(readBlocks_.pop()).depth = 0;
  recordOf(region).holdsCall = holdsCall;
  return holdsCall;
}

// ---- During a pass that copies

ValueId Guarantees::originOf(ValueId id) const {
  if (indexOf(id) < before_.size()) return id;
  return indexOf(id) < origins_.size() ? origins_[id] : ValueId::None;
}

void Guarantees::noteCopy(ValueId original, ValueId copy) {
  isCopying_ = true;
  origins_.resize(module_.bound());
  origins_[copy] = original;
}

void Guarantees::noteResult(ValueId original, ValueId result) {
  const bool isOtherResource = namesResource(module_, result) && module_[result].op != module_[original].op;
  demand(isOtherResource || !lacksNonUniform(module_, result, module_[original].flags), original, "lost NonUniform");
}

void Guarantees::noteOperation(ValueId original, ValueId result, Values operands) {
  const Inst& old = module_[original];
  const Inst& now = module_[result];
  const bool isNew = indexOf(result) >= std::exchange(firstUnnoted_, module_.bound());
  if (old.op == Op::Variable) return;
  noteResult(original, result);
  if (mustRun(old.op, old.flags) || traitsOf(old.op).effect == Effect::Observes) {
    demand(isNew && now.op == old.op, original, "was removed or reused");
    demand(now.has(Flags::Volatile) || !old.has(Flags::Volatile), original, "lost Volatile");
  }
  if (isNew && now.op == old.op) noteCopy(original, result);

  const bool isTwin = now.op == old.op && std::ranges::is_permutation(now.values(), operands);
  const bool computes = traitsOf(now.op).contractible || traitsOf(now.op).texture || isExtended(now.op);
  if (!isReusable(old.op) || !computes || !(isNew || isTwin)) return;
  demand((old.flags & ~now.flags & kExact) == Flags::None, original, "lost Precise or Invariant");
  demand(old.has(Flags::Relaxed) || !now.has(Flags::Relaxed), original, "became Relaxed");
}

// ---- After the pass

void Guarantees::checkPlace(ValueId original, ValueId home) {
  ValueId wanted = recordOf(original).home;
  while (wanted != home && recordOf(recordOf(wanted).owner).isResolved) wanted = recordOf(recordOf(wanted).owner).home;
  const bool isKnown = indexOf(home) < before_.size();
  const bool isInlined = isCopying_ && isKnown && recordOf(wanted).owner == ValueId::None && recordOf(home).holdsCall;
  demand(wanted == home || isInlined, original, "is run by other invocations: it changed its region");
}

// For an instruction that the pass has not copied.
void Guarantees::checkKept(ValueId id, ValueId home) {
  Record& old = recordOf(id);
  const Inst& now = module_[id];
  if (now.op == old.op) {
    old.isMet = true;
    demand((old.flags & ~now.flags & Flags::Volatile) == Flags::None, id, "lost Volatile");
    demand((old.flags & ~now.flags & kExact) == Flags::None, id, "lost Precise or Invariant");
    demand((now.flags & ~old.flags & Flags::Relaxed) == Flags::None, id, "became Relaxed");
    demand(indexOf(home) >= before_.size() || recordOf(home).depth >= old.depth, id,
           "runs on a path that did not run it");
  }
  if (now.type != TypeId::Void) {
    demand(!lacksNonUniform(module_, isAlias(now) ? now.value(0) : id, old.flags), id, "lost NonUniform");
  }
  const bool isOrdered = keepsItsPlace(now.op) || (traitsOf(now.op).construct && now.op != Op::Block);
  if (isOrdered && home == old.home) {
    demand(std::exchange(recordOf(home).latest, old.position) < old.position, id,
           "changed places with a branch or a convergent operation");
  }
}

// Returns whether it holds something that keeps its place. `home` is an id from before the pass, if there is one.
bool Guarantees::checkRegion(ValueId region, ValueId owner, ValueId home) {
  const ValueId origin = originOf(region);
  if (origin != ValueId::None ? recordOf(origin).home == origin : divides(module_, region, owner)) {
    home = origin != ValueId::None ? origin : region;
  }
  bool holdsAny = false;
  for (const ValueId id : instructionsOf(module_, region)) {
    const Inst& inst = module_[id];
    const ValueId original = originOf(id);
    const bool isKnown = recordOf(original).position != 0;
    if (isKnown && original == id) checkKept(id, home);
    bool holds = keepsItsPlace(inst.op);
    if (traitsOf(inst.op).construct) {
      for (const ValueId inner : regionsOf(module_, inst)) holds |= checkRegion(inner, id, home);
    }
    if (holds && isKnown) checkPlace(original, home);
    holdsAny |= holds;
  }
  return holdsAny;
}

void Guarantees::check(std::string_view pass) {
  for (const ir::Function& function : module_.functions) {
    if (function.body != ValueId::None) checkRegion(function.body, ValueId::None, ValueId::None);
  }
  for (uint32_t i = 0; i < before_.size() && !isCopying_; ++i) {
    const Record& old = before_[i];
    demand(old.isMet || !mustRun(old.op, old.flags), static_cast<ValueId>(i), "was removed");
  }
  if (fault_.what == nullptr) return;
  TextBuffer message(module_.arena);
  const Op op = recordOf(fault_.original).position != 0 ? recordOf(fault_.original).op : module_[fault_.original].op;
  message << "the pass '" << pass << "' broke a guarantee: " << nameOf(op) << " (id " << indexOf(fault_.original)
          << ") " << fault_.what;
  throw InternalError{message.text().data()};
}

}  // namespace burnish::opt
