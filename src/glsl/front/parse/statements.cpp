
#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

namespace {

// SPIR-V 1.6 deprecates OpKill. Demoting keeps the derivatives of the other pixels of the quad defined.
Op discardOperation(const Language& language) {
  if (language.target.spirv < SpirvVersion::V1_6) return Op::Kill;
  return language.discardIsTerminate ? Op::TerminateInvocation : Op::DemoteToHelperInvocation;
}

}  // namespace

// attributes: '[' '[' attribute (',' attribute)* ']' ']'
// attribute: word ('(' assignment ')')?
void Parser::parseAttributeList(Gathered<check::WrittenAttribute>& attributes) {
  next_ += 2;
  parseListUpTo(TokenKind::RightBracket, [&] {
    check::WrittenAttribute attribute{.name = &expect(TokenKind::Identifier)};
    if (accept(TokenKind::LeftParen)) {
      attribute.value = parseAssignment();
      expect(TokenKind::RightParen);
    }
    attributes.push(attribute);
  });
  expect(TokenKind::RightBracket);
}

// Reads the attributes before a statement.
Hints Parser::parseHints() {
  Gathered attributes(attributes_);
  language_.require(with(Extension::EXT_control_flow_attributes), peek().range(), "an attribute");
  while (atAttributes()) parseAttributeList(attributes);
  return check::statementHints(cx_, attributes.items(), atLoop(), word() == Word::If || word() == Word::Switch);
}

void Parser::noteLoopPragma(Directive::Kind kind) {
  static constexpr uint32_t kUnroll[] = {spv::LoopControl::Unroll};
  static constexpr uint32_t kDontUnroll[] = {spv::LoopControl::DontUnroll};
  if (!atLoop()) return;
  if (kind == Directive::Kind::Unroll) pragmaHints_ = kUnroll;
  if (kind == Directive::Kind::DontUnroll) pragmaHints_ = kDontUnroll;
}

// braces: '{' statement* '}'
void Parser::parseBraces() {
  const Token& opening = take();
  while (!at(TokenKind::RightBrace) && !at(TokenKind::EndOfFile)) parseStatementOrSkip();
  if (accept(TokenKind::RightBrace) || lastErrorAt_ == next_) return;
  reportExpected(peek().range(), "'}'");
  cx_.diagnostics.note(opening.range(), "to close this '{{'");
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
  const Hints hints = atAttributes() ? parseHints() : std::exchange(pragmaHints_, {});
  if (at(TokenKind::LeftBrace)) {
    const check::Scope scope(cx_);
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
    case Word::Default: fail(peek().range(), "'{}' must stand directly in the body of a switch", spell(text_, peek()));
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
  if (cx_.body.controlDepth >= limits::kControlFlowNesting) {
    cx_.diagnostics.fatal(peek().range(), "control flow is nested more than {} levels deep; each 'else if' is a level",
                          limits::kControlFlowNesting);
  }
  return cx_.body.controlDepth + 1;
}

// if: 'if' '(' expression ')' statement ('else' statement)?
// A chain of `else if` is read without recursion.
void Parser::parseIf(Hints hints) {
  const Override depth(cx_.body.controlDepth, cx_.body.controlDepth);
  auto* statement = add<IfStmt>(StmtKind::If, peek().loc);
  statement->hints = hints;
  const Override rest(tail_, tail_);
  const Override restIsDead(cx_.body.inDeadBranch, cx_.body.inDeadBranch);
  for (;;) {
    cx_.body.controlDepth = deeperControl();
    take();
    statement->condition = check::condition(cx_, parseParenthesized());
    {
      const check::Scope scope(cx_);
      const Override dead(cx_.body.inDeadBranch,
                          cx_.body.inDeadBranch || check::isKnownAs(cx_, *statement->condition, false));
      parseBody(statement->whenTrue);
    }
    if (!accept(Word::Else)) return;
    cx_.body.inDeadBranch |= check::isKnownAs(cx_, *statement->condition, true);
    if (word() != Word::If) break;
    tail_ = &statement->whenFalse;
    statement = add<IfStmt>(StmtKind::If, peek().loc);
  }
  const check::Scope scope(cx_);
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
    loop.condition = check::condition(cx_, parseExpression());
    return;
  }
  const Override into(tail_, &loop.beforeCondition);
  const Qualifiers qualifiers = parseQualifiers();
  const TypeId type = parseType();
  const Token& name = peek();
  parseDeclarator(qualifiers, type);
  if (!(&name)[1].is(TokenKind::Equal)) cx_.error(name.range(), "a variable in a condition needs an initializer");
  loop.condition = check::condition(cx_, check::name(cx_, name));
}

