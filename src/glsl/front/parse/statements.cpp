#include <algorithm>

#include "glsl/front/parse/parser.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

using ir::Op;
using ir::TypeId;
using ir::ValueId;

namespace {

// SPIR-V 1.6 deprecates OpKill. Demoting keeps the derivatives of the other pixels of the quad defined.
Op discardOperation(const Language& language) {
  if (language.target.spirv < SpirvVersion::V1_6) return Op::Kill;
  return language.discardIsTerminate ? Op::TerminateInvocation : Op::DemoteToHelperInvocation;
}

}  // namespace

// braces: '{' statement* '}'
void Parser::parseBraces() {
  const Token& opening = take();
  while (!at(TokenKind::RightBrace) && !at(TokenKind::EndOfFile)) parseStatementOrSkip();
  if (accept(TokenKind::RightBrace) || lastErrorAt_ == next_) return;
  reportExpected(peek().range(), "'}'");
  diagnostics_.note(opening.range(), "to close this '{{'");
}

void Parser::parseStatementOrSkip() {
  const Token* start = next_;
  try {
    parseStatement();
  } catch (const SyntaxError&) {
    skipRestOfStatement(start);
  }
}

void Parser::parseStatement() {
  const Override nested(nesting_, deeper());
  applyDirectives();
  const Hints hints = atAttributes() ? parseAttributes() : std::exchange(pragmaHints_, {});
  if (at(TokenKind::LeftBrace)) {
    const Scope scope(checker_);
    return parseBraces();
  }
  switch (const Word keyword = word()) {
    case Word::If: return parseIf(hints);
    case Word::While: return parseWhile(hints);
    case Word::Do: return parseDo(hints);
    case Word::For: return parseFor(hints);
    case Word::Switch: return parseSwitch(hints);
    case Word::Break:
    case Word::Continue: return parseJump(keyword);
    case Word::Return: return parseReturn();
    case Word::Discard: return parseOperation(discardOperation(language_), Stage::Fragment);
    case Word::Demote: return parseOperation(Op::DemoteToHelperInvocation, Stage::Fragment);
    case Word::TerminateInvocation: return parseOperation(Op::TerminateInvocation, Stage::Fragment);
    case Word::IgnoreIntersection: return parseOperation(Op::IgnoreIntersectionKHR, Stage::AnyHit);
    case Word::TerminateRay: return parseOperation(Op::TerminateRayKHR, Stage::AnyHit);
    case Word::Case:
    case Word::Default:
      diagnostics_.error(peek().range(), "'{}' must stand directly in the body of a switch", spell(text_, peek()));
      throw SyntaxError{};
    default: return parseSimpleStatement();
  }
}

// simple-statement: declaration | expression? ';'
void Parser::parseSimpleStatement() {
  if (accept(TokenKind::Semicolon)) return;
  if (atDeclaration()) return parseDeclaration();
  const SourceLoc loc = peek().loc;
  const Expr* expr = parseExpression();
  add<ExprStmt>(StmtKind::Evaluate, loc)->expr = expr;
  expectSemicolon();
}

// A statement that goes to a list of its own. Its braces open no scope, since the caller has.
void Parser::parseBody(Stmt*& list) {
  const Override into(tail_, &list);
  if (at(TokenKind::LeftBrace)) {
    parseBraces();
  } else {
    parseStatement();
  }
}

uint32_t Parser::deeperControl() {
  if (checker_.controlDepth >= limits::kControlFlowNesting) {
    diagnostics_.fatal(peek().range(), "control flow is nested more than {} levels deep; each 'else if' is a level",
                       limits::kControlFlowNesting);
  }
  return checker_.controlDepth + 1;
}

