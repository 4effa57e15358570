#pragma once

#include <algorithm>

#include "opt/common.h"

namespace burnish::opt {

// What is harmless to run where the source would not have, at the current point of a forward walk. A descriptor may be
// unbound wherever the shader does not touch it, so a uniform block is safe only once every path has read it.
class Speculation {
 public:
  explicit Speculation(const Module& module) : module_(module), blocks_(module.arena) {}

  // For an instruction that has surely run.
  void note(const Inst& inst) {
    constexpr uint32_t kRemembered = 32;
    if (inst.op != Op::Load || blocks_.size() == kRemembered || isBound(inst.value(0))) return;
    blocks_.push(rootOf(module_, inst.value(0)));
  }

  // What was noted after `mark` no longer counts after `forget`.
  uint32_t mark() const { return blocks_.size(); }
  void forget(uint32_t mark) { blocks_.truncate(mark); }

  bool allows(const Inst& inst) const {
    if (inst.op != Op::Load) return traitsOf(inst.op).effect == Effect::Pure;
    return inst.has(Flags::FixedValue) && isBound(inst.value(0));
  }

 private:
  bool isBound(ValueId pointer) const {
    return storageOf(module_, pointer) != StorageClass::Uniform ||
           std::ranges::find(blocks_, rootOf(module_, pointer)) != blocks_.end();
  }

  const Module& module_;
  List<ValueId> blocks_;
};

}  // namespace burnish::opt