// while: 'while' '(' condition ')' statement
void Parser::parseWhile(Hints hints) {
  const Override depth(cx_.body.controlDepth, deeperControl());
  const check::Scope scope(cx_);
  auto* loop = add<LoopStmt>(StmtKind::Loop, take().loc);
  loop->hints = hints;
  expect(TokenKind::LeftParen);
  parseLoopCondition(*loop);
  expect(TokenKind::RightParen);
  parseLoopBody(*loop);
}

// do: 'do' statement 'while' '(' expression ')' ';'
void Parser::parseDo(Hints hints) {
  const Override depth(cx_.body.controlDepth, deeperControl());
  auto* loop = add<LoopStmt>(StmtKind::Loop, take().loc);
  loop->hints = hints;
  loop->testsLast = true;
  {
    const check::Scope scope(cx_);
    parseLoopBody(*loop);
  }
  if (!accept(Word::While)) failExpecting("'while'");
  loop->condition = check::condition(cx_, parseParenthesized());
  expectSemicolon();
}

// for: 'for' '(' simple-statement condition? ';' expression? ')' statement
void Parser::parseFor(Hints hints) {
  const Override depth(cx_.body.controlDepth, deeperControl());
  const check::Scope scope(cx_);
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
  const Override depth(cx_.body.controlDepth, deeperControl());
  auto* statement = add<SwitchStmt>(StmtKind::Switch, take().loc);
  statement->hints = hints;
  statement->selector = check::selector(cx_, parseParenthesized());
  expect(TokenKind::LeftBrace);

  const check::Scope scope(cx_);
  const Override inSwitch(switchScope_, cx_.scopes.depth());
  const Override breakable(canBreak_, true);
  Stmt* beforeLabels = nullptr;
  const Override into(tail_, &beforeLabels);
  if (!atLabel() && !at(TokenKind::RightBrace)) cx_.error(peek().range(), "a switch must start with a label");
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
  check::reportDuplicateCases(cx_, labels.items());
  expect(TokenKind::RightBrace);
}

// label: 'case' expression ':' | 'default' ':'
SwitchArm* Parser::parseLabels(SwitchStmt& statement, Gathered<check::CaseLabel>& labels) {
  auto* arm = arena_.make<SwitchArm>();
  Gathered cases(values_);
  while (atLabel()) {
    if (word() == Word::Default) {
      if (std::exchange(statement.hasDefault, true)) cx_.error(peek().range(), "duplicate 'default' label");
      arm->isDefault = true;
      take();
    } else {
      take();
      const Expr* label = parseExpression();
      if (const ValueId value = check::caseValue(cx_, label, statement.selector->type); value != ValueId::None) {
        cases.push(value);
        labels.push({value, labels.size(), label->range()});
      }
    }
    expect(TokenKind::Colon);
  }
  if (at(TokenKind::RightBrace)) {
    const Severity severity = language_.isEs() || cx_.dialect.isStrict ? Severity::Error : Severity::Warning;
    cx_.diagnostics.report(severity, next_[-1].range(), "the last label of a switch needs a statement after it", {});
  }
  arm->cases = arena_.copy(cases.items());
  return arm;
}

// jump: ('break' | 'continue') ';'
void Parser::parseJump(Word keyword) {
  const Token& token = take();
  if (keyword == Word::Break) {
    if (!canBreak_) cx_.error(token.range(), "'break' must be inside a loop or a switch");
  } else if (loop_) {
    loop_->hasContinue = true;
  } else {
    cx_.error(token.range(), "'continue' must be inside a loop");
  }
  add(keyword == Word::Break ? StmtKind::Break : StmtKind::Continue, token.loc);
  expectSemicolon();
}

// return: 'return' expression? ';'
void Parser::parseReturn() {
  const Token& keyword = take();
  const Expr* value = check::returned(cx_, keyword, at(TokenKind::Semicolon) ? nullptr : parseExpression());
  add<ExprStmt>(StmtKind::Return, keyword.loc)->expr = value;
  expectSemicolon();
}

// operation: ('discard' | 'demote' | ...) ';'
void Parser::parseOperation(Op op, Stage stage) {
  const Token& keyword = take();
  language_.requireName(kAlways.in(maskOf(stage)), keyword.range(), cx_.text(keyword));
  add<OperationStmt>(StmtKind::Operation, keyword.loc)->op = op;
  expectSemicolon();
}

}  // namespace burnish::glsl
