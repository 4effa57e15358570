#include "glsl/front/declare/blocks.h"
#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

namespace {

constexpr Availability kAnyOrder = since(420, 310, Extension::ARB_shading_language_420pack);

// Early versions want qualifiers in this order.
enum class QualifierRank : uint8_t { Precise, Invariant, Interpolation, Auxiliary, Storage, Precision };

QualifierRank rankOf(const Qualifiers& before, const Qualifiers& after) {
  const uint32_t added = after.bits & ~before.bits;
  if (after.precision != before.precision) return QualifierRank::Precision;
  if ((added & Qualifier::Precise) != 0) return QualifierRank::Precise;
  if ((added & Qualifier::Invariant) != 0) return QualifierRank::Invariant;
  if ((added & Qualifier::Interpolation) != 0) return QualifierRank::Interpolation;
  return (added & Qualifier::Auxiliary) != 0 ? QualifierRank::Auxiliary : QualifierRank::Storage;
}

// Gives the rank that is reached with the qualifier that made `after` of `before`.
QualifierRank checkOrder(Language& language, QualifierRank reached, const Qualifiers& before, const Qualifiers& after,
                         SourceRange where) {
  const QualifierRank rank = rankOf(before, after);
  const bool isConstLate = after.isConst() && !before.isConst() && before.storage != Storage::None;
  const bool isTolerated = rank == QualifierRank::Interpolation && language.has(Extension::EXT_gpu_shader4);
  if ((rank < reached && !isTolerated) || isConstLate) language.require(kAnyOrder, where, "this order of qualifiers");
  return std::max(reached, rank);
}

}  // namespace

