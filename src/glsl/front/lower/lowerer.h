#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/interface.h"
#include "glsl/front/lower/coherence.h"
#include "glsl/front/lower/opaque_parameters.h"
#include "glsl/front/lower/tree.h"

namespace burnish::glsl {

// A function in the IR. One of the shader's functions has several if its opaque parameters get different pointer
// types (images of different formats, or ray queries in different storage), or resources that are not uniform.
struct FunctionInstance {
  Function* source;
  FunctionId id;
  FunctionInstance* next;
  bool takesNonUniform;  // Some resource that it is given is not uniform.
};

struct LoweringOptions {
  std::string_view entryPoint;
  bool optimizing;
  bool invertY;
};

class DebugRecorder;
class StatementLowerer;

// Turns the checked tree's functions, variables and expressions into IR. The same code evaluates constant expressions,
// with a builder that is in no function.
class Lowerer {
 public:
  Lowerer(Interface& interface, const LoweringOptions& options) : interface_(interface), options_(options) {}

  // A constant, perhaps specialized. None if the expression is not constant, or SPIR-V cannot specialize it.
  ValueId fold(const Expr& expr);

  // Lowers `main` and what it calls.
  void lower(const Shader& shader);

  // ---- For statements

  ValueId value(const Expr& expr);
  // Runs an expression for its effects. It may name what cannot be loaded, such as a whole block.
  void discard(const Expr& expr);
  void createLocal(Variable& variable);
  void define(Variable& variable, ValueId value);
  void beforeReturnFrom(const Function& function);

 private:
  // What an expression names: memory, or a value that has been computed.
  struct Place {
    ValueId root = ValueId::None;  // A pointer, or the value.
    TypeId type = TypeId::None;    // Of what the indices select, with its layout.
    uint32_t firstIndex = 0;       // In `operands_`: the indices that are not applied to `root` yet.
    uint32_t alignment = 0;        // Behind a buffer reference: a number that has the alignment's lowest bit.
    Flags flags = Flags::None;     // For its loads and stores.
    uint32_t qualifiers = 0;       // Its memory qualifiers.
    bool isPrecise = false;        // Lies in a member that is.
    bool isMemory = false;
    Lanes lanes;  // A swizzle of the memory, unless its count is zero.
    Storage heap = Storage::None;
    const HeapExtent* extent = nullptr;  // While not null, `root` is an offset into `heap`.
  };

  // An argument that is written after the call.
  struct OutArgument {
    Place place;
    const Expr* argument;
    uint32_t position;
  };

  // ---- module.cpp

  FunctionId instanceOf(Function& function, std::span<const ValueId> arguments, bool takesNonUniform = false);
  ValueId addParameter(const Variable& parameter, ValueId argument, bool takesNonUniform);
  ValueId receiveRayState(const Variable& parameter, ValueId array, std::span<const ValueId>& indices);
  void lowerFunction(const FunctionInstance& instance, StatementLowerer& statements);
  void receive(Variable& parameter, ValueId value);
  void initializeGlobals();
  void createGlobal(Variable& variable);
  void decorateAsDeclared(ValueId value, const Variable& variable);
  bool canBind(const Variable& variable, ValueId value) const;
  bool mayHoldArray(TypeId type) const;
  TypeId finalType(const Variable& variable);
  Flags flagsOf(const Qualifiers& qualifiers);
  std::string_view nameOf(const Symbol& symbol) const;
  void invertY();

  // ---- expressions.cpp

  Operand operand(const Expr& expr) { return {value(expr), expr.type}; }
  ValueId compute(const Expr& expr);
  void discardAndGoOn(const Expr& expr);
  ValueId literal(const LiteralExpr& expr);
  ValueId constantOf(Variable& variable);
  ValueId chain(const BinaryExpr& last);
  ValueId link(const BinaryExpr& expr, ValueId left);
  ValueId shortCircuit(const BinaryExpr& expr, ValueId left);
  ValueId conditional(const ConditionalExpr& expr);
  ValueId assign(const BinaryExpr& expr);
  ValueId increment(const UnaryExpr& expr);
  ValueId construct(const CallExpr& expr);
  ValueId precisely(ValueId value);
  ValueId nonUniform(ValueId value);
  bool mayRunEarly(const Expr& expr) const;
  bool isFolding() const { return builder_ == &folder_; }
  // Also points the builder at the expression.
  Emitter emitterFor(const Expr& expr) {
    builder_->loc = expr.loc;
    return {interface_, *builder_, relaxedFlag(expr)};
  }
  Flags relaxedFlag(const Expr& expr) const { return flagsOf(expr.precision); }
  Flags flagsOf(Precision precision) const {
    if (precision == Precision::Low && interface_.dialect.hasExactPrecisions) return Flags::Relaxed | Flags::Low;
    return precision == Precision::Low || precision == Precision::Medium ? Flags::Relaxed : Flags::None;
  }

  // ---- calls.cpp

  ValueId call(const CallExpr& expr);
  ValueId passIndices(ValueId pointer);
  ValueId callBuiltIn(const CallExpr& expr);
  ValueId callInstruction(const CallExpr& expr, const SpirvQualifier& instruction);
  ValueId nameFunction(const CallExpr& expr);
  void writeBack(const OutArgument& out, Operand produced);

  // ---- places.cpp

  // With its indices applied.
  Place placeOf(const Expr& expr);
  void walk(const Expr& expr, Place& place);
  void startAt(Variable& variable, Place& place);
  void startAt(InterfaceVariable& variable, Place& place);
  void startAtPointer(ValueId pointer, Place& place);
  void startAtReference(const MemberExpr& expr, Place& place);
  void selectMember(const MemberExpr& expr, Place& place);
  void selectElement(const BinaryExpr& expr, Place& place);
  void selectLanes(const SwizzleExpr& expr, Place& place);
  void step(Place& place, ValueId index, uint32_t member = 0);
  void applyIndices(Place& place);
  ValueId read(const Expr& expr);
  ValueId load(const Place& place, const Expr& expr);
  void store(const Place& place, ValueId stored);
  void storeLanes(const Place& place, ValueId stored);
  ValueId access(Op op, const Place& place, Values values, Flags flags = Flags::None);
  ValueId pickLanes(ValueId vector, TypeId type, const Lanes& lanes, Flags flags);
  uint32_t alignmentOf(const Place& place);
  ValueId runtimeLength(const UnaryExpr& expr);

  // ---- heaps.cpp

  void startInHeap(InterfaceVariable& variable, Place& place);
  void stepToHeapMember(Place& place, uint32_t index, const InterfaceVariable* member);
  void stepToHeapElement(Place& place, ValueId index);
  void advanceInHeap(Place& place, ValueId bytes, const HeapExtent& extent);

  Interface& interface_;
  Module& module_ = interface_.module;
  ir::Types& types_ = module_.types;
  const LoweringOptions options_;
  const Shader* shader_ = nullptr;
  DebugRecorder* debug_ = nullptr;

  ir::Builder folder_{module_};
  ir::Builder code_{module_};
  ir::Builder* builder_ = &code_;

  List<const FunctionInstance*> instances_{module_.arena};
  PlainCopies plainCopies_{interface_, code_};
  Coherence coherence_{module_};

  // Stacks that nested expressions and statements share.
  List<ValueId> operands_{module_.arena};
  List<Operand> parts_{module_.arena};
  List<OutArgument> outArguments_{module_.arena};
  List<const BinaryExpr*> links_{module_.arena};
};

}  // namespace burnish::glsl
