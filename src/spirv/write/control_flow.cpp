// The blocks of each construct. They rely on legalizeExits: every Exit is one that SPIR-V allows.
#include <algorithm>

#include "ir/effects.h"
#include "ir/walk.h"
#include "spirv/write/debug_lines.h"
#include "spirv/write/debug_writer.h"
#include "spirv/write/function_writer.h"

namespace burnish::spirv {

void FunctionWriter::label(Id id, bool isMerge) {
  body_.write(Op::Label, {id});
  block_ = id;
  blockIsMerge_ = isMerge;
  combinations_.clear();
  if (lines_ != nullptr) lines_->forget();
  if (debug_ != nullptr) debug_->forget();
}

// A loop's header block takes in the straight code at the start of its body, so OpLoopMerge waits for the first branch.
void FunctionWriter::writeLoopMerge() {
  if (loop_ == nullptr || loop_->continueTargetAt != 0) return;
  const std::span<const uint32_t> control = module_[loop_->target.construct].control();
  const uint32_t start = body_.begin({loop_->target.merge, 0});
  loop_->continueTargetAt = start + 2;
  if (control.empty()) body_.add(spv::LoopControl::None);
  body_.add(control);
  body_.end(Op::LoopMerge, start);
}

void FunctionWriter::branch(Id to) {
  writeLoopMerge();
  body_.write(Op::Branch, {to});
}

void FunctionWriter::closeLoopHeader() {
  if (loop_ == nullptr || loop_->continueTargetAt != 0) return;
  const Id body = declarations_.newId();
  branch(body);
  label(body);
}

// Before the back edge. Without a `continue`, the loop's last block is its continue target.
void FunctionWriter::startContinueBlock() {
  loop_->repeats = true;
  if (loop_->continueTarget != 0) return;
  if (blockIsMerge_) {
    const Id last = declarations_.newId();
    branch(last);
    label(last);
  }
  loop_->continueTarget = block_;
}

void FunctionWriter::writeSelectionMerge(const Target& target) {
  const std::span<const uint32_t> control = module_[target.construct].control();
  const bool hasHint = !control.empty() && module_[target.construct].op != Op::Block;
  body_.write(Op::SelectionMerge, {target.merge, hasHint ? control[0] : uint32_t{spv::SelectionControl::None}});
}

FunctionWriter::Target FunctionWriter::enter(ValueId construct) {
  return {construct, declarations_.newId(), module_.arena.filled<Id>(module_[construct].exitCount()), innermost_};
}

ValueId FunctionWriter::leave(const Target& target) {
  innermost_ = target.outer;
  label(target.merge, true);
  return writePhis(module_[target.construct].next, target.sources);
}

// Notes that the current block leaves by this Exit, and returns where it goes.
Id FunctionWriter::takeExit(const Inst& exit) {
  Target* target = innermost_;
  while (target->construct != exit.target()) target = target->outer;
  target->sources[exit.edge()] = block_;
  return target->merge;
}

const Inst* FunctionWriter::onlyExitOf(ValueId region) const {
  const Inst& first = module_[module_[region].next];
  return first.op == Op::Exit ? &first : nullptr;
}

ValueId FunctionWriter::writePhis(ValueId first, std::span<const Id> sources) {
  ValueId value = first;
  for (; module_[value].op == Op::Phi; value = module_[value].next) {
    const Inst& phi = module_[value];
    const std::span<const ValueId> incoming = phi.values();
    // What arrives by every edge dominates this block, so SPIR-V needs no instruction for it.
    if (std::ranges::all_of(incoming, [&](ValueId other) { return other == incoming[0]; })) {
      declarations_.bind(value, declarations_.valueId(incoming[0]));
      continue;
    }
    const Id id = declarations_.newId();
    const uint32_t start = body_.begin({declarations_.typeId(phi.type), id});
    for (uint32_t edge = 0; edge < incoming.size(); ++edge) {
      body_.add({declarations_.valueId(incoming[edge]), sources[edge]});
    }
    body_.end(Op::Phi, start);
    declarations_.bind(value, id);
    declarations_.decorateByFlags(id, Op::Phi, phi.flags);
    declarations_.rules.noteArithmetic(phi.type);
  }
  return value;
}

void FunctionWriter::writeRegion(ValueId first, Id next) {
  for (ValueId value = first; value != ValueId::None;) {
    const Inst& inst = module_[value];
    switch (inst.op) {
      case Op::If: value = writeIf(value); break;
      case Op::Switch: value = writeSwitch(value); break;
      case Op::Loop: value = writeLoop(value); break;
      case Op::Block: value = writeBlock(value); break;
      case Op::Exit: markScope(value); return branch(takeExit(inst));
      case Op::Next:
        markScope(value);
        if (next != 0) return branch(next);
        startContinueBlock();
        return branch(loop_->header);
      default:
        if (ir::traitsOf(inst.op).terminator) closeLoopHeader();
        writeInstruction(value);
        value = inst.next;
    }
  }
}

ValueId FunctionWriter::writeIf(ValueId construct) {
  const Inst& inst = module_[construct];
  const ValueId regions[] = {inst.firstRegion(), module_[inst.firstRegion()].nextRegion()};
  const Inst* exits[] = {onlyExitOf(regions[0]), onlyExitOf(regions[1])};
  markLine(construct);
  Target target = enter(construct);
  innermost_ = &target;
  if (exits[0] != nullptr && exits[1] != nullptr) {
    if (inst.exitCount() == 1) return writeConditionalExit(target, *exits[0], *exits[1]);
    exits[0] = nullptr;  // Two edges to one block must come from two blocks.
  }
  closeLoopHeader();
  markScope(construct);
  Id labels[2];
  for (size_t i = 0; i < 2; ++i) labels[i] = exits[i] != nullptr ? takeExit(*exits[i]) : declarations_.newId();
  writeSelectionMerge(target);
  body_.write(Op::BranchConditional, {operandId(inst.value(0)), labels[0], labels[1]});
  for (size_t i = 0; i < 2; ++i) {
    if (exits[i] != nullptr) continue;
    label(labels[i]);
    writeRegion(module_[regions[i]].next);
  }
  return leave(target);
}

// `if (c) break;` and its like need no selection construct, and can be a loop's first or last branch.
ValueId FunctionWriter::writeConditionalExit(Target& target, const Inst& onTrue, const Inst& onFalse) {
  const Inst& inst = module_[target.construct];
  const ValueId after = writePhis(inst.next, target.sources);
  const bool endsLoop = module_[after].op == Op::Next && loop_ != nullptr && target.outer == &loop_->target;
  if (endsLoop) {
    startContinueBlock();
    target.merge = loop_->header;
  }
  writeLoopMerge();
  body_.write(Op::BranchConditional, {operandId(inst.value(0)), takeExit(onTrue), takeExit(onFalse)});
  innermost_ = target.outer;
  if (endsLoop) return ValueId::None;
  label(target.merge);
  return after;
}

void FunctionWriter::writeCases(const Inst& construct, std::span<const Id> labels) {
  const uint32_t start = body_.begin({operandId(construct.value(0)), 0});
  const bool isWide = bitsOf(scalarOf(module_.typeOf(construct.value(0)))) == 64;
  uint32_t arm = 0;
  for (const ValueId region : ir::regionsOf(module_, construct)) {
    const Id to = labels[arm++];
    if (module_[region].has(Flags::Default)) {
      body_[start + 2] = to;
      continue;
    }
    for (const ValueId value : module_[region].values()) {
      body_.add(static_cast<uint32_t>(module_.integerOf(value)));
      if (isWide) body_.add(module_[value].literal(1));
      body_.add(to);
    }
  }
  body_.end(Op::Switch, start);
}

ValueId FunctionWriter::writeSwitch(ValueId construct) {
  const Inst& inst = module_[construct];
  closeLoopHeader();
  markLine(construct);
  Target target = enter(construct);
  innermost_ = &target;
  const Id header = block_;

  List<Id> labels(module_.arena);
  bool isFallenInto = false;
  bool headerMayExit = true;
  for (const ValueId region : ir::regionsOf(module_, inst)) {
    const Inst* exit = onlyExitOf(region);
    const bool isEmpty = exit != nullptr && exit->target() == construct && !isFallenInto && headerMayExit;
    labels.push(isEmpty ? takeExit(*exit) : declarations_.newId());
    if (isEmpty && hasPhis(module_, inst)) headerMayExit = false;
    isFallenInto = module_[ir::terminatorOf(module_, region)].op == Op::Next;
  }
  writeSelectionMerge(target);
  writeCases(inst, labels.span());

  uint32_t arm = 0;
  for (const ValueId region : ir::regionsOf(module_, inst)) {
    const Id sources[] = {header, block_};
    const Id own = labels[arm++];
    if (own == target.merge) continue;
    label(own);
    writeRegion(writePhis(module_[region].next, sources), arm < labels.size() ? labels[arm] : 0);
  }
  return leave(target);
}

ValueId FunctionWriter::writeBlock(ValueId construct) {
  const Inst& inst = module_[construct];
  Target target = enter(construct);
  if (inst.has(Flags::ContinueTarget)) {
    loop_->continueTarget = target.merge;
  } else {
    // A switch with only a default can be left early, and unlike a loop it does not capture break or continue.
    closeLoopHeader();
    const Id body = declarations_.newId();
    writeSelectionMerge(target);
    body_.write(Op::Switch, {declarations_.valueId(module_.intConstant(0)), body});
    label(body);
  }
  innermost_ = &target;
  writeRegion(module_[inst.firstRegion()].next);
  return leave(target);
}

ValueId FunctionWriter::writeLoop(ValueId construct) {
  const Inst& inst = module_[construct];
  closeLoopHeader();
  markLine(construct);
  Target target = enter(construct);
  innermost_ = &target;
  OpenLoop loop{.target = target, .header = declarations_.newId()};
  const Id entry = block_;
  branch(loop.header);
  label(loop.header);
  OpenLoop* outer = std::exchange(loop_, &loop);

  constexpr uint32_t kPhiWords = 7;
  const ValueId firstPhi = module_[inst.firstRegion()].next;
  uint32_t phiEnd = body_.size();
  ValueId body = firstPhi;
  for (; module_[body].op == Op::Phi; body = module_[body].next) {
    const Inst& phi = module_[body];
    const Id id = declarations_.newId();
    body_.write(Op::Phi, {declarations_.typeId(phi.type), id, declarations_.valueId(phi.value(0)), entry, 0, 0});
    declarations_.bind(body, id);
    declarations_.decorateByFlags(id, Op::Phi, phi.flags);
    declarations_.rules.noteArithmetic(phi.type);
  }
  writeRegion(body);
  if (!loop.repeats) {
    loop.continueTarget = declarations_.newId();
    label(loop.continueTarget);
    branch(loop.header);
  }
  body_[loop.continueTargetAt] = loop.continueTarget;
  for (ValueId phi = firstPhi; phi != body; phi = module_[phi].next) {
    phiEnd += kPhiWords;
    body_[phiEnd - 2] = declarations_.valueId(loop.repeats ? module_[phi].value(1) : phi);
    body_[phiEnd - 1] = block_;
  }
  loop_ = outer;
  return leave(target);
}

}  // namespace burnish::spirv
