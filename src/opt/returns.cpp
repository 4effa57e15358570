// Each Return becomes an exit from a Block around the body. Then, where one arm returns, the code after the If moves
// into the other arm, so that most functions need no early exit at all.
#include <optional>

#include "ir/retarget.h"
#include "opt/passes.h"
#include "opt/survey.h"

namespace burnish::opt {
namespace {

// Moving a tail nests it one level deeper.
constexpr uint32_t kMostNestedTails = 48;

class ReturnUnifier {
 public:
  ReturnUnifier(Module& module, const Survey& survey, ir::Function& function)
      : module_(module), survey_(survey), function_(function) {}

  void run() {
    const ValueId oldBody = function_.body;
    function_.body = module_.add(Op::Region, TypeId::Void);
    ir::Cursor outer(module_, function_.body);
    if (function_.returnType != TypeId::Void) {
      result_ =
          outer.variable(function_.returnType, (function_.flags & (Flags::Relaxed | Flags::Low)) | Flags::Written);
    }
    block_ = outer.add(Op::Block, TypeId::Void, {}, {0});
    module_[block_].setFollowingRegion(oldBody);
    if (result_ == ValueId::None) {
      outer.add(Op::Return, TypeId::Void);
    } else {
      outer.add(Op::ReturnValue, TypeId::Void, {outer.load(result_)});
    }
    forEachInstruction(module_, oldBody, [this](ValueId id, const Inst& inst) {
      if (inst.op == Op::Return || inst.op == Op::ReturnValue) replaceReturn(id);
    });
    shorten(oldBody, block_, 0);
    renumberExits(module_, function_.body);
  }

 private:
  void replaceReturn(ValueId id) {
    ir::Cursor before = ir::Cursor::beforeTerminator(module_, id);
    if (result_ != ValueId::None) before.store(result_, before.terminator().value(0));
    makeExit(module_, before.terminator(), block_);
  }

  bool nothingFollows(const Inst& construct) const {
    ValueId next = construct.next;
    while (module_[next].op == Op::Removed) next = module_[next].next;
    return module_[next].op == Op::Unreachable || module_[next].exitsTo(block_);
  }

  // The last instruction of a region that must not move into an If, and the last that must not move into a Switch.
  struct Anchors {
    ValueId forIf = ValueId::None;
    ValueId forSwitch = ValueId::None;
  };

  // Invocations that share a case need not run it together: they meet only after the Switch. The one arm of an If that
  // goes on is run by just those that would run the tail, so derivatives may move there, which spares them the loop
  // that GLSL needs for an early exit.
  Anchors findAnchors(ValueId construct) const {
    Anchors anchors;
    for (const ValueId id : instructionsOf(module_, construct)) {
      const auto note = [&](ValueId, const Inst& inst) {
        const ir::OpTraits traits = traitsOf(inst.op);
        const bool isCall = inst.op == Op::FunctionCall;
        if (isCall ? survey_.factsOf(inst.callee()).synchronizes : synchronizes(inst.op)) anchors.forIf = id;
        // With a bias, even a gather takes derivatives.
        const bool hasBias =
            traits.texture && inst.literalCount != 0 && (inst.literal(0) & spv::ImageOperands::Bias) != 0;
        if (isCall || hasBias || traits.convergent || traits.effect == Effect::Anything || inst.has(Flags::Volatile)) {
          anchors.forSwitch = id;
        }
      };
      note(id, module_[id]);
      if (traitsOf(module_[id].op).construct) forEachInside(module_, module_[id], note);
    }
    return anchors;
  }

  // Moves what follows a construct to its only exit, if that ends one of its own regions.
  bool absorbTail(ValueId id) {
    for (const ValueId region : regionsOf(module_, module_[id])) {
      const ValueId exit = terminatorOf(module_, region);
      if (!module_[exit].exitsTo(id)) continue;
      for (const ValueId phi : phisOf(module_, id)) makeAlias(module_, module_[phi], module_[phi].value(0));
      module_[exit] = {};
      ir::Cursor after(module_, id, SourceLoc::None);
      ir::Cursor(module_, exit).join(after.split());
      after.add(Op::Unreachable, TypeId::Void);
      return true;
    }
    return false;
  }

  // Leaving `owner`, whose region this is, amounts to returning.
  void shorten(ValueId region, ValueId owner, uint32_t depth) {
    Inst* last = &module_[terminatorOf(module_, region)];
    if (last->exitsTo(owner)) makeExit(module_, *last, block_);
    std::optional<Anchors> anchors;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      if (anchors && anchors->forIf == id) anchors->forIf = ValueId::None;
      if (anchors && anchors->forSwitch == id) anchors->forSwitch = ValueId::None;
      if (!traitsOf(inst.op).construct || depth == kMostNestedTails || !holdsExitTo(module_, inst, block_)) continue;
      if (!nothingFollows(inst)) {
        if (inst.exitCount() != 1 || inst.op == Op::Loop) continue;
        if (!anchors) anchors = findAnchors(id);
        const bool isHeld = (inst.op == Op::Switch ? anchors->forSwitch : anchors->forIf) != ValueId::None;
        if (isHeld || !absorbTail(id)) continue;
      }
      last = &module_[terminatorOf(module_, id)];
      if (shortenLast(id, depth + 1)) makeExit(module_, *last, block_);
      break;
    }
    if (last->exitsTo(block_)) makeExit(module_, *last, owner);
  }

  // Returns whether the construct has exits afterwards.
  bool shortenLast(ValueId id, uint32_t depth) {
    const Inst& construct = module_[id];
    if (construct.op != Op::If) {
      forEachInside(module_, construct, [&](ValueId, Inst& inst) {
        if (inst.exitsTo(block_)) makeExit(module_, inst, id);
      });
      return true;
    }
    bool exits = false;
    for (const ValueId region : regionsOf(module_, construct)) {
      shorten(region, id, depth);
      exits |= module_[terminatorOf(module_, region)].exitsTo(id);
    }
    if (!exits) module_[terminatorOf(module_, id)] = {.op = Op::Unreachable};
    return exits;
  }

  Module& module_;
  const Survey& survey_;
  ir::Function& function_;
  ValueId block_ = ValueId::None;
  ValueId result_ = ValueId::None;
};

}  // namespace

void unifyReturns(Module& module, const Survey& survey) {
  for (const FunctionId function : survey.functions()) {
    const FunctionFacts& facts = survey.factsOf(function);
    if (!facts.isInlined || !facts.returnsEarly) continue;
    ReturnUnifier(module, survey, module.functions[function]).run();
  }
}

}  // namespace burnish::opt
