// The types, qualifiers and execution modes of GL_EXT_spirv_intrinsics.

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/parse/parser.h"
#include "ir/float_controls.h"

namespace burnish::glsl {

using ir::Op;
using ir::TypeId;
using ir::ValueId;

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

// SPIR-V allows each number type once, so these must be the ones that GLSL has names for.
TypeId spelledNumberType(const ir::Module& module, const SpirvQualifier& type) {
  constexpr uint32_t kOpTypeInt = 21;
  constexpr uint32_t kOpTypeFloat = 22;
  const auto isLiteral = [&](size_t index, uint32_t value) {
    return module[type.operands[index]].op == Op::LiteralOperand && module[type.operands[index]].literal(0) == value;
  };
  for (uint32_t i = indexOf(ir::Scalar::I8); i <= indexOf(ir::Scalar::F64); ++i) {
    const auto scalar = static_cast<ir::Scalar>(i);
    if (type.number != (isFloat(scalar) ? kOpTypeFloat : kOpTypeInt) ||
        type.operands.size() != (isFloat(scalar) ? 1U : 2U)) {
      continue;
    }
    if (isLiteral(0, bitsOf(scalar)) && (isFloat(scalar) || isLiteral(1, isSigned(scalar) ? 1 : 0))) {
      return numericType(scalar);
    }
  }
  return TypeId::None;
}

}  // namespace

// spirv-type: spirv-qualifier
TypeId Parser::parseSpirvType() {
  const SpirvQualifier& type = parseSpirvQualifier();
  needSpirv(module_, type);
  if (const TypeId number = spelledNumberType(module_, type); number != TypeId::None) return number;
  return module_.parameterizedType(Op::Intrinsic, TypeId::None, type.operands, false, {type.number});
}

uint32_t Parser::parseSpirvNumber() {
  const Expr* expr = parseAssignment();
  const ValueId value = checker_.requireConstant(expr, "a literal of SPIR-V");
  if (value == ValueId::None) throw SyntaxError{};
  if (module_[value].op != Op::Constant || ir::bitsOf(ir::scalarOf(expr->type)) > 32) {
    diagnostics_.error(expr->range(), "a literal of SPIR-V must be a known scalar of at most 32 bits");
    throw SyntaxError{};
  }
  return module_[value].literal(0);
}

std::string_view Parser::parseSpirvString() {
  return text_.names.text(expect(TokenKind::StringLiteral).name());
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
  const bool isMarked = owner == Op::TypeVoid && word() == Word::Name && text_.names.text(peek().name()) == "spirv_id";
  if (isMarked) take();
  if (!isMarked && owner != Op::DecorateId && owner != Op::ExecutionModeId) {
    return module_.literalOperand(parseSpirvNumber());
  }
  const Expr* id = parseAssignment();
  if (owner == Op::DecorateId && id->kind == ExprKind::External && externalOf(*id)->parent == nullptr) {
    variables.push(externalOf(*id));
    return ValueId::None;
  }
  const ValueId value = checker_.requireConstant(id, "an id of SPIR-V");
  if (value == ValueId::None) throw SyntaxError{};
  return value;
}

// spirv-qualifier: word '(' (word '=' spirv-value ',')* number? (',' spirv-operand)* ')'
// spirv-value: number | string | '[' (number | string) (',' (number | string))* ']'
SpirvQualifier& Parser::parseSpirvQualifier() {
  const Token& keyword = take();
  const std::string_view name = text_.names.text(keyword.name());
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
  do {
    const bool isNamed = at(TokenKind::Identifier) && peek(1).is(TokenKind::Equal);
    const std::string_view key = isNamed ? text_.names.text(peek().name()) : "";
    if (isNamed) next_ += 2;
    if (key == "extensions" || key == "capabilities") {
      expect(TokenKind::LeftBracket);
      do {
        if (key == "extensions") {
          extensions.push(parseSpirvString());
        } else {
          capabilities.push(static_cast<spv::Capability>(parseSpirvNumber()));
        }
      } while (accept(TokenKind::Comma));
      expect(TokenKind::RightBracket);
    } else if (key == "set" && result.op == Op::Intrinsic) {
      result.set = parseSpirvString();
    } else if (!hasNumber && (key.empty() || key == "id")) {
      result.number = parseSpirvNumber();
      hasNumber = true;
    } else if (key.empty() && result.op != Op::Intrinsic && result.op != Op::TypePointer &&
               operands.size() < limits::kParameters) {
      operands.push(parseSpirvOperand(result.op, variables));
    } else {
      diagnostics_.error(peek().range(), "'{}' does not take this argument", name);
      throw SyntaxError{};
    }
  } while (accept(TokenKind::Comma));
  expect(TokenKind::RightParen);
  if (!hasNumber) diagnostics_.error(keyword.range(), "'{}' needs the number that SPIR-V gives it", name);
  result.operands = operands.span();
  result.variables = variables.span();
  result.extensions = extensions.span();
  result.capabilities = capabilities.span();
  return result;
}

void Parser::addSpirvQualifier(Qualifiers& qualifiers) {
  const SourceRange where = peek().range();
  SpirvQualifier& added = parseSpirvQualifier();
  if (added.op == Op::ExecutionMode || added.op == Op::ExecutionModeId) {
    diagnostics_.error(where, "an execution mode is a declaration of its own");
    return;
  }
  if (added.op == Op::TypePointer) {
    if (qualifiers.storage != Storage::None) {
      diagnostics_.error(where, "a declaration can have only one storage qualifier");
    }
    qualifiers.storage = Storage::Spirv;
  }
  if (added.op == Op::Decorate) {
    module_.floatRules = std::max(module_.floatRules, ir::floatRulesOf(static_cast<spv::Decoration>(added.number)));
  }
  if (qualifiers.layout == nullptr) qualifiers.layout = new (arena_.allocate<Layout>(1)) Layout;
  added.next = std::exchange(qualifiers.layout->spirv, &added);
}

// execution-mode: spirv-qualifier ';'
void Parser::parseSpirvExecutionMode() {
  const SourceRange where = peek().range();
  const SpirvQualifier& mode = parseSpirvQualifier();
  if (!checker_.scopes().isGlobal()) {
    diagnostics_.error(where, "an execution mode can be declared only outside functions");
  }
  needSpirv(module_, mode);
  ir::ExecutionMode result = {.mode = static_cast<spv::ExecutionMode>(mode.number)};
  if (mode.op == Op::ExecutionModeId) {
    result.values = mode.operands;
  } else {
    const std::span<uint32_t> literals = arena_.filled<uint32_t>(mode.operands.size());
    for (size_t i = 0; i < literals.size(); ++i) literals[i] = module_[mode.operands[i]].literal(0);
    result.literals = literals;
  }
  module_.entry.modes.push(result);
  module_.floatRules = std::max(module_.floatRules, ir::floatRulesOf(result.mode));
  expectSemicolon();
}

}  // namespace burnish::glsl
