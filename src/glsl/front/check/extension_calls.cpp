// What only extensions have in calls: a function's name as an argument, and SPIR-V instructions that the shader
// declares.

#include "glsl/front/check/checker.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/language/type_queries.h"

namespace burnish::glsl {

// Its type is the function's signature, and opaque, so that nothing but a built-in function takes it.
Expr* Checker::functionName(const Token& token, Function& function) {
  if (!language_.allows(with(Extension::NV_cooperative_matrix2, Extension::EXT_cooperative_matrix_maintenance1))) {
    return fail(token.range(), "function '{}' must be called", text(token.name()));
  }
  if (function.nextOverload) {
    return fail(token.range(), "function '{}' is overloaded, so it must be called", text(token.name()));
  }
  if (instructionOf(function.returnQualifiers)) {
    return fail(token.range(), "instruction '{}' must be called", text(token.name()));
  }
  if (function.returnType == ir::TypeId::None) return invalid();
  List<ir::ValueId> signature(arena_);
  signature.push(module_.typeOperand(function.returnType));
  for (const Variable* parameter : function.parameters) {
    if (parameter->type == ir::TypeId::None) return invalid();
    if (parameter->passesOut() || isOpaque(types_, parameter->type)) {
      return fail(token.range(), "function '{}' must be called, since not all its parameters are values that go in",
                  text(token.name()));
    }
    signature.push(module_.typeOperand(parameter->type));
  }
  const ir::TypeId type = module_.parameterizedType(ir::Op::TypeFunction, ir::TypeId::None, signature.span(), true);
  CallExpr* node = makeCall(ExprKind::FunctionName, type, token, {});
  node->function = &function;
  node->traits = Expr::kVaries | Expr::kGuarded;
  shader_.uses.push({&function, token.range()});
  callsAhead_ |= !function.isDefined || &function == function_;
  return node;
}

// For a parameter that is spirv_by_reference or spirv_literal.
void Checker::checkInstructionArgument(Expr*& argument, const Variable& parameter) {
  if (parameter.qualifiers.has(Qualifier::SpirvLiteral)) {
    argument = convert(argument, parameter.type);
    if (!module_.isConstant(folder_.fold(*argument))) {
      diagnostics_.error(argument->range(), "a 'spirv_literal' argument must be a constant expression");
    }
    return;
  }
  const Expr& owner = ownerOf(*argument);
  const bool isVariable = (owner.kind == ExprKind::Variable && !owner.isConstant()) || externalOf(owner);
  const bool isSwizzle = argument->kind == ExprKind::Swizzle && !ir::isScalar(argument->type);
  if (!isVariable || isSwizzle || argument->type != parameter.type) {
    diagnostics_.error(argument->range(), "an argument that is passed by reference must be a variable of type '{}'",
                       text(parameter.type));
    return;
  }
  excuseFromReading(*argument);
  if (Variable* variable = variableOf(owner)) variable->isAssigned = true;
}

// Gives meaning to the qualifiers of GL_EXT_spirv_intrinsics on a function and its parameters.
void Checker::settleInstruction(Function& function, bool hasBody) {
  const bool isInstruction = instructionOf(function.returnQualifiers) != nullptr;
  if (isInstruction && hasBody) diagnostics_.error(function.where, "a 'spirv_instruction' cannot have a body");
  function.isDefined |= isInstruction;
  for (Variable* parameter : function.parameters) {
    Qualifiers& qualifiers = parameter->qualifiers;
    if (isInstruction && parameter->passesOut()) qualifiers.bits |= Qualifier::SpirvByReference;
    if (!isInstruction && qualifiers.has(Qualifier::SpirvByReference)) qualifiers.storage = Storage::InOut;
    const bool isWord = parameter->type == ir::TypeId::Bool ||
                        (ir::isScalar(parameter->type) && ir::bitsOf(ir::scalarOf(parameter->type)) == 32);
    if (qualifiers.has(Qualifier::SpirvLiteral) && (!isInstruction || !isWord)) {
      diagnostics_.error(parameter->where,
                         "'spirv_literal' is for a bool or a 32-bit scalar parameter of a 'spirv_instruction'");
    }
  }
}

}  // namespace burnish::glsl