bool Parser::atDeclaration() {
  switch (word()) {
    case Word::Name:
      // Two names in a row are a declaration whose type is misspelled.
      if (!check::findType(cx_, peek().name())) {
        return words_.of(peek(1)) == Word::Name && !check::namesValue(cx_, peek().name());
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

// declaration: precision-statement | spirv-qualifier ';'
//            | qualifiers without-type | qualifiers? type (';' | function | declarators)
void Parser::parseDeclaration() {
  if (word() == Word::Precision) return parsePrecisionStatement();
  if (word() == Word::SpirvExecutionMode) {
    const SourceRange where = peek().range();
    check::declareExecutionMode(cx_, parseSpirvQualifier(), where);
    return expectSemicolon();
  }
  functionAttributes_ = 0;
  if (atAttributes()) parseFunctionAttributes();
  const Token& start = peek();
  const Qualifiers qualifiers = parseQualifiers();
  if (qualifiers.isSubroutine && qualifiers.storage != Storage::None) return parseSubroutineUniform(qualifiers);
  if (next_ != &start && parseWithoutType(qualifiers, start.range())) return;
  const TypeId type = parseType();
  if (qualifiers.isSubroutine && !peek(1).is(TokenKind::LeftParen)) failExpecting("a function after 'subroutine'");
  if (accept(TokenKind::Semicolon)) return check::declareWithoutName(cx_, qualifiers, type, start.range());

  // What follows a struct without its ';' is the next declaration.
  if (next_[-1].is(TokenKind::RightBrace) && (word() != Word::Name || atDeclaration())) return expectSemicolon();
  if (word() == Word::Name && peek(1).is(TokenKind::LeftParen)) return parseFunction(qualifiers, type);
  if (functionAttributes_ != 0) cx_.error(start.range(), "these attributes are for a function");
  parseDeclarators(qualifiers, type);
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
  cx_.precisions.setDefault(parseType(), qualifiers.precision, cx_.scopes.depth(), where);
  expectSemicolon();
}

// without-type: ';' | block | name (',' name)* ';'
bool Parser::parseWithoutType(const Qualifiers& qualifiers, SourceRange where) {
  if (accept(TokenKind::Semicolon)) {
    check::declareDefaults(cx_, qualifiers, where);
    return true;
  }
  if (word() != Word::Name) return false;
  if (peek(1).is(TokenKind::LeftBrace)) {
    if (!cx_.scopes.isGlobal()) fail(peek().range(), "a block can be declared only outside functions");
    parseBlock(qualifiers);
    return true;
  }
  if (!peek(1).is(TokenKind::Semicolon) && !peek(1).is(TokenKind::Comma)) return false;
  if (declaresReference(qualifiers)) {
    check::declareReference(cx_, take(), qualifiers);
  } else if (check::findType(cx_, peek().name())) {
    return false;
  } else {
    do {
      check::requalify(cx_, expectName(), qualifiers);
    } while (accept(TokenKind::Comma));
  }
  expectSemicolon();
  return true;
}

// declarators: declarator (',' declarator)* ';'
void Parser::parseDeclarators(const Qualifiers& qualifiers, TypeId type) {
  do {
    parseDeclarator(qualifiers, type);
  } while (accept(TokenKind::Comma));
  expectSemicolon();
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
    check::declareVariable(cx_, declaration, nullptr);
    throw;
  }
  if (Variable* local = check::declareVariable(cx_, declaration, initializer)) {
    local->isInSwitch = local->scope == switchScope_;
    add<DeclareStmt>(StmtKind::Declare, name.loc)->variable = local;
  }
}

// qualifiers: (qualifier | layout | spirv-qualifier | subroutine-types)*
Qualifiers Parser::parseQualifiers() {
  if (word() == Word::Type || word() == Word::Name) return {};
  Qualifiers qualifiers;
  QualifierRank reached = QualifierRank::Precise;
  for (;;) {
    const SourceRange where = peek().range();
    const Word found = word();
    if (found == Word::Qualifier) {
      const Qualifiers before = qualifiers;
      addQualifier(cx_.front, qualifiers, words_.info(take()).qualifier, where);
      if (cx_.dialect.hasOpenGlRules) reached = checkOrder(language_, reached, before, qualifiers, where);
    } else if (found == Word::Layout) {
      if (qualifiers.layout && cx_.dialect.hasOpenGlRules) language_.require(kAnyOrder, where, "a second 'layout'");
      if (reached >= QualifierRank::Auxiliary) language_.require(kAnyOrder, where, "this order of qualifiers");
      parseLayout(qualifiers);
    } else if (found == Word::SpirvQualifier && !cx_.dialect.hasOpenGlRules) {
      check::addSpirvQualifier(cx_, qualifiers, parseSpirvQualifier(), where);
    } else if (found == Word::Subroutine) {
      if (std::exchange(qualifiers.isSubroutine, true)) cx_.error(where, "'subroutine' is repeated");
      parseSubroutineTypes();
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
  parseListUpTo(TokenKind::RightParen, [&] {
    const Token& id = expect(TokenKind::Identifier);
    ValueId value = ValueId::None;
    const Expr* heapOffset = nullptr;
    if (language_.has(Extension::EXT_structured_descriptor_heap) && cx_.text(id) == "heap_offset") {
      expect(TokenKind::Equal);
      heapOffset = check::heapOffset(cx_, parseAssignment());
      value = module_.intConstant(0);
    } else if (accept(TokenKind::Equal)) {
      value = check::layoutValue(cx_, parseAssignment());
    }
    addLayoutId(cx_.front, qualifiers, id.name(), value, id.range());
    if (heapOffset != nullptr) qualifiers.layout->heapOffset = heapOffset;
  });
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
  } else if (const TypeSymbol* symbol = check::findType(cx_, peek().name())) {
    take();
    type = symbol->type;
  } else {
    check::reportUnknownType(cx_, take());
    if (word() != Word::Name && !at(TokenKind::LeftBracket)) lastErrorAt_ = next_;
  }
  if (!at(TokenKind::LeftBracket)) return type;
  language_.require(since(120, 100), peek().range(), "a size after the type");
  return parseArrayType(type);
}

TypeId Parser::parseArrayType(TypeId element) {
  const SourceRange where = peek().range();
  Gathered sizes(values_);
  return parseArraySizes(sizes) ? check::arrayOf(cx_, element, sizes.items(), where) : TypeId::None;
}

// array-sizes: ('[' assignment? ']')*
bool Parser::parseArraySizes(Gathered<ValueId>& sizes) {
  bool areValid = true;
  while (accept(TokenKind::LeftBracket)) {
    ValueId size = ValueId::None;
    if (!at(TokenKind::RightBracket)) {
      const Override inSize(cx_.isInArraySize, true);
      size = check::arraySize(cx_, parseAssignment());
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
    cx_.error(keyword.range(), "a struct cannot be defined inside another, or inside a block");
  }
  const Token& name = at(TokenKind::LeftBrace) ? keyword : expectName();
  Gathered members(members_);
  parseMembers(members);
  return check::declareStruct(cx_, &name == &keyword ? NameId::None : name.name(), name.range(), members.items());
}

// members: '{' member-declaration+ '}'
void Parser::parseMembers(Gathered<Declaration>& members) {
  const Override inside(inMembers_, true);
  const Token& brace = expect(TokenKind::LeftBrace);
  if (at(TokenKind::RightBrace)) cx_.error(brace.range(), "a struct or a block needs at least one member");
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
    cx_.diagnostics.fatal(brace.range(), "a struct or a block can have at most {} members", limits::kMembers);
  }
}

// member-declaration: qualifiers? (type | members) name array-sizes? (',' name array-sizes?)* ';'
void Parser::parseMemberDeclaration(Gathered<Declaration>& members) {
  Qualifiers qualifiers = parseQualifiers();
  const bool isInline = at(TokenKind::LeftBrace) && declaresReference(qualifiers) &&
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
  return check::declareInlineReference(
      cx_, {.name = name, .where = where, .qualifiers = qualifiers, .members = members.items()});
}

// block: name members (name array-sizes?)? ';'
void Parser::parseBlock(const Qualifiers& qualifiers) {
  const Token& name = take();
  if (declaresReference(qualifiers)) check::declareReference(cx_, name, qualifiers);
  Gathered members(members_);
  parseMembers(members);
  BlockDeclaration block{.name = name.name(), .where = name.range(), .qualifiers = qualifiers};
  Gathered sizes(values_);
  if (word() == Word::Name) {
    block.instanceName = peek().name();
    block.instanceWhere = take().range();
    if (!parseArraySizes(sizes)) members.clear();
    // For its checks of the number of levels.
    if (sizes.size() > 1) check::arrayOf(cx_, TypeId::Int, sizes.items(), block.instanceWhere);
  }
  block.members = members.items();
  block.arraySizes = sizes.items();
  check::declareBlock(cx_, block);
  expectSemicolon();
}

// function: name '(' (parameter (',' parameter)*)? ')' attributes? (';' | braces)
void Parser::parseFunction(const Qualifiers& qualifiers, TypeId returnType) {
  const Token& name = take();
  Gathered parameters(parameters_);
  try {
    expect(TokenKind::LeftParen);
    if (!acceptEmptyList()) parseListUpTo(TokenKind::RightParen, [&] { parameters.push(parseParameter()); });
  } catch (const SyntaxError&) {
    check::declareInvalid(cx_, name.name());
    throw;
  }
  if (parameters.size() > limits::kParameters) {
    cx_.error(name.range(), "a function can have at most {} parameters", limits::kParameters);
  }
  if (atAttributes()) parseFunctionAttributes();
  const bool hasBody = at(TokenKind::LeftBrace);
  if (!cx_.scopes.isGlobal() && (hasBody || language_.atLeast(cx_.dialect.hasOpenGlRules ? 120 : kNever, 100))) {
    cx_.error(name.range(), "a function cannot be {} inside another", hasBody ? "defined" : "declared");
    check::declareInvalid(cx_, name.name());
    throw SyntaxError{};
  }
  const Declaration result{.name = name.name(), .where = name.range(), .qualifiers = qualifiers, .type = returnType};
  if (qualifiers.isSubroutine) return parseSubroutine(result, parameters.items());
  Function* function = check::declareFunction(cx_, result, parameters.items(), hasBody);
  if (functionAttributes_ != 0) check::applyFunctionAttributes(cx_, *function, std::exchange(functionAttributes_, 0));
  if (!hasBody) return expectSemicolon();
  parseFunctionBody(*function);
}

// Reads the attributes before or after a function's head.
void Parser::parseFunctionAttributes() {
  Gathered attributes(attributes_);
  while (atAttributes()) parseAttributeList(attributes);
  functionAttributes_ |= check::functionAttributes(cx_, attributes.items());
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
  return check::makeParameter(cx_, parameter);
}

void Parser::parseFunctionBody(Function& function) {
  const check::Scope scope(cx_);
  const Override list(tail_, &function.body);
  check::beginBody(cx_, function);
  parseBraces();
  check::endBody(cx_, next_[-1].range());
}

}  // namespace burnish::glsl
