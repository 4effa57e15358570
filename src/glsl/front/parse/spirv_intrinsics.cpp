// The grammar of GL_EXT_spirv_intrinsics.

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/parse/parser.h"

namespace burnish::glsl {

namespace {

constexpr struct {
  char name[24];
  Op op;
} kSpirvKeywords[] = {
    {"spirv_instruction", Op::Intrinsic},
    {"spirv_storage_class", Op::TypePointer},
    {"spirv_decorate", Op::Decorate},
    {"spirv_decorate_id", Op::DecorateId},
    {"spirv_decorate_string", Op::DecorateString},
    {"spirv_execution_mode", Op::ExecutionMode},
    {"spirv_execution_mode_id", Op::ExecutionModeId},
    {"spirv_type", Op::TypeVoid},
};

}  // namespace

uint32_t Parser::parseSpirvNumber() {
  const Expr* expr = parseAssignment();
  const ValueId value = check::requireConstant(cx_, expr, "a literal of SPIR-V");
  if (value == ValueId::None) throw SyntaxError{};
  if (module_[value].op != Op::Constant || ir::bitsOf(ir::scalarOf(expr->type)) > 32) {
    fail(expr->range(), "a literal of SPIR-V must be a known scalar of at most 32 bits");
  }
  return module_[value].literal(0);
}

std::string_view Parser::parseSpirvString() {
  return cx_.text(expect(TokenKind::StringLiteral));
}

// spirv-operand: string | type | 'spirv_id'? assignment
// Gives None for a variable, which goes to `variables`.
ValueId Parser::parseSpirvOperand(Op owner, List<InterfaceVariable*>& variables) {
  if (owner == Op::DecorateString) return module_.string(parseSpirvString());
  if (owner == Op::TypeVoid && atTypeArgument()) {
    const TypeId type = parseType();
    if (type == TypeId::None) throw SyntaxError{};
    return module_.typeOperand(type);
  }
  const bool isMarked = owner == Op::TypeVoid && word() == Word::Name && cx_.text(peek()) == "spirv_id";
  if (isMarked) take();
  if (!isMarked && owner != Op::DecorateId && owner != Op::ExecutionModeId) {
    return module_.literalOperand(parseSpirvNumber());
  }
  const Expr* id = parseAssignment();
  if (owner == Op::DecorateId && id->kind == ExprKind::External && externalOf(*id)->parent == nullptr) {
    variables.push(externalOf(*id));
    return ValueId::None;
  }
  const ValueId value = check::requireConstant(cx_, id, "an id of SPIR-V");
  if (value == ValueId::None) throw SyntaxError{};
  return value;
}

// spirv-qualifier: word '(' (word '=' spirv-value ',')* number? (',' spirv-operand)* ')'
// spirv-value: number | string | '[' (number | string) (',' (number | string))* ']'
SpirvQualifier& Parser::parseSpirvQualifier() {
  const Token& keyword = take();
  const std::string_view name = cx_.text(keyword);
  SpirvQualifier& result = *arena_.make<SpirvQualifier>();
  for (const auto& row : kSpirvKeywords) {
    if (name == row.name) result.op = row.op;
  }
  List<std::string_view> extensions(arena_);
  List<spv::Capability> capabilities(arena_);
  List<ValueId> operands(arena_);
  List<InterfaceVariable*> variables(arena_);
  bool hasNumber = false;
  expect(TokenKind::LeftParen);
  parseListUpTo(TokenKind::RightParen, [&] {
    const bool isNamed = at(TokenKind::Identifier) && peek(1).is(TokenKind::Equal);
    const std::string_view key = isNamed ? cx_.text(peek()) : "";
    if (isNamed) next_ += 2;
    if (key == "extensions" || key == "capabilities") {
      expect(TokenKind::LeftBracket);
      parseListUpTo(TokenKind::RightBracket, [&] {
        if (key == "extensions") {
          extensions.push(parseSpirvString());
        } else {
          capabilities.push(static_cast<spv::Capability>(parseSpirvNumber()));
        }
      });
    } else if (key == "set" && result.op == Op::Intrinsic) {
      result.set = parseSpirvString();
    } else if (!hasNumber && (key.empty() || key == "id")) {
      result.number = parseSpirvNumber();
      hasNumber = true;
    } else if (key.empty() && result.op != Op::Intrinsic && result.op != Op::TypePointer &&
               operands.size() < limits::kParameters) {
      operands.push(parseSpirvOperand(result.op, variables));
    } else {
      fail(peek().range(), "'{}' does not take this argument", name);
    }
  });
  if (!hasNumber) cx_.error(keyword.range(), "'{}' needs the number that SPIR-V gives it", name);
  result.operands = operands.span();
  result.variables = variables.span();
  result.extensions = extensions.span();
  result.capabilities = capabilities.span();
  return result;
}

}  // namespace burnish::glsl
