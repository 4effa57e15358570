#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/interface.h"
#include "glsl/front/declare/type_facts.h"
#include "glsl/front/lower/tree.h"
#include "glsl/front/program/frontend.h"
#include "ir/builder.h"

namespace burnish::glsl {

// A function in the IR. One of the shader's functions has several if its opaque parameters get different pointer
// types (images of different formats, or ray queries in different storage), or resources that are not uniform.
struct FunctionInstance {
  Function* source;
  ir::FunctionId id;
  FunctionInstance* next;
  bool takesNonUniform;  // Some resource that it is given is not uniform.
};

// Turns the checked tree into IR. The same code evaluates constant expressions, with a builder that is in no function.
class Lowerer {
 public:
  Lowerer(const BuiltinContext& context, Interface& interface, const FrontendOptions& options);

  // A constant, perhaps specialized. None if the expression is not constant, or SPIR-V cannot specialize it.
  ir::ValueId fold(const Expr& expr);

  // Lowers `main` and what it calls.
  void lower(const Shader& shader);

 private:
  // What an expression names: memory, or a value that has been computed.
  struct Place {
    ir::ValueId root = ir::ValueId::None;  // A pointer, or the value.
    ir::TypeId type = ir::TypeId::None;    // Of what the indices select, with its layout.
    uint32_t firstIndex = 0;               // In `operands_`: the indices that are not applied to `root` yet.
    uint32_t alignment = 0;                // Behind a buffer reference: a number that has the alignment's lowest bit.
    ir::Flags flags = ir::Flags::None;     // For its loads and stores.
    uint32_t qualifiers = 0;               // Its memory qualifiers.
    bool isPrecise = false;                // Lies in a member that is.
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

  // See opaque_parameters.cpp.
  struct PlainCopy {
    ir::ValueId parameter;
    ir::ValueId local;
  };

  // The pointer type whose block has `qualifiers` on every member. See memory_qualifiers.cpp.
  struct QualifiedReference {
    uint32_t qualifiers;
    ir::TypeId type;
    const QualifiedReference* next;
  };

  // An image that is passed: a global or a parameter, and the parameter that receives it.
  struct PassedImage {
    ir::ValueId source;
    ir::ValueId parameter;
  };

  // ---- module.cpp

  ir::FunctionId instanceOf(Function& function, std::span<const ir::ValueId> arguments, bool takesNonUniform = false);
  ir::ValueId addParameter(const Variable& parameter, ir::ValueId argument, bool takesNonUniform);
  ir::ValueId receiveRayState(const Variable& parameter, ir::ValueId array, std::span<const ir::ValueId>& indices);
  void lowerFunction(const FunctionInstance& instance);
  void receive(Variable& parameter, ir::ValueId value);
  void initializeGlobals();
  void createGlobal(Variable& variable);
  void createLocal(Variable& variable);
  void define(Variable& variable, ir::ValueId value);
  bool canBind(const Variable& variable, ir::ValueId value) const;
  bool mayHoldArray(ir::TypeId type) const;
  ir::TypeId finalType(const Variable& variable);
  ir::Flags flagsOf(const Qualifiers& qualifiers);
  std::string_view nameOf(const Symbol& symbol) const;
  void invertY();

  // ---- statements.cpp

  void lowerList(const Stmt* first);
  void lowerStatement(const Stmt& statement);
  void lowerDeclaration(Variable& variable);
  void lowerIf(const IfStmt& first);
  void lowerLoop(const LoopStmt& loop);
  void leaveUnless(const Expr& condition);
  void lowerSwitch(const SwitchStmt& statement);
  void lowerReturn(const Expr* result);
  void exitIfReachable(ir::ValueId construct);

  // ---- expressions.cpp

  ir::ValueId value(const Expr& expr);
  Operand operand(const Expr& expr) { return {value(expr), expr.type}; }
  ir::ValueId compute(const Expr& expr);
  void discard(const Expr& expr);
  void discardAndGoOn(const Expr& expr);
  ir::ValueId literal(const LiteralExpr& expr);
  ir::ValueId constantOf(Variable& variable);
  ir::ValueId chain(const BinaryExpr& last);
  ir::ValueId link(const BinaryExpr& expr, ir::ValueId left);
  ir::ValueId shortCircuit(const BinaryExpr& expr, ir::ValueId left);
  ir::ValueId conditional(const ConditionalExpr& expr);
  ir::ValueId assign(const BinaryExpr& expr);
  ir::ValueId increment(const UnaryExpr& expr);
  ir::ValueId construct(const CallExpr& expr);
  ir::ValueId precisely(ir::ValueId value);
  ir::ValueId nonUniform(ir::ValueId value);
  bool mayRunEarly(const Expr& expr) const;
  bool isFolding() const { return builder_ == &folder_; }
  // Also points the builder at the expression.
  Emitter emitterFor(const Expr& expr) {
    builder_->loc = expr.loc;
    return {context_, *builder_, relaxedFlag(expr)};
  }
  ir::Flags relaxedFlag(const Expr& expr) const { return flagsOf(expr.precision); }
  ir::Flags flagsOf(Precision precision) const {
    if (precision == Precision::Low && context_.language.dialect.hasExactPrecisions)
      return ir::Flags::Relaxed | ir::Flags::Low;
    return precision == Precision::Low || precision == Precision::Medium ? ir::Flags::Relaxed : ir::Flags::None;
  }

