#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/variable.h"
#include "glsl/front/operations/functions.h"
#include "glsl/front/operations/operators.h"

// A checked shader. Types are logical (without layout), and every implicit conversion is a node. TypeId::None stands
// for a mistake that has been reported; nothing more is said about what has that type.
namespace burnish::glsl {

struct Expr;
struct Stmt;

// Adds `as<Derived>()` to a base whose `kind` tells what it is.
template <typename Base>
struct Downcast {
  template <typename Derived>
  Derived& as() {
    return static_cast<Derived&>(*this);
  }
  template <typename Derived>
  const Derived& as() const {
    return static_cast<const Derived&>(*this);
  }
};

// ---- What names stand for

enum class SymbolKind : uint8_t { Variable, External, Function, Type, Block, Subroutine, Invalid };

struct Symbol : Downcast<Symbol> {
  SymbolKind kind = SymbolKind::Invalid;
  uint16_t scope = 0;  // How deep; zero is global.
  NameId name = NameId::None;
  SourceRange where;
  Symbol* hidden = nullptr;  // What the name means outside this scope.
};

struct ExternalSymbol : Symbol {
  InterfaceVariable* variable = nullptr;
};

struct TypeSymbol : Symbol {
  TypeId type = TypeId::None;
};

struct SubroutineType : Symbol {
  uint32_t position = 0;  // In ir::gl::Source::subroutineTypes.
};

// What has code: a function, or a variable with its initializer.
struct Definition : Symbol {
  enum class Visit : uint8_t { No, Open, Done };

  uint32_t firstUse = 0;  // Its range of Shader::uses.
  uint32_t endUse = 0;
  Visit visit = Visit::No;
  bool isReachable = false;
  Definition* sameAs = nullptr;  // The definition in another unit of the stage, which takes this one's place.
};

template <typename T>
T& resolved(T& definition) {
  return definition.sameAs != nullptr ? definition.sameAs->template as<T>() : definition;
}

struct Use {
  Definition* target;
  SourceRange where;
  bool isDead = false;  // See check::Body::inDeadBranch.
};

// A local, a parameter, or a global that is private to an invocation.
struct Variable : Definition {
  bool isConstant : 1 = false;      // Its name is a constant expression.
  bool isAssigned : 1 = false;      // After its initialization.
  bool isInSwitch : 1 = false;      // Is declared directly in a switch's body, so that other arms see it.
  bool isSetInMain : 1 = false;     // Is in Shader::initialized.
  bool isShared : 1 = false;        // Is set in main, and other units declare it too.
  bool isNonUniform : 1 = false;    // Has been given such a value.
  bool isBoundToValue : 1 = false;  // `value` is what it holds, and not its address.
  TypeId type = TypeId::None;
  uint32_t indexBound = 0;  // One more than the highest constant index, while it is an array without a size.
  ValueId value = ValueId::None;
  Qualifiers qualifiers;
  const Expr* initializer = nullptr;

  bool isGlobal() const { return scope == 0; }
  bool passesIn() const { return qualifiers.storage != Storage::Out; }
  bool passesOut() const { return qualifiers.storage == Storage::Out || qualifiers.storage == Storage::InOut; }
  bool passesLike(const Variable& other) const {
    return passesIn() == other.passesIn() && passesOut() == other.passesOut();
  }
};

struct FunctionInstance;

struct Function : Definition {
  bool isDefined = false;
  bool asksInlining = false;
  bool forbidsInlining = false;
  bool returnsNonUniform = false;
  bool hasInvalidOverload = false;  // Of the first of its name: one of them has a parameter of no type.
  TypeId returnType = TypeId::None;
  Qualifiers returnQualifiers;
  std::span<Variable*> parameters;
  Stmt* body = nullptr;
  Function* nextOverload = nullptr;
  Function* nextSimilar = nullptr;  // See Overloads.
  FunctionInstance* instances = nullptr;
};

// ---- Expressions

enum class ExprKind : uint8_t {
  Invalid,
  Literal,   // LiteralExpr
  Constant,  // ConstantExpr
  Variable,  // VariableExpr
  External,  // ExternalExpr

