#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "glsl/front/check/overloads.h"
#include "glsl/front/check/precision.h"
#include "glsl/front/check/scopes.h"
#include "glsl/front/declare/interface.h"
#include "glsl/front/lower/tree.h"
#include "glsl/front/operations/parameterized_types.h"
#include "ir/id_table.h"
#include "support/limits.h"

namespace burnish::glsl {

class Lowerer;
struct BuiltinConstant;

using Arguments = std::span<Expr* const>;

inline bool allValid(Arguments arguments) {
  return std::all_of(arguments.begin(), arguments.end(), [](const Expr* argument) { return argument->isValid(); });
}

// Gives meaning to what the parser recognizes, and makes the tree. A mistake is reported once, and yields an invalid
// expression or TypeId::None, which every function here takes in silence. A Token argument says where to point.
class Checker {
 public:
  // `folder` evaluates the constant expressions whose values are needed now.
  Checker(const BuiltinContext& context, const InterfaceContext& interfaceContext, Interface& interface,
          Lowerer& folder);

  Shader& shader() { return shader_; }
  const Scopes& scopes() const { return scopes_; }

  void enterScope() { scopes_.enter(); }
  void leaveScope() {
    precisions_.leaveScope(scopes_.depth());
    scopes_.leave();
  }

  void apply(const Directive& directive);
  // Makes the checks that need the whole shader, and marks what `main` reaches.
  void finish(SourceRange end);
  // Makes `finish` leave out what needs the stage's other units too, which is then for `finishStage`.
  void waitForLink() { waitsForLink_ = true; }
  void finishStage();

  // ---- names.cpp

  Expr* name(const Token& token);
  // The struct or buffer reference that the name stands for, or null.
  const TypeSymbol* findType(NameId name) const {
    const Symbol* symbol = scopes_.find(name);
    return symbol && symbol->kind == SymbolKind::Type ? &symbol->as<TypeSymbol>() : nullptr;
  }
  bool namesValue(NameId name) const {
    const Symbol* symbol = scopes_.find(name);
    return symbol && (symbol->kind == SymbolKind::Variable || symbol->kind == SymbolKind::External);
  }
  // Silences the uses of a name whose declaration failed.
  void declareInvalid(NameId name);
  void reportUnknownType(const Token& token);

  // ---- expressions.cpp

  Expr* invalid() { return &invalid_; }
  Expr* literal(const Token& token);
  Expr* boolean(const Token& token, bool value);
  Expr* unary(const Token& token, UnaryOp op, Expr* operand);
  // `kind` is Prefix or Postfix.
  Expr* increment(const Token& token, ExprKind kind, Expr* operand);
  Expr* binary(const Token& token, BinaryOp op, Expr* left, Expr* right);
  Expr* assign(const Token& token, Expr* target, Expr* value);
  Expr* compoundAssign(const Token& token, BinaryOp op, Expr* target, Expr* value);
  Expr* sequence(const Token& token, Expr* left, Expr* right);
  Expr* conditional(const Token& token, Expr* condition, Expr* whenTrue, Expr* whenFalse);
  Expr* nonUniform(const Token& token, Expr* operand);
  // Reports what is no bool.
  Expr* condition(Expr* expr);
  // Reports what a switch cannot select by.
  Expr* selector(Expr* expr);
  // A constant of the selector's type, or None.
  ir::ValueId caseValue(const Expr* label, ir::TypeId selector);
  // Converts implicitly. `pattern` has a place for the wanted type, then one for the value's.
  Expr* convertOrReport(Expr* expr, ir::TypeId type, const char* pattern) {
    return expr->type == type ? expr : convertOrReportMismatch(expr, type, pattern);
  }
  // The value, perhaps specialized. Else None, after the message "WHAT must be a constant expression".
  ir::ValueId requireConstant(const Expr* expr, std::string_view what);
  // The same for a scalar integer that is not specialized.
  std::optional<int64_t> requireInteger(const Expr* expr, std::string_view what);

  // ---- access.cpp

  Expr* field(Expr* base, const Token& name);
  Expr* index(const Token& bracket, Expr* base, Expr* index);
  Expr* method(Expr* base, const Token& name);

  // ---- calls.cpp

  Expr* call(const Token& name, Arguments arguments);
  Expr* construct(const Token& token, ir::TypeId type, Arguments arguments);
  ir::TypeId parameterizedType(const Token& name, std::span<const TypeArgument> arguments) {
    interface_.useStorageBufferClass();
    return makeParameterizedType(context_, text(name.name()), arguments, name.range());
  }