  // ---- calls.cpp

  ir::ValueId call(const CallExpr& expr);
  ir::ValueId passIndices(ir::ValueId pointer);
  ir::ValueId callBuiltin(const CallExpr& expr);
  ir::ValueId callInstruction(const CallExpr& expr, const SpirvQualifier& instruction);
  ir::ValueId nameFunction(const CallExpr& expr);
  void writeBack(const OutArgument& out, Operand produced);

  // ---- places.cpp

  // With its indices applied.
  Place placeOf(const Expr& expr);
  void walk(const Expr& expr, Place& place);
  void startAt(Variable& variable, Place& place);
  void startAt(InterfaceVariable& variable, Place& place);
  void startAtPointer(ir::ValueId pointer, Place& place);
  void selectMember(const MemberExpr& expr, Place& place);
  void selectElement(const BinaryExpr& expr, Place& place);
  void selectLanes(const SwizzleExpr& expr, Place& place);
  void step(Place& place, ir::ValueId index, uint32_t member = 0);
  void applyIndices(Place& place);
  ir::ValueId read(const Expr& expr);
  ir::ValueId load(const Place& place, const Expr& expr);
  void store(const Place& place, ir::ValueId stored);
  void storeLanes(const Place& place, ir::ValueId stored);
  ir::ValueId access(ir::Op op, const Place& place, ir::Values values, ir::Flags flags = ir::Flags::None);
  ir::ValueId pickLanes(ir::ValueId vector, ir::TypeId type, const Lanes& lanes, ir::Flags flags);
  uint32_t alignmentOf(const Place& place);
  ir::ValueId runtimeLength(const UnaryExpr& expr);
  uint32_t widestScalarBytes(ir::TypeId type);

  // ---- opaque_parameters.cpp

  void copyPlainMembers(const Variable& parameter);
  // None unless the pointer leads into a parameter that has such a copy.
  ir::ValueId plainCopyOf(ir::ValueId pointer) const;
  void checkPassedOn(const Expr& argument, ir::ValueId pointer) const;

  // ---- memory_qualifiers.cpp

  void startAtReference(const MemberExpr& expr, Place& place);
  ir::TypeId qualifiedReference(ir::TypeId reference, uint32_t qualifiers);
  // For a variable or a parameter.
  void decorateAsDeclared(ir::ValueId value, const Variable& variable);
  void shareCoherence();

  // ---- heaps.cpp

  void startInHeap(InterfaceVariable& variable, Place& place);
  void stepToHeapMember(Place& place, uint32_t index, const InterfaceVariable* member);
  void stepToHeapElement(Place& place, ir::ValueId index);
  void advanceInHeap(Place& place, ir::ValueId bytes, const HeapExtent& extent);

  const BuiltinContext& context_;
  ir::Module& module_;
  ir::Types& types_;
  Interface& interface_;
  const Interner& names_;
  const FrontendOptions& options_;
  TypeSurvey survey_;
  const Shader* shader_ = nullptr;

  ir::Builder folder_;
  ir::Builder code_;
  ir::Builder* builder_ = &code_;

  List<const FunctionInstance*> instances_;
  const Function* function_ = nullptr;
  List<PlainCopy> plainCopies_{module_.arena};  // Of this function.
  List<PassedImage> passedImages_{module_.arena};
  List<const QualifiedReference*, ir::TypeId> qualifiedReferences_{module_.arena};
  ir::ValueId breakTarget_ = ir::ValueId::None;
  ir::ValueId continueTarget_ = ir::ValueId::None;

  // Stacks that nested expressions and statements share.
  List<ir::ValueId> operands_;
  List<Operand> parts_;
  List<OutArgument> outArguments_;
  List<const BinaryExpr*> links_;
};

}  // namespace burnish::glsl
