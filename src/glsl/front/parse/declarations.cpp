#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::ValueId;

bool Parser::atDeclaration() {
  switch (word()) {
    case Word::Name:
      // Two names in a row are a declaration whose type is misspelled.
      if (!checker_.findType(peek().name())) {
        return words_.of(peek(1)) == Word::Name && !checker_.namesValue(peek().name());
      }
      [[fallthrough]];
    case Word::Type: return !pastBrackets(next_ + 1)->is(TokenKind::LeftParen);
    case Word::Qualifier: return !atNonUniformCall();
    case Word::Unsigned: return !pastBrackets(next_ + 2)->is(TokenKind::LeftParen);
    case Word::ParameterizedType: return !pastBrackets(pastTypeArguments(next_ + 1))->is(TokenKind::LeftParen);
    case Word::SpirvQualifier:
    case Word::Subroutine:
    case Word::Layout:
    case Word::Struct:
    case Word::Precision: return true;
    default: return false;
  }
}

// declaration: precision-statement | qualifiers without-type | qualifiers? type (';' | function | declarators ';')
void Parser::parseDeclaration() {
  if (word() == Word::Precision) return parsePrecisionStatement();
  if (word() == Word::SpirvExecutionMode) return parseSpirvExecutionMode();
  functionAttributes_ = 0;
  if (atAttributes()) parseFunctionAttributes();
  const Token& start = peek();
  const Qualifiers qualifiers = parseQualifiers();
  if (qualifiers.isSubroutine && qualifiers.storage != Storage::None) return parseSubroutineUniform(qualifiers);
  if (next_ != &start && parseWithoutType(qualifiers, start.range())) return;
  const TypeId type = parseType();
  if (qualifiers.isSubroutine && !peek(1).is(TokenKind::LeftParen)) failExpecting("a function after 'subroutine'");
  if (accept(TokenKind::Semicolon)) {
    if (language_.isOpenGl()) {
      checker_.declareWithoutName(qualifiers, type, start.range());
    } else if (!qualifiers.empty()) {
      diagnostics_.warning(start.range(), "these qualifiers have no effect, since no variable is declared");
    }
    return;
  }
  // What follows a struct without its ';' is the next declaration.
  if (next_[-1].is(TokenKind::RightBrace) && (word() != Word::Name || atDeclaration())) return expectSemicolon();
  if (word() == Word::Name && peek(1).is(TokenKind::LeftParen)) return parseFunction(qualifiers, type);
  if (functionAttributes_ != 0) diagnostics_.error(start.range(), "these attributes are for a function");
  parseDeclarators(qualifiers, type);
  expectSemicolon();
}

// precision-statement: 'precision' qualifier type ';'
void Parser::parsePrecisionStatement() {
  take();
  const Token& start = peek();
  const Qualifiers qualifiers = parseQualifiers();
  if (qualifiers.precision == Precision::None || next_ != &start + 1) {
    next_ = &start;
    failExpecting("just 'lowp', 'mediump' or 'highp'");
  }
  const SourceRange where = peek().range();
  checker_.setDefaultPrecision(parseType(), qualifiers.precision, where);
  expectSemicolon();
}

// without-type: ';' | block | name (',' name)* ';'
bool Parser::parseWithoutType(const Qualifiers& qualifiers, SourceRange where) {
  if (accept(TokenKind::Semicolon)) {
    checker_.declareDefaults(qualifiers, where);
    return true;
  }
  if (word() != Word::Name) return false;
  if (peek(1).is(TokenKind::LeftBrace)) {
    if (!checker_.scopes().isGlobal()) {
      diagnostics_.error(peek().range(), "a block can be declared only outside functions");
      throw SyntaxError{};
    }
    parseBlock(qualifiers);
    return true;
  }
  if (!peek(1).is(TokenKind::Semicolon) && !peek(1).is(TokenKind::Comma)) return false;
  if (Interface::isBufferReference(qualifiers)) {
    checker_.declareReference(take(), qualifiers);
  } else if (checker_.findType(peek().name())) {
    return false;
  } else {
    do {
      checker_.requalify(expectName(), qualifiers);
    } while (accept(TokenKind::Comma));
  }
  expectSemicolon();
  return true;
}

// declarators: declarator (',' declarator)*
void Parser::parseDeclarators(const Qualifiers& qualifiers, TypeId type) {
  do {
    parseDeclarator(qualifiers, type);
  } while (accept(TokenKind::Comma));
}

// declarator: name array-sizes? ('=' initializer)?
void Parser::parseDeclarator(const Qualifiers& qualifiers, TypeId type) {
  const Token& name = expectName();
  Declaration declaration{.name = name.name(), .where = name.range(), .qualifiers = qualifiers};
  Expr* initializer = nullptr;
  try {
    declaration.type = parseArraySuffix(type);
    if (accept(TokenKind::Equal)) initializer = parseInitializer(declaration.type);
  } catch (const SyntaxError&) {
    declaration.type = TypeId::None;
    checker_.declareVariable(declaration, nullptr);
    throw;
  }
  if (Variable* local = checker_.declareVariable(declaration, initializer)) {
    local->isInSwitch = local->scope == switchScope_;
    add<DeclareStmt>(StmtKind::Declare, name.loc)->variable = local;
  }
}