  // ---- declarations.cpp

  // None after an error.
  ir::ValueId arraySize(const Expr* size);
  // `sizes` has the outermost first, and None for `[]`.
  ir::TypeId arrayOf(ir::TypeId element, std::span<const ir::ValueId> sizes, SourceRange where);
  ir::TypeId declareStruct(NameId name, SourceRange where, std::span<Declaration> members);
  // Returns the variable if it is a local that needs a statement.
  Variable* declareVariable(Declaration declaration, Expr* initializer);
  void requalify(const Token& name, const Qualifiers& qualifiers);
  void setDefaultPrecision(ir::TypeId type, Precision precision, SourceRange where) {
    precisions_.setDefault(type, precision, scopes_.depth(), where);
  }
  // The type of the next part of an initializer list; None if it has no such part.
  ir::TypeId listPartType(ir::TypeId type, uint32_t index) const;
  // `{}`.
  Expr* nullInitializer(const Token& brace, ir::TypeId type);
  Expr* initializerList(const Token& brace, ir::TypeId type, std::span<Expr*> parts);

  // ---- blocks.cpp

  void declareReference(const Token& name, const Qualifiers& qualifiers);
  ir::TypeId declareInlineReference(const BlockDeclaration& declaration, std::span<Declaration> members);
  void declareBlock(const BlockDeclaration& declaration, std::span<Declaration> members);
  // The value of `heap_offset` as a uint. Reports one that could change.
  const Expr* heapOffset(Expr* offset);
  void declareDefaults(const Qualifiers& qualifiers, SourceRange where);

  // ---- functions.cpp

  Variable* makeParameter(Declaration declaration);
  Function* declareFunction(Declaration result, std::span<Variable* const> parameters, bool hasBody);
  // For an attribute, which has its effect only on `main`.
  void addExecutionMode(const Function& function, spv::ExecutionMode mode) {
    if (&function == shader_.main) interface_.addExecutionMode(mode);
  }
  // In the scope of the body.
  void beginBody(Function& function);
  void endBody(SourceRange closingBrace);
  // `value` may be null.
  Expr* returned(const Token& keyword, Expr* value);

  // ---- opengl.cpp

  // For `qualifiers type;`.
  void declareWithoutName(const Qualifiers& qualifiers, ir::TypeId type, SourceRange where);
  // `what` is the use that the first versions do not allow.
  bool requireArrayValues(ir::TypeId type, SourceRange where, std::string_view what) const;

  // ---- subroutines.cpp

  // Its position. Reports a name that is none.
  std::optional<uint32_t> findSubroutineType(const Token& name);
  void declareSubroutineType(const Declaration& result, std::span<Variable* const> parameters);
  Function* declareSubroutine(Declaration result, std::span<Variable* const> parameters,
                              std::span<const uint32_t> types);
  bool isSubroutineUniform(NameId name) const;
  Expr* callSubroutine(const Token& name, Arguments selectorAndArguments);
  std::span<Function* const> subroutines() const { return subroutines_.span(); }
  // `finish` does this unless the unit `hasOtherUnits`. `ofStage` has the subroutines of every unit, in order.
  void defineDispatchers(std::span<Function* const> ofStage);

  // Whether the condition always has this value. False outside OpenGL, where nothing depends on it.
  bool isKnownAs(const Expr& condition, bool truth);

  bool inDeadBranch = false;  // OpenGL's drivers drop such a branch before they look for the functions that it calls.
  uint32_t controlDepth = 0;  // How many selections and loops enclose what is being checked.
  bool hasOtherUnits = false;

 private:
  enum class FieldId : uint32_t { None = 0 };

  // A member of a struct.
  struct Field {
    ir::TypeId owner;
    NameId name;
    uint32_t index;
    Precision precision;
    uint32_t qualifiers = 0;  // Bits of Qualifier.
  };

  struct StructFacts {
    uint16_t nesting = 0;
    bool hasPreciseMember = false;
    FieldId firstField = FieldId::None;  // The others follow it.
  };

  enum class Write : uint8_t { Only, AfterRead };

  template <typename Node>
  Node* make(ExprKind kind, ir::TypeId type, SourceRange where) {
    Node* node = arena_.make<Node>();
    node->kind = kind;
    node->type = type;
    node->loc = where.begin;
    node->length = static_cast<uint16_t>(where.end - where.begin);
    return node;
  }

