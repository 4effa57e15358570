// Each block is read once, in the order in which control reaches it. An open construct awaits the block after it, and a
// branch to an awaited block is an Exit. Within one construct, with nested ones skipped, the blocks form a chain: every
// branch has at most one target that is not awaited. Only a construct's header starts several chains.
#include "ir/cursor.h"
#include "spirv/read/function_reader.h"
#include "support/limits.h"

namespace burnish::spirv {

namespace {

Literals controlOf(const Instruction* merge) {
  if (merge == nullptr) return {};
  const std::span<const uint32_t> control = merge->from(merge->op == Op::LoopMerge ? 3 : 2);
  return control[0] == 0 ? control.first(0) : control;
}

}  // namespace

// ---- Constructs

void FunctionReader::await(Construct& construct, Block* after) {
  construct.after = after;
  construct.outer = innermost_;
  if (after != nullptr) construct.awaitedBefore = std::exchange(after->awaitedBy, &construct);
}

void FunctionReader::open(Construct& construct, Op op, Block* after, Values selector, Literals control) {
  if (++depth_ > limits::kControlFlowNesting + 1) binary_.unsupported(*branch_, "is nested too deeply");
  if (control.size() > ir::kMostControlWords) control = {};
  literals_.clear();
  literals_.push(0);
  literals_.append(control);
  construct.prefix = {last_, visible_.size()};
  construct.id = append(op, TypeId::Void, selector, literals_.span());
  construct.lastRegion = construct.id;
  await(construct, after);
  innermost_ = &construct;
}

void FunctionReader::startRegion(Construct& construct, Values cases, Flags flags) {
  hideFrom(construct.prefix.visible);
  construct.lastRegion = last_ = addRegion(module_, construct.lastRegion, ValueId::None, cases, flags);
}

void FunctionReader::exit(Construct& construct, const ValueId* values) {
  const uint32_t edge = module_[construct.id].literals()[0]++;
  module_[append(Op::Exit, TypeId::Void, {}, {edge})].setTarget(construct.id);
  construct.lastEdge = module_.arena.make<Edge>(values, construct.lastEdge);
  construct.isLeftFromInside |= innermost_ != &construct;
}

// Ends the current region.
void FunctionReader::leave(const Arrival& arrival) {
  if (arrival.block == nullptr) return;
  Construct& construct = *arrival.block->awaitedBy;
  if (construct.after != arrival.block) binary_.damaged(*branch_, "repeats a loop from inside a nested construct");
  if (construct.id == ValueId::None) {
    // The Block of `upTo` is needed after all. It starts just before the construct that holds this exit.
    const Construct* first = innermost_;
    while (first->outer != construct.outer) first = first->outer;
    construct.prefix = first->prefix;
    construct.id = module_.add(Op::Block, TypeId::Void, {}, {0});
  }
  exit(construct, arrival.values.data());
}

FunctionReader::Arrival FunctionReader::close(Construct& construct) {
  --depth_;
  innermost_ = construct.outer;
  if (construct.after != nullptr) construct.after->awaitedBy = construct.awaitedBefore;
  if (construct.isLeftFromInside && module_[construct.id].op == Op::If) wrapInBlock(construct.id);
  return join(construct);
}

// Goes on after a construct, where its exits meet.
FunctionReader::Arrival FunctionReader::join(const Construct& construct) {
  hideFrom(construct.prefix.visible);
  last_ = construct.id;
  const uint32_t edges = module_[construct.id].exitCount();
  if (edges == 0) append(Op::Unreachable, TypeId::Void);
  if (edges == 0 || construct.after == nullptr) return {};
  const uint32_t phiCount = construct.after->phiCount;
  auto* phis = module_.arena.allocate<ValueId>(phiCount);
  for (uint32_t i = 0; i < phiCount; ++i) {
    values_.clear();
    ValueId* incoming = values_.extend(edges) + edges;
    for (const Edge* edge = construct.lastEdge; edge != nullptr; edge = edge->previous) *--incoming = edge->values[i];
    phis[i] = appendPhi(*construct.after, i, values_.span());
  }
  return {construct.after, {phis, phiCount}};
}

// Only its own regions may leave an If, so a Block around it takes over its id, and with that its exits.
void FunctionReader::wrapInBlock(ValueId construct) {
  Inst& outer = module_[construct];
  const ValueId arms = outer.firstRegion();
  ir::Cursor inside = ir::Cursor(module_, construct).inNewRegion(construct);
  Inst& inner = module_[inside.add(Op::If, TypeId::Void, outer.values(), outer.literals())];
  inner.literals()[0] = 0;
  inner.setFollowingRegion(arms);
  inside.loc = SourceLoc::None;
  inside.add(Op::Unreachable, TypeId::Void);
  turnInto(module_, outer, Op::Block, {}, {outer.exitCount()});
}

// Reads on in the current region, up to a continue target or the next case. If nested constructs branch there too,
// a Block goes around them.
template <typename Read>
FunctionReader::Arrival FunctionReader::upTo(Block& block, const Read& read) {
  Construct construct;
  await(construct, &block);
  const Arrival end = read();
  if (construct.id != ValueId::None) leave(end);
  block.awaitedBy = construct.awaitedBefore;
  if (construct.id == ValueId::None) return end;
  ir::Cursor(module_, construct.prefix.last).wrapRest(construct.id);
  return join(construct);
}

// ---- Chains

// Reads until control ends, or reaches an awaited block.
FunctionReader::Arrival FunctionReader::follow(Arrival arrival) {
  while (arrival.block != nullptr && arrival.block->awaitedBy == nullptr) {
    Block& block = *arrival.block;
    if (std::exchange(block.isRead, true)) {
      binary_.damaged(*branch_, "reaches %{} by control flow that is not structured", (*block.label)[1]);
    }
    if (block.merge != nullptr && block.merge->op == Op::LoopMerge) {
      arrival = readLoop(arrival);
    } else {
      bindPhis(arrival);
      arrival = readBlock(block);
    }
  }
  return arrival;
}

FunctionReader::Arrival FunctionReader::readBlock(Block& block) {
  loc_ = SourceLoc::None;
  for (const Instruction* inst = block.label + 1; inst != block.terminator; ++inst) readInstruction(*inst);
  const Instruction& branch = *block.terminator;
  branch_ = &branch;
  switch (branch.op) {
    case Op::Branch: return arrive(block, blockOf(branch[1], branch));
    case Op::BranchConditional: return readConditional(block);
    case Op::Switch: return readSwitch(block);
    default: readInstruction(branch); return {};
  }
}

// Null at the chain's end. A search passes each block once, so that all searches together take linear time.
FunctionReader::Block* FunctionReader::nextOnChain(const Block& block, const Block* merge, uint32_t walk,
                                                   Block** fallsInto) {
  const Instruction& inst = block.merge != nullptr ? *block.merge : *block.terminator;
  std::span<const uint32_t> targets;
  if (block.merge != nullptr || inst.op == Op::Branch) targets = inst.from(1).first(1);
  if (inst.op == Op::BranchConditional) targets = inst.from(2).first(2);
  Block* next = nullptr;
  for (const uint32_t id : targets) {
    Block& target = blockOf(id, inst);
    if (&target == merge || target.awaitedBy != nullptr) continue;
    if (fallsInto != nullptr && target.caseOf == walk) {
      *fallsInto = &target;
    } else {
      next = &target;
    }
  }
  return next;
}

// ---- If

// The block at which both arms meet before the merge block, if they do.
FunctionReader::Block* FunctionReader::findJoin(const Arrival (&arms)[2], const Block* merge) {
  const auto isExit = [merge](const Arrival& arm) { return arm.block == merge || arm.block->awaitedBy != nullptr; };
  if (isExit(arms[0]) || isExit(arms[1])) return nullptr;
  const uint32_t firstWalk = walks_ + 1;
  for (const Arrival& arm : arms) {
    const uint32_t walk = ++walks_;
    Block* block = arm.block;
    for (; block != nullptr && block->walk == 0; block = nextOnChain(*block, merge, walk)) block->walk = walk;
    if (block != nullptr && block->walk == firstWalk && walk != firstWalk) return block;
  }
  return nullptr;
}

FunctionReader::Arrival FunctionReader::readConditional(Block& block) {
  const Instruction& branch = *block.terminator;
  const ValueId condition = valueOf(branch[1], branch);
  if (module_.typeOf(condition) != TypeId::Bool) binary_.damaged(branch, "needs a boolean condition");
  const Arrival arms[] = {arrive(block, blockOf(branch[2], branch)), arrive(block, blockOf(branch[3], branch))};
  const Instruction* selection =
      block.merge != nullptr && block.merge->op == Op::SelectionMerge ? block.merge : nullptr;
  if (selection == nullptr) {
    if (arms[0].block == arms[1].block) return arms[0];
    if (arms[0].block->awaitedBy != nullptr || arms[1].block->awaitedBy != nullptr) {
      return readConditionalExit(condition, arms);
    }
  }
  // A loop's header needs no merge block of its own to fork.
  Block* merge = selection != nullptr ? &blockOf((*selection)[1], *selection) : nullptr;
  Block* early = findJoin(arms, merge);
  if (early == nullptr || merge == nullptr) {
    return readIf(condition, arms, early != nullptr ? early : merge, controlOf(selection));
  }
  Construct around;
  open(around, Op::Block, merge);
  startRegion(around);
  leave(follow(readIf(condition, arms, early, controlOf(selection))));
  return close(around);
}

FunctionReader::Arrival FunctionReader::readIf(ValueId condition, const Arrival (&arms)[2], Block* after,
                                               Literals control) {
  Construct construct;
  open(construct, Op::If, after, {condition}, control);
  for (const Arrival& arm : arms) {
    startRegion(construct);
    leave(follow(arm));
  }
  return close(construct);
}

// One target leaves a construct. The other comes after the If, where it needs no exit if it ends the current region.
FunctionReader::Arrival FunctionReader::readConditionalExit(ValueId condition, const Arrival (&arms)[2]) {
  enum class Reach : uint8_t { LeavesSeveral, LeavesInnermost, EndsRegion, GoesOn };
  const auto reachOf = [this](const Arrival& arm) {
    const Construct* awaiting = arm.block->awaitedBy;
    if (awaiting == nullptr) return Reach::GoesOn;
    if (awaiting->after != arm.block || awaiting->outer == innermost_) return Reach::EndsRegion;
    return awaiting == innermost_ ? Reach::LeavesInnermost : Reach::LeavesSeveral;
  };
  const Arrival& goesOn = arms[reachOf(arms[0]) >= reachOf(arms[1]) ? 0 : 1];
  Construct construct;
  open(construct, Op::If, nullptr, {condition});
  for (const Arrival& arm : arms) {
    startRegion(construct);
    if (&arm == &goesOn) {
      exit(construct, nullptr);
    } else {
      leave(arm);
    }
  }
  construct.isLeftFromInside = false;
  close(construct);
  return goesOn;
}

// ---- Loop

FunctionReader::Arrival FunctionReader::readLoop(const Arrival& entry) {
  Block& header = *entry.block;
  Block& merge = blockOf((*header.merge)[1], *header.merge);
  Block& continueTarget = blockOf((*header.merge)[2], *header.merge);
  if (&merge == &header || &merge == &continueTarget) binary_.damaged(*header.merge, "has an impossible merge block");
  Construct loop;
  open(loop, Op::Loop, &merge, {}, controlOf(header.merge));
  startRegion(loop);
  const std::span<ValueId> phis = module_.arena.copy(entry.values);
  for (uint32_t i = 0; i < phis.size(); ++i) phis[i] = appendPhi(header, i, {phis[i], phis[i]});
  bindPhis({&header, phis});

  header.awaitedBy = &loop;
  const auto readBody = [&] { return follow(readBlock(header)); };
  const Arrival end = &continueTarget == &header ? readBody() : follow(upTo(continueTarget, readBody));
  if (end.block == &header) {
    for (uint32_t i = 0; i < phis.size(); ++i) module_[phis[i]].values()[1] = end.values[i];
    append(Op::Next, TypeId::Void);
  } else {
    leave(end);
  }
  header.awaitedBy = nullptr;
  return close(loop);
}

// ---- Switch

// One for each block that is a target, in the order of the operands, but with the default's last.
std::span<FunctionReader::Case> FunctionReader::findCases(Block& header, TypeId selector) {
  const Instruction& inst = *header.terminator;
  const uint32_t step = bitsOf(scalarOf(selector)) > 32 ? 3 : 2;
  const uint32_t walk = ++walks_;
  auto* cases = module_.arena.allocate<Case>((inst.count - 3) / step + 1);
  uint32_t count = 0;
  const auto caseOf = [&](uint32_t id) -> Case& {
    Block& block = blockOf(id, inst);
    if (std::exchange(block.caseOf, walk) != walk) {
      block.caseNumber = count++;
      new (cases + block.caseNumber) Case{arrive(header, block), List<ValueId>(module_.arena)};
    }
    return cases[block.caseNumber];
  };
  for (uint32_t at = 3; at < inst.count; at += step) {
    const ValueId label = module_.constant(selector, inst[at] | (step == 3 ? uint64_t{inst[at + 1]} << 32 : 0));
    if (std::exchange(lastCaseWalk_[label], walk) == walk) binary_.damaged(inst, "has a case twice");
    if (inst[at + step - 1] != inst[2]) caseOf(inst[at + step - 1]).labels.push(label);
  }
  caseOf(inst[2]);
  return {cases, count};
}

void FunctionReader::findFallthrough(const Block& header, std::span<Case> cases) {
  const Block& merge = blockOf((*header.merge)[1], *header.merge);
  const uint32_t walk = walks_;
  for (Case& arm : cases) {
    Block* next = nullptr;
    Block* block = arm.arrival.block;
    if (block == &merge || block->awaitedBy != nullptr) continue;
    for (; block != nullptr && block->walk == 0; block = nextOnChain(*block, &merge, walk, &next)) block->walk = walk;
    if (next == nullptr) continue;
    arm.fallsInto = &cases[next->caseNumber];
    if (std::exchange(arm.fallsInto->isFallenInto, true)) {
      binary_.damaged(*header.terminator, "has two cases that fall into one");
    }
  }
}

// Returns the arrival at the next case, if this one falls into it.
FunctionReader::Arrival FunctionReader::readCase(Construct& construct, const Case& arm, const Arrival& fallen,
                                                 bool isDefault) {
  startRegion(construct, arm.labels.span(), isDefault ? Flags::Default : Flags::None);
  Arrival entry = arm.arrival;
  if (fallen.block != nullptr) {
    const std::span<ValueId> phis = module_.arena.copy(entry.values);
    for (uint32_t i = 0; i < phis.size(); ++i) phis[i] = appendPhi(*entry.block, i, {phis[i], fallen.values[i]});
    entry.values = phis;
  }
  Block* next = arm.fallsInto != nullptr ? arm.fallsInto->arrival.block : nullptr;
  const Arrival end = next != nullptr ? upTo(*next, [&] { return follow(entry); }) : follow(entry);
  if (next == nullptr || end.block != next) {
    leave(end);
    return {};
  }
  append(Op::Next, TypeId::Void);
  return end;
}

FunctionReader::Arrival FunctionReader::readSwitch(Block& block) {
  const Instruction& inst = *block.terminator;
  if (block.merge == nullptr || block.merge->op != Op::SelectionMerge) binary_.damaged(inst, "has no OpSelectionMerge");
  const ValueId selector = valueOf(inst[1], inst);
  const TypeId type = module_.typeOf(selector);
  if (!isScalar(type) || !isInteger(scalarOf(type))) binary_.damaged(inst, "needs an integer selector");
  const std::span<Case> cases = findCases(block, type);
  findFallthrough(block, cases);

  Construct construct;
  open(construct, Op::Switch, &blockOf((*block.merge)[1], *block.merge), {selector}, controlOf(block.merge));
  size_t done = 0;
  for (const Case& first : cases) {
    Arrival fallen;
    for (const Case* arm = first.isFallenInto ? nullptr : &first; arm != nullptr; arm = arm->fallsInto, ++done) {
      fallen = readCase(construct, *arm, fallen, arm == &cases.back());
    }
  }
  if (done != cases.size()) binary_.damaged(inst, "has cases that fall into each other");
  return close(construct);
}

}  // namespace burnish::spirv
