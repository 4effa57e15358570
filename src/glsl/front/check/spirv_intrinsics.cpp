// What the instructions, types, qualifiers and execution modes of GL_EXT_spirv_intrinsics mean.

#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/writes.h"
#include "ir/float_controls.h"

namespace burnish::glsl::check {

namespace {

// SPIR-V allows each number type once, so these must be the ones that GLSL has names for.
TypeId spelledNumberType(const Module& module, const SpirvQualifier& type) {
  constexpr uint32_t kOpTypeInt = 21;
  constexpr uint32_t kOpTypeFloat = 22;
  const auto isLiteral = [&](size_t index, uint32_t value) {
    return module[type.operands[index]].op == Op::LiteralOperand && module[type.operands[index]].literal(0) == value;
  };
  for (uint32_t i = indexOf(Scalar::I8); i <= indexOf(Scalar::F64); ++i) {
    const auto scalar = static_cast<Scalar>(i);
    const bool matches = isFloat(scalar) ? type.number == kOpTypeFloat && type.operands.size() == 1
                                         : type.number == kOpTypeInt && type.operands.size() == 2 &&
                                               isLiteral(1, isSigned(scalar) ? 1 : 0);
    if (matches && isLiteral(0, bitsOf(scalar))) return numericType(scalar);
  }
  return TypeId::None;
}

}  // namespace

TypeId spirvType(Context& cx, const SpirvQualifier& type) {
  needSpirv(cx.module, type);
  if (const TypeId number = spelledNumberType(cx.module, type); number != TypeId::None) return number;
  return cx.module.parameterizedType(Op::Intrinsic, TypeId::None, type.operands, false, {type.number});
}

void addSpirvQualifier(Context& cx, Qualifiers& qualifiers, SpirvQualifier& added, SourceRange where) {
  if (added.op == Op::ExecutionMode || added.op == Op::ExecutionModeId) {
    return cx.error(where, "an execution mode is a declaration of its own");
  }
  if (added.op == Op::TypePointer) {
    if (qualifiers.storage != Storage::None) cx.error(where, "a declaration can have only one storage qualifier");
    qualifiers.storage = Storage::Spirv;
  }
  if (added.op == Op::Decorate) {
    cx.module.floatRules = std::max(cx.module.floatRules, ir::floatRulesOf(static_cast<Decoration>(added.number)));
  }
  if (qualifiers.layout == nullptr) qualifiers.layout = new (cx.arena.allocate<Layout>(1)) Layout;
  added.next = std::exchange(qualifiers.layout->spirv, &added);
}

void declareExecutionMode(Context& cx, const SpirvQualifier& mode, SourceRange where) {
  if (!cx.scopes.isGlobal()) cx.error(where, "an execution mode can be declared only outside functions");
  needSpirv(cx.module, mode);
  ir::ExecutionMode result = {.mode = static_cast<spv::ExecutionMode>(mode.number)};
  if (mode.op == Op::ExecutionModeId) {
    result.values = mode.operands;
  } else {
    const std::span<uint32_t> literals = cx.arena.filled<uint32_t>(mode.operands.size());
    for (size_t i = 0; i < literals.size(); ++i) literals[i] = cx.module[mode.operands[i]].literal(0);
    result.literals = literals;
  }
  cx.module.entry.modes.push(result);
  cx.module.floatRules = std::max(cx.module.floatRules, ir::floatRulesOf(result.mode));
}

void settleInstruction(Context& cx, Function& function, bool hasBody) {
  const bool isInstruction = instructionOf(function.returnQualifiers) != nullptr;
  if (isInstruction && hasBody) cx.error(function.where, "a 'spirv_instruction' cannot have a body");
  function.isDefined |= isInstruction;
  for (Variable* parameter : function.parameters) {
    Qualifiers& qualifiers = parameter->qualifiers;
    if (isInstruction && parameter->passesOut()) qualifiers.bits |= Qualifier::SpirvByReference;
    if (!isInstruction && qualifiers.has(Qualifier::SpirvByReference)) qualifiers.storage = Storage::InOut;
    const bool isWord = parameter->type == TypeId::Bool ||
                        (ir::isScalar(parameter->type) && ir::bitsOf(ir::scalarOf(parameter->type)) == 32);
    if (qualifiers.has(Qualifier::SpirvLiteral) && (!isInstruction || !isWord)) {
      cx.error(parameter->where, "'spirv_literal' is for a bool or a 32-bit scalar parameter of a 'spirv_instruction'");
    }
  }
}

void checkInstructionArgument(Context& cx, Expr*& argument, const Variable& parameter) {
  if (parameter.qualifiers.has(Qualifier::SpirvLiteral)) {
    argument = convert(cx, argument, parameter.type);
    if (!cx.module.isConstant(fold(cx, *argument))) {
      cx.error(argument->range(), "a 'spirv_literal' argument must be a constant expression");
    }
    return;
  }
  const Expr& owner = ownerOf(*argument);
  const bool isVariable = (owner.kind == ExprKind::Variable && !owner.isConstant()) || externalOf(owner);
  const bool isSwizzle = argument->kind == ExprKind::Swizzle && !ir::isScalar(argument->type);
  if (!isVariable || isSwizzle || argument->type != parameter.type) {
    return cx.error(argument->range(), "an argument that is passed by reference must be a variable of type '{}'",
                    cx.text(parameter.type));
  }
  excuseFromReading(cx, *argument);
  if (Variable* variable = variableOf(owner)) variable->isAssigned = true;
}

}  // namespace burnish::glsl::check