// if: 'if' '(' expression ')' statement ('else' statement)?
// A chain of `else if` is read without recursion.
void Parser::parseIf(Hints hints) {
  const Override depth(checker_.controlDepth, checker_.controlDepth);
  auto* statement = add<IfStmt>(StmtKind::If, peek().loc);
  statement->hints = hints;
  const Override rest(tail_, tail_);
  const Override restIsDead(checker_.inDeadBranch, checker_.inDeadBranch);
  for (;;) {
    checker_.controlDepth = deeperControl();
    take();
    statement->condition = checker_.condition(parseParenthesized());
    {
      const Scope scope(checker_);
      const Override dead(checker_.inDeadBranch,
                          checker_.inDeadBranch || checker_.isKnownAs(*statement->condition, false));
      parseBody(statement->whenTrue);
    }
    if (!accept(Word::Else)) return;
    checker_.inDeadBranch |= checker_.isKnownAs(*statement->condition, true);
    if (word() != Word::If) break;
    tail_ = &statement->whenFalse;
    statement = add<IfStmt>(StmtKind::If, peek().loc);
  }
  const Scope scope(checker_);
  parseBody(statement->whenFalse);
}

void Parser::parseLoopBody(LoopStmt& loop) {
  const Override inLoop(loop_, &loop);
  const Override breakable(canBreak_, true);
  parseBody(loop.body);
}

// condition: expression | qualifiers? type name '=' initializer
void Parser::parseLoopCondition(LoopStmt& loop) {
  if (!atDeclaration()) {
    loop.condition = checker_.condition(parseExpression());
    return;
  }
  const Override into(tail_, &loop.beforeCondition);
  const Qualifiers qualifiers = parseQualifiers();
  const TypeId type = parseType();
  const Token& name = peek();
  parseDeclarator(qualifiers, type);
  if (!(&name)[1].is(TokenKind::Equal)) {
    diagnostics_.error(name.range(), "a variable in a condition needs an initializer");
  }
  loop.condition = checker_.condition(checker_.name(name));
}

// while: 'while' '(' condition ')' statement
void Parser::parseWhile(Hints hints) {
  const Override depth(checker_.controlDepth, deeperControl());
  const Scope scope(checker_);
  auto* loop = add<LoopStmt>(StmtKind::Loop, take().loc);
  loop->hints = hints;
  expect(TokenKind::LeftParen);
  parseLoopCondition(*loop);
  expect(TokenKind::RightParen);
  parseLoopBody(*loop);
}

// do: 'do' statement 'while' '(' expression ')' ';'
void Parser::parseDo(Hints hints) {
  const Override depth(checker_.controlDepth, deeperControl());
  auto* loop = add<LoopStmt>(StmtKind::Loop, take().loc);
  loop->hints = hints;
  loop->testsLast = true;
  {
    const Scope scope(checker_);
    parseLoopBody(*loop);
  }
  if (!accept(Word::While)) failExpecting("'while'");
  loop->condition = checker_.condition(parseParenthesized());
  expectSemicolon();
}

// for: 'for' '(' simple-statement condition? ';' expression? ')' statement
void Parser::parseFor(Hints hints) {
  const Override depth(checker_.controlDepth, deeperControl());
  const Scope scope(checker_);
  const SourceLoc loc = take().loc;
  expect(TokenKind::LeftParen);
  parseSimpleStatement();
  auto* loop = add<LoopStmt>(StmtKind::Loop, loc);
  loop->hints = hints;
  if (!at(TokenKind::Semicolon)) parseLoopCondition(*loop);
  expect(TokenKind::Semicolon);
  if (!at(TokenKind::RightParen)) loop->step = parseExpression();
  expect(TokenKind::RightParen);
  parseLoopBody(*loop);
}