  Member,   // MemberExpr
  Index,    // BinaryExpr
  Swizzle,  // SwizzleExpr

  Convert,     // UnaryExpr, as are the next six.
  Unary,       // `op` is a UnaryOp.
  Prefix,      // `op` is Increment or Decrement.
  Postfix,     //
  NonUniform,  // Of a value. A resource has only the trait.
  Precise,     // What a constructor gives to a `precise` member.
  Length,      // Of a cooperative matrix, or an array that has no size yet.

  Binary,          // BinaryExpr, as are the next three. `op` is a BinaryOp.
  Sequence,        //
  Assign,          //
  CompoundAssign,  // `op` is a BinaryOp.

  Conditional,  // ConditionalExpr
  Construct,    // CallExpr, as are the rest.
  Call,
  BuiltInCall,
  FunctionName,  // Has no arguments. It is for a built-in function to call.
};

struct Expr : Downcast<Expr> {
  // An expression has every trait of its operands.
  enum Trait : uint8_t {
    kVaries = 1,       // Is no constant expression.
    kSpecialized = 2,  // Names a specialization constant.
    kHasEffects = 4,
    kGuarded = 8,      // May fault or is costly, so it runs only where the source says.
    kNonUniform = 16,  // Comes from `nonuniformEXT`.
  };

  ExprKind kind = ExprKind::Invalid;
  uint8_t op = 0;
  Precision precision = Precision::None;
  uint8_t traits = 0;
  uint16_t depth = 0;   // Of the recursion that lowers it.
  uint16_t length = 0;  // Of the token at `loc`: the operator or the name.
  SourceLoc loc = SourceLoc::None;
  TypeId type = TypeId::None;