// qualifiers: (qualifier | layout)*
Qualifiers Parser::parseQualifiers() {
  if (word() == Word::Type || word() == Word::Name) return {};
  if (language_.isOpenGl()) return parseOpenGlQualifiers();
  Qualifiers qualifiers;
  for (;;) {
    const Word found = word();
    if (found == Word::Qualifier) {
      const Token& token = take();
      addQualifier(interfaceContext_, qualifiers, words_.info(token).qualifier, token.range());
    } else if (found == Word::Layout) {
      parseLayout(qualifiers);
    } else if (found == Word::SpirvQualifier) {
      addSpirvQualifier(qualifiers);
    } else {
      return qualifiers;
    }
  }
}

// layout: 'layout' '(' id (',' id)* ')'
// id: word ('=' assignment)?
void Parser::parseLayout(Qualifiers& qualifiers) {
  take();
  expect(TokenKind::LeftParen);
  do {
    const Token& id = expect(TokenKind::Identifier);
    ValueId value = ValueId::None;
    const Expr* heapOffset = nullptr;
    if (language_.has(Extension::EXT_structured_descriptor_heap) && text_.names.text(id.name()) == "heap_offset") {
      expect(TokenKind::Equal);
      heapOffset = checker_.heapOffset(parseAssignment());
      value = module_.intConstant(0);
    } else if (accept(TokenKind::Equal)) {
      const Expr* written = parseAssignment();
      if (written->kind != ExprKind::Literal && written->isValid() && language_.isOpenGl()) {
        language_.require(since(440, kNever, Extension::ARB_enhanced_layouts), written->range(),
                          "an expression in a layout");
      }
      value = checker_.requireConstant(written, "the value of a layout qualifier");
      if (value == ValueId::None) value = module_.intConstant(1);
    }
    addLayoutId(interfaceContext_, qualifiers, id.name(), value, id.range());
    if (heapOffset != nullptr) qualifiers.layout->heapOffset = heapOffset;
  } while (accept(TokenKind::Comma));
  expect(TokenKind::RightParen);
}

// type: (type-name | struct) array-sizes?
TypeId Parser::parseType() {
  TypeId type = TypeId::None;
  const Word found = word();
  if (found == Word::Type) {
    type = words_.info(take()).type;
  } else if (found == Word::ParameterizedType) {
    type = parseParameterizedType();
  } else if (found == Word::Struct) {
    type = parseStruct();
  } else if (found == Word::Unsigned && words_.of(peek(1)) == Word::Type && words_.info(peek(1)).type == TypeId::Int) {
    next_ += 2;
    type = TypeId::Uint;
  } else if (found != Word::Name) {
    failExpecting("a type");
  } else if (const TypeSymbol* symbol = checker_.findType(peek().name())) {
    take();
    type = symbol->type;
  } else {
    checker_.reportUnknownType(take());
    if (word() != Word::Name && !at(TokenKind::LeftBracket)) lastErrorAt_ = next_;
  }
  if (!at(TokenKind::LeftBracket)) return type;
  language_.require(since(120, 100), peek().range(), "a size after the type");
  return parseArrayType(type);
}

TypeId Parser::parseArrayType(TypeId element) {
  const SourceRange where = peek().range();
  Gathered sizes(values_);
  return parseArraySizes(sizes) ? checker_.arrayOf(element, sizes.items(), where) : TypeId::None;
}

// array-sizes: ('[' assignment? ']')*
bool Parser::parseArraySizes(Gathered<ValueId>& sizes) {
  bool areValid = true;
  while (accept(TokenKind::LeftBracket)) {
    ValueId size = ValueId::None;
    if (!at(TokenKind::RightBracket)) {
      size = checker_.arraySize(parseAssignment());
      areValid &= size != ValueId::None;
    }
    sizes.push(size);
    expect(TokenKind::RightBracket);
  }
  return areValid;
}

// struct: 'struct' name? members
TypeId Parser::parseStruct() {
  const Override nested(nesting_, deeper());
  const Token& keyword = take();
  if (inMembers_ && language_.atLeast(120, 100)) {
    diagnostics_.error(keyword.range(), "a struct cannot be defined inside another, or inside a block");
  }
  const Token& name = at(TokenKind::LeftBrace) ? keyword : expectName();
  Gathered members(members_);
  parseMembers(members);
  return checker_.declareStruct(&name == &keyword ? NameId::None : name.name(), name.range(), members.items());
}