  // Passes an operand's traits and depth on to its node.
  void inherit(Expr& node, const Expr& operand) {
    node.traits |= operand.traits;
    node.depth = std::max(node.depth, static_cast<uint16_t>(operand.depth + 1));
    if (node.depth > limits::kNesting) [[unlikely]] {
      reportTooDeep(node);
    }
  }

  // A node that has its operand's precision.
  template <typename Node = UnaryExpr>
  Node* wrap(ExprKind kind, ir::TypeId type, SourceRange where, Expr* operand) {
    Node* node = make<Node>(kind, type, where);
    node->operand = operand;
    node->precision = operand->precision;
    inherit(*node, *operand);
    return node;
  }

  template <typename Node>
  Node* makeSymbol(SymbolKind kind, NameId name, SourceRange where) {
    Node* symbol = arena_.make<Node>();
    symbol->kind = kind;
    symbol->name = name;
    symbol->where = where;
    return symbol;
  }

  template <typename... Args>
  Expr* fail(SourceRange where, const char* pattern, Args... args) {
    diagnostics_.error(where, pattern, args...);
    return invalid();
  }

  std::string_view text(NameId name) const { return names_.text(name); }
  std::string_view text(ir::TypeId type) const;

  // checker.cpp
  void applyExtension(const Directive& directive);
  void addMicromapMode(SourceRange where);

  // names.cpp
  Expr* mention(Variable& variable, SourceRange where);
  Expr* mention(InterfaceVariable& variable, SourceRange where);
  void describeExternal(Expr& node, const InterfaceVariable& variable);
  Expr* builtInName(const Token& token);
  Symbol* findBuiltInVariable(const Token& token);
  void reportUndeclared(const Token& token, SymbolKind wanted);
  bool enter(Symbol& symbol);
  void enterType(NameId name, SourceRange where, ir::TypeId type);
  void enterExternal(InterfaceVariable& variable);
  void reportRedefinition(SourceRange where, const Symbol& earlier);

  // expressions.cpp
  [[noreturn]] void reportTooDeep(const Expr& node);
  Expr* constant(ir::ValueId value, SourceRange where);
  Expr* convert(Expr* expr, ir::TypeId type) {
    return expr->type == type ? expr : wrap(ExprKind::Convert, type, expr->range(), expr);
  }
  Expr* convertOrReportMismatch(Expr* expr, ir::TypeId type, const char* pattern);
  Expr* widened(Expr* integer);
  BinaryExpr* join(ExprKind kind, ir::TypeId type, const Token& token, Expr* left, Expr* right);
  bool requireCopyable(const Expr& expr, SourceRange where, std::string_view role);
  std::optional<int64_t> knownInteger(const Expr& expr);

  // access.cpp
  Expr* swizzle(Expr* base, const Token& name);
  Expr* structMember(Expr* base, const Token& name);
  Expr* blockMember(Expr* base, InterfaceBlock& block, const Token& name);
  Expr* reportNoMember(ir::TypeId type, const Token& name);
  FieldId& fieldSlot(ir::TypeId owner, NameId name);
  bool checkConstantIndex(const Expr& base, const Expr& index, int64_t value);
  bool checkVariableIndex(const Expr& base, const Expr& index);
  Expr* unsizedLength(Expr* base, const Token& name, ir::TypeId result);
  Expr* sizedLength(Expr* base, const Token& name, ir::TypeId result);

  // qualifier_flow.cpp
  void markNonUniform(Expr& resource);
  void noteStored(const Expr& target, bool isNonUniform, bool replaces);
  void markPreciseParts(CallExpr& constructor);
  uint32_t qualifiersThrough(const Expr& reference) const;
  void checkKeepsQualifiers(const Expr& argument, const Variable& parameter);

  // writes.cpp
  bool markWritten(const Expr& target, Write write);
  bool markWritten(InterfaceVariable& variable, const Expr& target, Write write);
  void excuseFromReading(const Expr& access);
  void reportWriteOnlyReads();

  // calls.cpp
  std::span<const ir::TypeId> typesOf(Arguments arguments);
  CallExpr* makeCall(ExprKind kind, ir::TypeId type, const Token& token, Arguments arguments);
  Expr* callOverloaded(const Token& name, Function& first, Arguments arguments);
  bool isViable(const Function& function, std::span<const ir::TypeId> arguments);
  void reportOverloads(const Token& name, const Function& first, std::span<const ir::TypeId> arguments, bool ambiguous);
  Expr* callFunction(const Token& name, Function& function, Arguments arguments);
  void checkOpaqueArgument(const Expr& argument, const Variable& parameter);
  Expr* callBuiltin(const Token& name, Arguments arguments);
  Expr* interpolatePart(const Token& name, Arguments arguments);
  std::span<const BuiltinArgument> factsOf(Arguments arguments);

