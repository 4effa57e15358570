#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "glsl/front/check/checker.h"
#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/check/statements.h"
#include "glsl/front/parse/words.h"

namespace burnish::glsl {

// Recursive descent over the preprocessed tokens. It hands each construct to the checker as soon as it is read.
// After a syntax error it goes on with the next statement or declaration.
class Parser {
 public:
  Parser(const TextContext& text, const Preprocessed& source, check::Checker& checker);

  void parseShader();

 private:
  // Thrown once the error is reported.
  struct SyntaxError {};

  // Gives a variable another value until the end of the C++ scope.
  template <typename T>
  class Override {
   public:
    Override(T& variable, std::type_identity_t<T> value)
        : variable_(variable), saved_(std::exchange(variable, value)) {}
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    ~Override() { variable_ = saved_; }

   private:
    T& variable_;
    T saved_;
  };

  // The items that one production gathers on a shared stack.
  template <typename T>
  class Gathered {
   public:
    explicit Gathered(List<T>& stack) : stack_(stack), base_(stack.size()) {}
    Gathered(const Gathered&) = delete;
    Gathered& operator=(const Gathered&) = delete;
    ~Gathered() { clear(); }

    void push(const T& item) { stack_.push(item); }
    void clear() { stack_.truncate(base_); }
    uint32_t size() const { return stack_.size() - base_; }
    std::span<T> items() const { return stack_.span(base_); }

   private:
    List<T>& stack_;
    uint32_t base_;
  };

  // ---- parser.cpp: tokens and recovery

  const Token& peek(uint32_t ahead = 0) const { return next_[ahead]; }
  bool at(TokenKind kind) const { return next_->is(kind); }
  Word word() { return words_.of(*next_); }
  const Token& take() { return *next_++; }
  bool accept(TokenKind kind) { return at(kind) && (++next_, true); }
  bool accept(Word wanted) { return word() == wanted && (++next_, true); }
  const Token& expect(TokenKind kind) {
    if (!at(kind)) [[unlikely]] {
      failExpecting(kind);
    }
    return take();
  }
  const Token& expectName() {
    if (word() != Word::Name) [[unlikely]] {
      failExpecting("a name");
    }
    return take();
  }
  void expectSemicolon() {
    if (!accept(TokenKind::Semicolon)) reportMissingSemicolon();
  }
  // item (',' item)* closing
  void parseListUpTo(TokenKind closing, auto parseItem) {
    do {
      parseItem();
    } while (accept(TokenKind::Comma));
    expect(closing);
  }
  void applyDirectives() {
    if (next_ >= nextDirectiveAt_) applyPendingDirectives();
  }
  // Use as `const Override nested(nesting_, deeper());`.
  uint32_t deeper() {
    if (nesting_ >= limits::kNesting) [[unlikely]] {
      failTooDeep();
    }
    return nesting_ + 1;
  }

  template <typename... Args>
  [[noreturn]] void fail(SourceRange where, const char* pattern, Args... args) {
    cx_.error(where, pattern, args...);
    throw SyntaxError{};
  }

  void applyPendingDirectives();
  void reportExpected(SourceRange where, std::string_view what);
  void reportMissingSemicolon();
  [[noreturn]] void failExpecting(TokenKind kind);
  [[noreturn]] void failExpecting(std::string_view what);
  [[noreturn]] void failTooDeep();
  void skipRestOfStatement(const Token* start);
  const Token* pastBrackets(const Token* token) const;

  // ---- expressions.cpp

  Expr* parseExpression();
  Expr* parseAssignment();
  Expr* parseBinary(Expr* left, uint32_t lowestPrecedence);
  Expr* parseAdditive();
  Expr* parseConditional(Expr* condition);
  Expr* parseUnary();
  Expr* parsePrefix();
  Expr* parsePrimary();
  Expr* parseParenthesized();
  bool atCast();
  Expr* parseCast();
  Expr* parseWord();
  Expr* parseConstructor();
  Expr* parseNonUniform();
  void parseArguments(Gathered<Expr*>& arguments);
  Expr* parseInitializer(TypeId type);
  bool atNonUniformCall();
  bool acceptEmptyList();

  // ---- declarations.cpp

