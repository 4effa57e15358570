#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ir/verify.h"
#include "opt/common.h"

namespace burnish::opt {

// Remembers a module before a pass, and compares it afterwards. It throws InternalError where the pass has
//   - moved a convergent operation or a call to other invocations: into or out of an arm, a case or a loop, or past an
//   exit;
//   - made something run on more paths that is not harmless, such as touching a descriptor;
//   - removed or merged a barrier, another effect or a volatile access, or reused a subgroup operation;
//   - dropped NonUniform, Precise, Invariant or Volatile, or added Relaxed.
// A pass that edits in place says nothing. One that copies says what each copy stands for.
class Guarantees {
 public:
  explicit Guarantees(const Module& module);

  // Of a construct or a region.
  void noteCopy(ValueId original, ValueId copy);
  // A construct whose regions were copied without it, since its branch or its trips were known.
  void noteResolved(ValueId construct) { recordOf(construct).isResolved = true; }
  // The value that stands for a Phi, a parameter or the result of an inlined call.
  void noteResult(ValueId original, ValueId result);
  // The same for any other instruction. `operands` are what its own have become.
  void noteOperation(ValueId original, ValueId result, Values operands);

  void check(std::string_view pass);

 private:
  // A region "divides" if the invocations that run it together need not be those around its construct. The "home" of
  // an instruction is the innermost such region, or the function's body.
  struct Record {
    Op op = Op::Removed;
    Flags flags = Flags::None;
    ValueId home = ValueId::None;   // A Region that divides is its own.
    ValueId owner = ValueId::None;  // Of a Region: its construct.
    uint32_t position = 0;
    uint32_t latest = 0;  // Of a home: the last position that `check` has met in it.
    // Of a home: how many lie around it, and itself. Of a uniform block: the least depth at which it has been read.
    // Of any other instruction: the least depth at which it may run.
    uint32_t depth = 0;
    bool holdsCall = false;
    bool isResolved = false;
    bool isMet = false;
  };

  struct Fault {
    ValueId original = ValueId::None;
    const char* what = nullptr;
  };

  bool recordRegion(ValueId region, ValueId owner, ValueId home);
  uint32_t noteRead(const Inst& inst, uint32_t depth);
  bool checkRegion(ValueId region, ValueId owner, ValueId home);
  void checkPlace(ValueId original, ValueId home);
  void checkKept(ValueId id, ValueId home);
  ValueId originOf(ValueId id) const;
  Record& recordOf(ValueId id) { return before_[indexOf(id)]; }
  void demand(bool holds, ValueId original, const char* what) {
    if (!holds && fault_.what == nullptr) fault_ = {original, what};
  }

  const Module& module_;
  Arena arena_;
  std::span<Record> before_;
  List<ValueId> readBlocks_;
  List<ValueId, ValueId> origins_;  // Of the copies.
  uint32_t position_ = 0;
  uint32_t firstUnnoted_;  // Later values were made for the instruction that is noted next.
  bool isCopying_ = false;
  Fault fault_;
};

// Verifies the IR and the guarantees after each pass, in checked builds. In others it is nothing.
class PassCheck {
 public:
  explicit PassCheck(const Module& module) : module_(module) { restart(); }

  void finished(std::string_view pass) {
    if constexpr (kChecked) {
      ir::verify(module_);
      guarantees_->check(pass);
      restart();
    }
  }

  // The next pass starts from the module as it is now.
  void restart() {
    if constexpr (kChecked) guarantees_.emplace(module_);
  }

  void noteCopy(ValueId original, ValueId copy) {
    if constexpr (kChecked) guarantees_->noteCopy(original, copy);
  }
  void noteResolved(ValueId construct) {
    if constexpr (kChecked) guarantees_->noteResolved(construct);
  }
  void noteResult(ValueId original, ValueId result) {
    if constexpr (kChecked) guarantees_->noteResult(original, result);
  }
  void noteOperation(ValueId original, ValueId result, Values operands) {
    if constexpr (kChecked) guarantees_->noteOperation(original, result, operands);
  }

 private:
  const Module& module_;
  std::optional<Guarantees> guarantees_;
};

}  // namespace burnish::opt