  // extension_calls.cpp
  Expr* functionName(const Token& token, Function& function);
  void checkInstructionArgument(Expr*& argument, const Variable& parameter);
  void settleInstruction(Function& function, bool hasBody);

  // declarations.cpp
  uint32_t nestingOf(ir::TypeId type) const;
  void checkNotReserved(NameId name, SourceRange where);
  void checkNesting(uint32_t nesting, SourceRange where);
  void checkAllMembers(std::span<const Declaration> members, SourceRange where);
  ir::Member declareMember(Declaration& member);
  Expr* checkInitializer(Declaration& declaration, Expr* initializer);
  ir::TypeId sizedLike(ir::TypeId type, ir::TypeId model);
  void declareExternal(const Declaration& declaration, const Expr* initializer);
  void declareSpecConstant(const Declaration& declaration, const Expr* initializer);
  bool specializeBuiltinConstant(const Token& name, const Qualifiers& qualifiers);
  void declareMicromapSwitch(const Declaration& declaration, const Expr* initializer);
  Variable* declarePrivate(const Declaration& declaration, const Expr* initializer);
  bool checkVariableType(const Declaration& declaration);
  bool resizeEarlierArray(const Declaration& declaration);
  void settleConstant(Variable& variable);
  void addGlobalInitializer(Variable& variable);
  Variable* makeVariable(const Declaration& declaration);

  // blocks.cpp
  bool checkBlockMembers(const BlockDeclaration& declaration, std::span<Declaration> members);

  // functions.cpp
  void checkRedeclaration(const Function& earlier, const Declaration& result, std::span<Variable* const> parameters);
  Function* addFunction(const Declaration& result, std::span<Variable* const> parameters, Symbol* namesake);
  void checkMain(Function& function);
  void closeUses(Definition& definition);

  // opengl.cpp
  void enterBuiltInFields(ir::TypeId type);
  void declareBuiltInStructs();
  Expr* assumedLimit(const Token& name, BuiltinConstant limit);
  void noteExtension(const Directive& directive);
  void noteUnnamedExtensions();
  void addExtensionLine(Extension extension, bool isRequired);
  void checkOpenGlParameter(const Declaration& parameter);
  void checkOpenGlRedeclaration(const Function& earlier, const Declaration& result,
                                std::span<Variable* const> parameters, bool hasBody);
  Expr* checkOpenGlBuiltinCall(CallExpr& call);
  Symbol* findInNamespace(Symbol* symbol, bool isFunction) const;
  bool resizeByInitializer(const Declaration& declaration, const Expr& initializer);
  bool replacesBuiltin(NameId name, std::span<Variable* const> parameters);

  // subroutines.cpp
  Stmt* forwardTo(Function& subroutine, Function& dispatcher);

  const BuiltinContext& context_;
  const InterfaceContext& interfaceContext_;
  Language& language_;
  ir::Module& module_;
  ir::Types& types_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  const Interner& names_;
  Interface& interface_;
  Lowerer& folder_;
  BuiltinFunctions builtins_;

  Scopes scopes_;
  Precisions precisions_;
  Overloads overloads_{arena_, types_, names_};
  Shader shader_;
  Expr invalid_;

  List<Field, FieldId> fields_;
  ir::IdTable<FieldId> fieldTable_;
  SourceTable<ir::TypeId, StructFacts> structs_;
  List<ir::TypeId> argumentTypes_;
  List<const Expr*> writeOnlyReads_;  // Mentions of writeonly memory that no assignment has claimed yet.

  List<Function*> dispatchers_{arena_};  // By subroutine type; null for one of another unit.
  List<Function*> subroutines_{arena_};

  Function* function_ = nullptr;
  ir::ValueId* micromapSwitch_ = nullptr;  // The operand of its execution mode: gl_EnableOpacityMicromapEXT.
  uint32_t firstOpenUse_ = 0;
  SourceRange end_;
  bool waitsForLink_ = false;
  bool promotesIndices_ = false;
  bool sawReturn_ = false;
  uint8_t interlockCalls_ = 0;
  bool callsAhead_ = false;  // Some call precedes the end of its callee's body, as every recursion needs.
};

}  // namespace burnish::glsl
