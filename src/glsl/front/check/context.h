#pragma once

#include "glsl/front/check/call_graph.h"
#include "glsl/front/check/overloads.h"
#include "glsl/front/check/precision.h"
#include "glsl/front/check/scopes.h"
#include "glsl/front/check/structs.h"
#include "glsl/front/declare/interface.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/preprocess/token.h"
#include "ir/debug_info.h"
#include "support/limits.h"

namespace burnish::glsl {
class Lowerer;
}

namespace burnish::glsl::check {

using Arguments = std::span<Expr* const>;
using Parameters = std::span<Variable* const>;

// What stands for a reported mistake, in the type that a function returns. Every function takes these in silence.
struct Mistake {
  Expr* invalid;

  operator Expr*() const { return invalid; }
  operator TypeId() const { return TypeId::None; }
  operator ValueId() const { return ValueId::None; }
  template <std::same_as<bool> Bool>
  operator Bool() const {
    return false;
  }
};

// Where in a function the checker is.
struct Body {
  Function* function = nullptr;
  uint32_t controlDepth = 0;  // How many selections and loops enclose what is being checked.
  bool inDeadBranch = false;  // OpenGL's drivers drop such a branch before they look for the functions that it calls.
  bool sawReturn = false;
};

// What the functions of this folder share. They give meaning to what the parser recognizes, and make the tree. A Token
// argument says where to point.
struct Context {
  Interface& interface;
  Lowerer& folder;  // Only for `fold`.
  const FrontContext& front = interface;
  Language& language = front.language;
  const Dialect& dialect = language.dialect;
  Module& module = front.module;
  ir::Types& types = module.types;
  Arena& arena = module.arena;
  Diagnostics& diagnostics = front.diagnostics;
  const Interner& names = front.names;

  // What is declared so far.
  BuiltInFunctions builtIns{front};
  Scopes scopes{arena, names};
  Precisions precisions{language, module};
  Overloads overloads{arena, types, names};
  Structs structs{arena, types, names};
  Shader shader{arena};
  CallGraph callGraph{shader};
  ValueId* micromapSwitch = nullptr;  // The operand of its execution mode: gl_EnableOpacityMicromapEXT.
  bool promotesIndices = false;

  // What is being checked.
  Body body = {};
  List<const Expr*> writeOnlyReads{arena};  // Mentions of writeonly memory that no assignment has claimed yet.
  uint8_t interlockCalls = 0;
  bool isInArraySize = false;
  Expr invalidExpr = {};

  Expr* invalid() { return &invalidExpr; }
  std::string_view text(NameId name) const { return names.text(name); }
  std::string_view text(const Token& name) const { return names.text(name.name()); }
  std::string_view text(TypeId type) const { return type == TypeId::None ? "?" : typeText(module, type); }
  template <typename... Args>
  void error(SourceRange where, const char* pattern, Args... args) {
    diagnostics.error(where, pattern, args...);
  }
  template <typename... Args>
  Mistake fail(SourceRange where, const char* pattern, Args... args) {
    error(where, pattern, args...);
    return {invalid()};
  }
};

// Opens a scope of the shader until the end of the C++ scope.
class Scope {
 public:
  explicit Scope(Context& cx) : cx_(cx) {
    cx.scopes.enter();
    if (cx.module.debugInfo) cx.module.debugInfo->enterScope();
  }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() {
    cx_.precisions.leaveScope(cx_.scopes.depth());
    cx_.scopes.leave();
    if (cx_.module.debugInfo) cx_.module.debugInfo->leaveScope();
  }

 private:
  Context& cx_;
};

}  // namespace burnish::glsl::check
