// Invocations part at a branch, and meet again at its merge block, at the continue target of their loop, and after a
// call. A switch parts them by the value of its selector, which is as far as a device may part them.

#include "random_programs/interpreter/machine.h"

namespace burnish::test::interpreter {
namespace {

constexpr uint32_t kMostBlocks = 1'000'000;

class Scheduler {
 public:
  explicit Scheduler(Machine& machine)
      : machine_(machine), module_(machine.module), meetings_(machine.module.definitions.size()) {}

  void call(Id function, std::span<const uint32_t> arguments, Id result) {
    const Definition& callee = module_[function];
    for (size_t i = 0; i < arguments.size(); ++i) {
      machine_.copy(callee.parameters[i], 0, arguments[i], 0, module_.typeOf(arguments[i]).cells);
    }
    const LaneMask callers = machine_.active;
    const Id outerResult = std::exchange(result_, result);
    runFrom(callee.entryBlock, callers);
    result_ = outerResult;
    machine_.active = callers & ~machine_.terminated;
  }

 private:
  struct Meeting {
    int constructs = 0;  // how many of those being run end at this block
    LaneMask waiting = 0;
  };

  // Returns the invocations that reach `label` in `body`, which stops them there.
  template <typename Body>
  LaneMask gatherAt(Id label, const Body& body) {
    ++meetings_[label].constructs;
    body();
    --meetings_[label].constructs;
    return std::exchange(meetings_[label].waiting, 0);
  }

  void runFrom(Id label, LaneMask lanes) {
    while (lanes != 0) {
      if (meetings_[label].constructs > 0) {
        meetings_[label].waiting |= lanes;
        return;
      }
      const Block& block = module_[label].block;
      if (block.merge == 0) return runBlock(block, lanes);
      lanes =
          gatherAt(block.merge, [&] { block.continueTarget != 0 ? runLoop(block, lanes) : runBlock(block, lanes); });
      label = block.merge;
    }
  }

  void runLoop(const Block& header, LaneMask lanes) {
    while (lanes != 0) {
      lanes = gatherAt(header.label, [&] {
        runFrom(header.continueTarget, gatherAt(header.continueTarget, [&] { runBlock(header, lanes); }));
      });
    }
  }

  void runBlock(const Block& block, LaneMask lanes) {
    if (++blocksRun_ > kMostBlocks) throw Trap("a loop does not end");
    machine_.active = lanes;
    for (const Instruction& instruction : std::span(block.body).first(block.body.size() - 1)) {
      if (instruction.op == spv::OpFunctionCall) {
        call(instruction.operands[0], instruction.operands.subspan(1), instruction.result);
        if (machine_.active == 0) return;
      } else if (instruction.op == spv::OpDemoteToHelperInvocation) {
        machine_.outcome.discarded |= machine_.active;
      } else {
        execute(machine_, instruction);
      }
    }
    leave(block);
  }

  void leave(const Block& block) {
    const Instruction& last = block.body.back();
    switch (last.op) {
      case spv::OpBranch: return jump(block, last.operands[0], machine_.active);
      case spv::OpBranchConditional:
      case spv::OpSwitch: return branch(block);
      case spv::OpReturn: return;
      case spv::OpReturnValue: return machine_.copy(result_, 0, last.operands[0], 0, module_.typeOf(result_).cells);
      case spv::OpKill:
      case spv::OpTerminateInvocation:
        machine_.terminated |= machine_.active;
        machine_.outcome.discarded |= machine_.active;
        return;
      default: throw Trap("OpUnreachable is reached");
    }
  }

  static Id targetOf(const Instruction& last, uint32_t selector) {
    if (last.op == spv::OpBranchConditional) return last.operands[selector != 0 ? 1 : 2];
    for (size_t i = 2; i < last.operands.size(); i += 2) {
      if (last.operands[i] == selector) return last.operands[i + 1];
    }
    return last.operands[1];
  }

  void branch(const Block& block) {
    const Instruction& last = block.body.back();
    for (LaneMask left = machine_.active; left != 0;) {
      const uint32_t selector = machine_.at(last.operands[0], 0, *Lanes{left}).bits;
      LaneMask group = 0;
      for (const uint32_t lane : Lanes{left}) {
        if (machine_.certain(last.operands[0], lane, "a condition") == selector) group |= 1 << lane;
      }
      left &= ~group;
      jump(block, targetOf(last, selector), group);
    }
  }

  // One phi may read another, so all are read before any is written.
  void jump(const Block& from, Id target, LaneMask lanes) {
    const std::vector<Instruction>& phis = module_[target].block.phis;
    carried_.clear();
    for (const Instruction& phi : phis) {
      size_t edge = 0;
      while (phi.operands[edge + 1] != from.label) edge += 2;
      for (uint32_t i = 0; i < module_.type(phi.type).cells; ++i) {
        for (const uint32_t lane : Lanes{lanes}) {
          carried_.emplace_back(&machine_.at(phi.result, i, lane), machine_.at(phi.operands[edge], i, lane));
        }
      }
    }
    for (const auto& [place, cell] : carried_) *place = cell;
    runFrom(target, lanes);
  }

  Machine& machine_;
  const Module& module_;
  std::vector<Meeting> meetings_;  // by label
  std::vector<std::pair<Cell*, Cell>> carried_;
  Id result_ = 0;  // of the call being run
  uint32_t blocksRun_ = 0;
};

}  // namespace

void runEntryPoint(Machine& machine) {
  Scheduler(machine).call(machine.module.entryPoint, {}, 0);
}

}  // namespace burnish::test::interpreter