  bool has(uint8_t any) const { return (traits & any) != 0; }
  bool isValid() const { return type != TypeId::None; }
  bool isConstant() const { return !has(kVaries); }
  bool isAccess() const { return kind >= ExprKind::Member && kind <= ExprKind::Swizzle; }
  // These are lowered along their left side without recursion, so that a chain may have any length.
  bool isChain() const { return kind == ExprKind::Binary || kind == ExprKind::Sequence; }
  SourceRange range() const { return {loc, loc + length}; }
};

// Most literals are in code that is never lowered, so they become IR constants late.
struct LiteralExpr : Expr {
  uint64_t bits = 0;  // Of a double, for every floating-point type.
};

struct ConstantExpr : Expr {
  ValueId value = ValueId::None;
};

struct VariableExpr : Expr {
  Variable* variable = nullptr;
};

struct ExternalExpr : Expr {
  InterfaceVariable* variable = nullptr;
};

struct UnaryExpr : Expr {
  Expr* operand = nullptr;  // Of an access: what is selected from.
};

struct BinaryExpr : UnaryExpr {
  Expr* right = nullptr;
};

struct MemberExpr : UnaryExpr {
  InterfaceVariable* blockMember = nullptr;  // Null in a struct.
  uint32_t index = 0;                        // In a struct.
  // Bits of Qualifier. In a struct: the member's own. In a block: those of the reference that leads to it.
  uint32_t qualifiers = 0;
};

struct Lanes {
  uint8_t count = 0;
  uint8_t picks[ir::kMaxLanes] = {};
};

// The operand is a vector, and no swizzle.
struct SwizzleExpr : UnaryExpr {
  Lanes lanes;
  bool repeatsLane = false;
};

struct ConditionalExpr : Expr {
  Expr* condition = nullptr;
  Expr* whenTrue = nullptr;
  Expr* whenFalse = nullptr;
};

struct CallExpr : Expr {
  std::span<Expr*> arguments;
  union {
    Function* function = nullptr;
    const BuiltInOverload* overload;
  };
};

// The local, parameter or private global that the expression names, or null.
inline Variable* variableOf(const Expr& expr) {
  return expr.kind == ExprKind::Variable ? expr.as<VariableExpr>().variable : nullptr;
}

// The interface variable or block member that the expression names, or null.
inline InterfaceVariable* externalOf(const Expr& expr) {
  if (expr.kind == ExprKind::External) return expr.as<ExternalExpr>().variable;
  return expr.kind == ExprKind::Member ? expr.as<MemberExpr>().blockMember : nullptr;
}

// The innermost variable or block member that the expression is part of; else what its accesses select from.
inline const Expr& ownerOf(const Expr& expr) {
  const Expr* owner = &expr;
  while (owner->isAccess() && !externalOf(*owner)) owner = owner->as<UnaryExpr>().operand;
  return *owner;
}

// Of that owner, with those of the reference that leads to it. Empty if it is no variable.
inline Qualifiers qualifiersOf(const Expr& expr) {
  const Expr& owner = ownerOf(expr);
  if (const InterfaceVariable* external = externalOf(owner)) {
    Qualifiers qualifiers = external->qualifiers;
    if (owner.kind == ExprKind::Member) qualifiers.bits |= owner.as<MemberExpr>().qualifiers;
    return qualifiers;
  }
  return owner.kind == ExprKind::Variable ? owner.as<VariableExpr>().variable->qualifiers : Qualifiers{};
}

// ---- Statements. Braces leave no trace: a body is one list.

enum class StmtKind : uint8_t {
  Evaluate,  // ExprStmt
  Return,    // ExprStmt, perhaps without an expression.
  Declare,   // DeclareStmt
  If,        // IfStmt
  Loop,      // LoopStmt
  Switch,    // SwitchStmt
  Break,
  Continue,
  Operation,  // OperationStmt
};

struct Stmt : Downcast<Stmt> {
  StmtKind kind = StmtKind::Break;
  uint32_t scope : 24 = 0;  // An ir::ScopeId, if the module has a DebugInfo.
  SourceLoc loc = SourceLoc::None;
  Stmt* next = nullptr;
};

template <typename Node>
Node* makeStatement(Arena& arena, StmtKind kind, SourceLoc loc) {
  Node* node = arena.make<Node>();
  node->kind = kind;
  node->loc = loc;
  return node;
}

struct ExprStmt : Stmt {
  const Expr* expr = nullptr;
};

struct DeclareStmt : Stmt {
  Variable* variable = nullptr;
};

// `discard` and its like.
struct OperationStmt : Stmt {
  Op op = Op::None;
};

// SPIR-V's selection or loop control; empty for none.
using Hints = std::span<const uint32_t>;

struct IfStmt : Stmt {
  const Expr* condition = nullptr;
  Stmt* whenTrue = nullptr;
  Stmt* whenFalse = nullptr;
  Hints hints;
};

struct LoopStmt : Stmt {
  Stmt* beforeCondition = nullptr;  // The declaration in `while (bool more = ...)`.
  const Expr* condition = nullptr;
  const Expr* step = nullptr;
  Stmt* body = nullptr;
  Hints hints;
  bool testsLast = false;
  bool hasContinue = false;
};

struct SwitchArm {
  std::span<const ValueId> cases;
  bool isDefault = false;
  Stmt* body = nullptr;
  SwitchArm* next = nullptr;
};

struct SwitchStmt : Stmt {
  const Expr* selector = nullptr;
  SwitchArm* arms = nullptr;
  Hints hints;
  bool hasDefault = false;
};

struct Shader {
  explicit Shader(Arena& arena) : functions(arena), initialized(arena), uses(arena) {}

  Function* main = nullptr;
  List<Function*> functions;
  List<Variable*> initialized;            // The globals whose initializers run at the start of `main`, in order.
  List<Use> uses;                         // Calls, and mentions of those globals.
  InterfaceVariable* position = nullptr;  // gl_Position, if it is written.
};

}  // namespace burnish::glsl