// switch: 'switch' '(' expression ')' '{' (label+ statement*)* '}'
void Parser::parseSwitch(Hints hints) {
  const Override depth(checker_.controlDepth, deeperControl());
  auto* statement = add<SwitchStmt>(StmtKind::Switch, take().loc);
  statement->hints = hints;
  statement->selector = checker_.selector(parseParenthesized());
  expect(TokenKind::LeftBrace);

  const Scope scope(checker_);
  const Override inSwitch(switchScope_, checker_.scopes().depth());
  const Override breakable(canBreak_, true);
  Stmt* beforeLabels = nullptr;
  const Override into(tail_, &beforeLabels);
  if (!atLabel() && !at(TokenKind::RightBrace)) diagnostics_.error(peek().range(), "a switch must start with a label");
  Gathered labels(labels_);
  SwitchArm** nextArm = &statement->arms;
  while (!at(TokenKind::RightBrace) && !at(TokenKind::EndOfFile)) {
    if (!atLabel()) {
      parseStatementOrSkip();
      continue;
    }
    SwitchArm* arm = *nextArm = parseLabels(*statement, labels);
    nextArm = &arm->next;
    tail_ = &arm->body;
  }
  reportDuplicateCases(labels.items());
  expect(TokenKind::RightBrace);
}

// label: 'case' expression ':' | 'default' ':'
SwitchArm* Parser::parseLabels(SwitchStmt& statement, Gathered<CaseLabel>& labels) {
  auto* arm = arena_.make<SwitchArm>();
  Gathered cases(values_);
  while (atLabel()) {
    if (word() == Word::Default) {
      if (std::exchange(statement.hasDefault, true)) diagnostics_.error(peek().range(), "duplicate 'default' label");
      arm->isDefault = true;
      take();
    } else {
      take();
      const Expr* label = parseExpression();
      if (const ValueId value = checker_.caseValue(label, statement.selector->type); value != ValueId::None) {
        cases.push(value);
        labels.push({value, labels.size(), label->range()});
      }
    }
    expect(TokenKind::Colon);
  }
  if (at(TokenKind::RightBrace)) {
    const Severity severity = language_.isEs() || language_.isOpenGlText() ? Severity::Error : Severity::Warning;
    diagnostics_.report(severity, next_[-1].range(), "the last label of a switch needs a statement after it", {});
  }
  arm->cases = arena_.copy(cases.items());
  return arm;
}

void Parser::reportDuplicateCases(std::span<CaseLabel> labels) {
  if (labels.size() > limits::kCases) {
    diagnostics_.error(labels[limits::kCases].where, "a switch can have at most {} cases", limits::kCases);
  }
  std::sort(labels.begin(), labels.end(), [](const CaseLabel& a, const CaseLabel& b) {
    return a.value != b.value ? a.value < b.value : a.order < b.order;
  });
  for (size_t i = 1; i < labels.size(); ++i) {
    if (labels[i].value != labels[i - 1].value) continue;
    diagnostics_.error(labels[i].where, "duplicate case {}", module_.integerOf(labels[i].value));
    diagnostics_.note(labels[i - 1].where, "the earlier case is here");
  }
}

// jump: ('break' | 'continue') ';'
void Parser::parseJump(Word keyword) {
  const Token& token = take();
  if (keyword == Word::Break) {
    if (!canBreak_) diagnostics_.error(token.range(), "'break' must be inside a loop or a switch");
  } else if (loop_) {
    loop_->hasContinue = true;
  } else {
    diagnostics_.error(token.range(), "'continue' must be inside a loop");
  }
  add(keyword == Word::Break ? StmtKind::Break : StmtKind::Continue, token.loc);
  expectSemicolon();
}

// return: 'return' expression? ';'
void Parser::parseReturn() {
  const Token& keyword = take();
  const Expr* value = checker_.returned(keyword, at(TokenKind::Semicolon) ? nullptr : parseExpression());
  add<ExprStmt>(StmtKind::Return, keyword.loc)->expr = value;
  expectSemicolon();
}

// operation: ('discard' | 'demote' | ...) ';'
void Parser::parseOperation(Op op, Stage stage) {
  const Token& keyword = take();
  language_.requireName(kAlways.in(maskOf(stage)), keyword.range(), text_.names.text(keyword.name()));
  add<OperationStmt>(StmtKind::Operation, keyword.loc)->op = op;
  expectSemicolon();
}

}  // namespace burnish::glsl