  bool atDeclaration();
  void parseDeclaration();
  void parsePrecisionStatement();
  bool parseWithoutType(const Qualifiers& qualifiers, SourceRange where);
  void parseDeclarators(const Qualifiers& qualifiers, TypeId type);
  void parseDeclarator(const Qualifiers& qualifiers, TypeId type);
  Qualifiers parseQualifiers();
  void parseLayout(Qualifiers& qualifiers);
  TypeId parseType();
  TypeId parseArraySuffix(TypeId element) { return at(TokenKind::LeftBracket) ? parseArrayType(element) : element; }
  TypeId parseArrayType(TypeId element);
  bool parseArraySizes(Gathered<ValueId>& sizes);
  TypeId parseStruct();
  void parseMembers(Gathered<Declaration>& members);
  void parseMemberDeclaration(Gathered<Declaration>& members);
  TypeId parseInlineReference(const Qualifiers& qualifiers);
  void parseBlock(const Qualifiers& qualifiers);
  void parseFunction(const Qualifiers& qualifiers, TypeId returnType);
  void parseFunctionAttributes();
  Variable* parseParameter();
  void parseFunctionBody(Function& function);

  // ---- parameterized_types.cpp

  bool atTypeArgument();
  const Token* pastTypeArguments(const Token* token) const;
  TypeId parseParameterizedType();

  // ---- spirv_intrinsics.cpp

  uint32_t parseSpirvNumber();
  std::string_view parseSpirvString();
  ValueId parseSpirvOperand(Op owner, List<InterfaceVariable*>& variables);
  SpirvQualifier& parseSpirvQualifier();

  // ---- statements.cpp

  // Appends a statement to the list that is being built.
  template <typename Node = Stmt>
  Node* add(StmtKind kind, SourceLoc loc) {
    Node* node = makeStatement<Node>(arena_, kind, loc);
    if (module_.debugInfo) node->scope = indexOf(module_.debugInfo->openScope());
    *tail_ = node;
    tail_ = &node->next;
    return node;
  }

  bool atAttributes() const { return at(TokenKind::LeftBracket) && peek(1).is(TokenKind::LeftBracket); }
  void parseAttributeList(Gathered<check::WrittenAttribute>& attributes);
  Hints parseHints();
  void noteLoopPragma(Directive::Kind kind);
  void parseBraces();
  void parseStatementOrSkip();
  void parseStatement();
  void parseSimpleStatement();
  void parseBody(Stmt*& list);
  void parseLoopBody(LoopStmt& loop);
  void parseIf(Hints hints);
  void parseWhile(Hints hints);
  void parseDo(Hints hints);
  void parseFor(Hints hints);
  void parseLoopCondition(LoopStmt& loop);
  void parseSwitch(Hints hints);
  bool atLoop() { return word() == Word::For || word() == Word::While || word() == Word::Do; }
  bool atLabel() { return word() == Word::Case || word() == Word::Default; }
  SwitchArm* parseLabels(SwitchStmt& statement, Gathered<check::CaseLabel>& labels);
  void parseJump(Word keyword);
  void parseReturn();
  void parseOperation(Op op, Stage stage);
  uint32_t deeperControl();

  // ---- subroutines.cpp

  uint32_t parseSubroutineType();
  void parseSubroutineTypes();
  void parseSubroutineUniform(Qualifiers qualifiers);
  void parseSubroutine(const Declaration& result, std::span<Variable* const> parameters);
  Expr* parseSubroutineUse(const Token& name);

  const TextContext& text_;
  check::Checker& checker_;
  check::Context& cx_ = checker_.cx;
  Language& language_ = cx_.language;
  Module& module_ = cx_.module;
  Arena& arena_ = cx_.arena;
  Words words_{cx_.front};

  const Token* const first_;
  const Token* const end_;
  const Token* next_ = first_;
  std::span<const Directive> directives_;  // Those that are not applied yet.
  const Token* nextDirectiveAt_ = first_;
  const Token* lastErrorAt_ = nullptr;

  uint32_t nesting_ = 0;
  Stmt** tail_ = nullptr;
  Hints pragmaHints_;  // For the loop that comes next.
  LoopStmt* loop_ = nullptr;
  bool canBreak_ = false;
  bool inMembers_ = false;
  bool hasSubroutineUniforms_ = false;
  uint32_t functionAttributes_ = 0;  // One bit for each that the function being declared has.
  uint16_t switchScope_ = 0;         // The depth of the innermost switch's body.

  List<Expr*> expressions_{arena_};
  List<ValueId> values_{arena_};
  List<Declaration> members_{arena_};
  List<Variable*> parameters_{arena_};
  List<check::CaseLabel> labels_{arena_};
  List<check::WrittenAttribute> attributes_{arena_};
  List<uint32_t> subroutineTypes_{arena_};  // Those that the last `subroutine` named.
};

}  // namespace burnish::glsl
