#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "ir/ids.h"
#include "ir/op.h"
#include "support/source_location.h"

// The IR is structured SSA. A region is a linked list that starts with a Region instruction and ends with its only
// terminator. A value is visible from its definition to the end of its region, nested regions included; it leaves
// a region only through a Phi.
//
// Constructs own regions. `firstRegion` leads to one, and each Region's `nextRegion` to another.
//   If      values: condition. Two regions: then, else.
//   Switch  values: selector. One region an arm, in source order. A Region's values are its case constants, and
//           exactly one has the flag Default.
//   Loop    One region.
//   Block   One region. It exists to be left early: `continue` leaves a Block around the loop's body.
//   Literals of each: the number of its exits, then SPIR-V's selection or loop control, if any.
//
// Terminators
//   Exit    Goes on after the enclosing construct `target`. Its literal is its edge number, below the construct's
//           number of exits. Any number of constructs may be left at once, but only the last instruction of an If's
//           own region may name that If. A construct without exits is followed by Unreachable.
//   Next    Ends a Loop's own region, to repeat it, or a Switch's own region, to fall into the following one.
//   Return, ReturnValue, Kill and the others are SPIR-V's.
//
// Phi
//   Directly after a construct: one value an exit, by edge number, each visible at its Exit.
//   At the start of a Loop's region, or of a Switch's region that the one before falls into: the value on entering
//   the construct, then the value at the Next.
//
// Variable stands where it was declared, and holds its initializer (a constant) or nothing each time that is reached.
// The optimizer takes that nothing for zero. Undef stands only where no result can depend on it.
// On a Phi, the flag Written marks a relay: see legalize::isRelay.
// DebugPrintf has a String as its first value.
// An instruction that names a function, as CooperativeMatrixReduceEXT does, has as that value a FunctionCall with the
// flag Callback, directly before it. That call only stands for those that the instruction makes: its arguments are
// Undef and its value is unknown, so the callee keeps its signature and is never inlined.
// TypeOperand and LiteralOperand are ModuleLevel. As a value, they stand for their type's id and for their literal.
// Intrinsic is an instruction that the shader spells out, and may do anything. Its literal is the opcode, and its first
// value a String that names the extended instruction set, or is empty.
// Removed stands where an instruction was, until a sweep unlinks it. MemoryState and SplitPointer are in no region, and
// exist only while `opt::simplify` runs.
// With Module::hasTextForms, FConvert also makes numbers of booleans and narrows a matrix, and FAdd, FSub and FDiv also
// take whole matrices.
// Every other operation is SPIR-V's: its ids are the values, in order, and its other words are the literals, in order.
namespace burnish::ir {

enum class Flags : uint16_t {
  None = 0,
  NonUniform = 1 << 0,
  Relaxed = 1 << 1,      // RelaxedPrecision.
  Precise = 1 << 2,      // NoContraction. On a Variable or parameter: declared `precise`.
  Invariant = 1 << 3,    // Feeds an invariant output. On a Variable: is one, or has a member that is.
  Volatile = 1 << 4,     // An access to volatile or coherent memory, which is never removed, reused or moved.
  ModuleLevel = 1 << 5,  // In no region, and visible everywhere: constants, global variables, Undef, String.
  Specialized = 1 << 6,  // A specialization constant, or a ModuleLevel operation on one.
  // One bit with a name for each operation that has it.
  KeepsInitializer = 1 << 7,  // A Variable.
  FixedValue = 1 << 7,        // A Load that gives the same value wherever it stands.
  Effectless = 1 << 7,        // A FunctionCall.
  Default = 1 << 8,           // A Switch's default Region.
  ContinueTarget = 1 << 9,    // A Block whose end is the continue target of the Loop that directly holds it.
  Written = 1 << 10,          // A Variable of the compiler's own, whose content is used only where it was written.
  DontInline = 1 << 12,       // Of a Function.
  Decorated = 1 << 13,        // Its last two literals are a decoration of the result, and its literal. Never rewritten.
  Low = 1 << 14,              // With Relaxed, and only for GLSL ES as the output: lowp.
  Callback = 1 << 15,         // A FunctionCall that only names its callee.
};

constexpr Flags operator|(Flags a, Flags b) {
  return static_cast<Flags>(static_cast<uint16_t>(a) | static_cast<uint16_t>(b));
}

constexpr Flags operator&(Flags a, Flags b) {
  return static_cast<Flags>(static_cast<uint16_t>(a) & static_cast<uint16_t>(b));
}

constexpr Flags operator~(Flags flags) {
  return static_cast<Flags>(~static_cast<uint16_t>(flags));
}

constexpr Flags& operator|=(Flags& a, Flags b) {
  return a = a | b;
}

// A list of arguments that may be written in braces. Like the braces, it lasts only for the call.
template <typename T>
struct Args : std::span<const T> {
  using std::span<const T>::span;
  Args(std::span<const T> items) : std::span<const T>(items) {}                              // NOLINT
  Args(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}  // NOLINT
};

using Values = Args<ValueId>;
using Literals = Args<uint32_t>;

// The most values, or literals, of one instruction. SPIR-V's word count has 16 bits.
constexpr uint32_t kMaxOperands = 65500;
// Of the hints of a construct.
constexpr size_t kMostControlWords = 15;

// As a literal of a VectorShuffle: the lane comes from neither operand.
constexpr uint32_t kUndefinedLane = ~0U;

struct Inst {
  Op op = Op::Removed;
  Flags flags = Flags::None;
  TypeId type = TypeId::Void;
  ValueId* operands = nullptr;  // The values, then the literals.
  uint16_t valueCount = 0;
  uint16_t literalCount = 0;
  ValueId next = ValueId::None;
  SourceLoc loc = SourceLoc::None;
  uint32_t link = 0;  // Use it only through the accessors below, each of which is for some operations.

  bool has(Flags any) const { return (flags & any) != Flags::None; }
  std::span<ValueId> values() const { return {operands, valueCount}; }
  std::span<uint32_t> literals() const { return {reinterpret_cast<uint32_t*>(operands + valueCount), literalCount}; }
  ValueId value(uint32_t index) const { return operands[index]; }
  uint32_t literal(uint32_t index) const { return literals()[index]; }

  ValueId firstRegion() const { return static_cast<ValueId>(link); }   // A construct.
  ValueId nextRegion() const { return static_cast<ValueId>(link); }    // A Region.
  ValueId target() const { return static_cast<ValueId>(link); }        // An Exit.
  FunctionId callee() const { return static_cast<FunctionId>(link); }  // A FunctionCall.
  ValueId memoryState() const { return static_cast<ValueId>(link); }   // A Load or Store: the state before it.
  uint32_t symbolIndex() const { return link; }                        // See Module::symbolOf.
  uint32_t slot() const { return link; }                               // A SplitPointer.
  // A construct's first, or a Region's next.
  void setFollowingRegion(ValueId region) { link = static_cast<uint32_t>(region); }
  void setTarget(ValueId construct) { link = static_cast<uint32_t>(construct); }
  void setCallee(FunctionId function) { link = static_cast<uint32_t>(function); }
  void setMemoryState(ValueId state) { link = static_cast<uint32_t>(state); }
  void setSymbolIndex(uint32_t index) { link = index; }
  void setSlot(uint32_t index) { link = index; }
  bool exitsTo(ValueId construct) const { return op == Op::Exit && target() == construct; }
  uint32_t exitCount() const { return literal(0); }
  std::span<uint32_t> control() const { return literals().subspan(1); }
  uint32_t edge() const { return literal(0); }
};

static_assert(sizeof(Inst) <= 32);

}  // namespace burnish::ir