// members: '{' member-declaration+ '}'
void Parser::parseMembers(Gathered<Declaration>& members) {
  const Override inside(inMembers_, true);
  const Token& brace = expect(TokenKind::LeftBrace);
  if (at(TokenKind::RightBrace)) diagnostics_.error(brace.range(), "a struct or a block needs at least one member");
  while (!at(TokenKind::RightBrace) && !at(TokenKind::EndOfFile)) {
    const Token* start = next_;
    try {
      if (members.size() == 0 || !accept(TokenKind::Semicolon)) parseMemberDeclaration(members);
    } catch (const SyntaxError&) {
      skipRestOfStatement(start);
      members.push({});
    }
  }
  expect(TokenKind::RightBrace);
  if (members.size() > limits::kMembers) {
    diagnostics_.fatal(brace.range(), "a struct or a block can have at most {} members", limits::kMembers);
  }
}

// member-declaration: qualifiers? (type | members) name array-sizes? (',' name array-sizes?)* ';'
void Parser::parseMemberDeclaration(Gathered<Declaration>& members) {
  Qualifiers qualifiers = parseQualifiers();
  const bool isInline = at(TokenKind::LeftBrace) && Interface::isBufferReference(qualifiers) &&
                        language_.has(Extension::EXT_structured_descriptor_heap);
  const TypeId type = isInline ? parseInlineReference(std::exchange(qualifiers, {})) : parseType();
  do {
    const Token& name = expectName();
    members.push(
        {.name = name.name(), .where = name.range(), .qualifiers = qualifiers, .type = parseArraySuffix(type)});
  } while (accept(TokenKind::Comma));
  expectSemicolon();
}

// A buffer reference without a name, which is declared where a heap's member has it as its type.
TypeId Parser::parseInlineReference(const Qualifiers& qualifiers) {
  const Override nested(nesting_, deeper());
  const SourceRange where = peek().range();
  const NameId name = text_.names.intern(format(arena_, "__reference{}", indexOf(where.begin)));
  Gathered members(members_);
  parseMembers(members);
  return checker_.declareInlineReference(
      {.name = name, .where = where, .qualifiers = qualifiers, .members = members.items()}, members.items());
}

// block: name members (name array-sizes?)? ';'
void Parser::parseBlock(const Qualifiers& qualifiers) {
  const Token& name = take();
  if (Interface::isBufferReference(qualifiers)) checker_.declareReference(name, qualifiers);
  Gathered members(members_);
  parseMembers(members);
  BlockDeclaration block{.name = name.name(), .where = name.range(), .qualifiers = qualifiers};
  Gathered sizes(values_);
  if (word() == Word::Name) {
    block.instanceName = peek().name();
    block.instanceWhere = take().range();
    if (!parseArraySizes(sizes)) members.clear();
    // For its checks of the number of levels.
    if (sizes.size() > 1) checker_.arrayOf(TypeId::Int, sizes.items(), block.instanceWhere);
  }
  block.members = members.items();
  block.arraySizes = sizes.items();
  checker_.declareBlock(block, members.items());
  expectSemicolon();
}

// function: name '(' (parameter (',' parameter)*)? ')' attributes? (';' | braces)
void Parser::parseFunction(const Qualifiers& qualifiers, TypeId returnType) {
  const Token& name = take();
  Gathered parameters(parameters_);
  try {
    expect(TokenKind::LeftParen);
    if (!acceptEmptyList()) {
      do {
        parameters.push(parseParameter());
      } while (accept(TokenKind::Comma));
      expect(TokenKind::RightParen);
    }
  } catch (const SyntaxError&) {
    checker_.declareInvalid(name.name());
    throw;
  }
  if (parameters.size() > limits::kParameters) {
    diagnostics_.error(name.range(), "a function can have at most {} parameters", limits::kParameters);
  }
  if (atAttributes()) parseFunctionAttributes();
  const bool hasBody = at(TokenKind::LeftBrace);
  if (!checker_.scopes().isGlobal() && (hasBody || language_.atLeast(language_.isOpenGl() ? 120 : kNever, 100))) {
    diagnostics_.error(name.range(), "a function cannot be {} inside another", hasBody ? "defined" : "declared");
    checker_.declareInvalid(name.name());
    throw SyntaxError{};
  }
  const Declaration result{.name = name.name(), .where = name.range(), .qualifiers = qualifiers, .type = returnType};
  if (qualifiers.isSubroutine) return parseSubroutine(result, parameters.items());
  Function* function = checker_.declareFunction(result, parameters.items(), hasBody);
  if (functionAttributes_ != 0) applyFunctionAttributes(*function);
  if (hasBody) {
    parseFunctionBody(*function);
  } else {
    expectSemicolon();
  }
}

// parameter: qualifiers? type (name array-sizes?)?
Variable* Parser::parseParameter() {
  Declaration parameter;
  parameter.qualifiers = parseQualifiers();
  parameter.where = peek().range();
  parameter.type = parseType();
  if (at(TokenKind::Identifier)) {
    const Token& name = expectName();
    parameter.name = name.name();
    parameter.where = name.range();
    parameter.type = parseArraySuffix(parameter.type);
  }
  return checker_.makeParameter(parameter);
}

void Parser::parseFunctionBody(Function& function) {
  const Scope scope(checker_);
  const Override list(tail_, &function.body);
  checker_.beginBody(function);
  parseBraces();
  checker_.endBody(next_[-1].range());
}

}  // namespace burnish::glsl
