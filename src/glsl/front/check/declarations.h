#pragma once

#include "glsl/front/check/nodes.h"
#include "glsl/front/declare/spirv_qualifiers.h"

namespace burnish::glsl::check {

// ---- types.cpp

// None after an error.
ValueId arraySize(Context& cx, const Expr* size);
// `sizes` has the outermost first, and None for `[]`.
TypeId arrayOf(Context& cx, TypeId element, std::span<const ValueId> sizes, SourceRange where);
void checkAllMembers(Context& cx, std::span<const Declaration> members, SourceRange where);
TypeId declareStruct(Context& cx, NameId name, SourceRange where, std::span<Declaration> members);
// A built-in struct's members are known to the checker once the shader can reach them.
void enterBuiltInFields(Context& cx, TypeId type);
TypeId parameterizedType(Context& cx, const Token& name, std::span<const TypeArgument> arguments);

// ---- variables.cpp

// The type of the next part of an initializer list; None if it has no such part.
TypeId listPartType(const Context& cx, TypeId type, uint32_t index);
Expr* initializerList(Context& cx, const Token& brace, TypeId type, std::span<Expr*> parts);
// `{}`.
Expr* nullInitializer(Context& cx, const Token& brace, TypeId type);
Variable* makeVariable(Context& cx, const Declaration& declaration);
// Returns the variable if it is a local that needs a statement.
Variable* declareVariable(Context& cx, Declaration declaration, Expr* initializer);
// For `qualifiers type;`.
void declareWithoutName(Context& cx, const Qualifiers& qualifiers, TypeId type, SourceRange where);
void requalify(Context& cx, const Token& name, const Qualifiers& qualifiers);

// ---- blocks.cpp

// What follows `=` in a layout; 1 after an error.
ValueId layoutValue(Context& cx, const Expr* written);
// The value of `heap_offset` as a uint. Reports one that could change.
const Expr* heapOffset(Context& cx, Expr* offset);
void declareDefaults(Context& cx, const Qualifiers& qualifiers, SourceRange where);
void declareReference(Context& cx, const Token& name, const Qualifiers& qualifiers);
TypeId declareInlineReference(Context& cx, const BlockDeclaration& declaration);
void declareBlock(Context& cx, const BlockDeclaration& declaration);

// ---- functions.cpp

Variable* makeParameter(Context& cx, Declaration declaration);
TypeId checkReturnType(Context& cx, TypeId type, SourceRange where);
Function* declareFunction(Context& cx, Declaration result, Parameters parameters, bool hasBody);
// In the scope of the body.
void beginBody(Context& cx, Function& function);
void endBody(Context& cx, SourceRange closingBrace);

// ---- spirv_intrinsics.cpp

TypeId spirvType(Context& cx, const SpirvQualifier& type);
void addSpirvQualifier(Context& cx, Qualifiers& qualifiers, SpirvQualifier& added, SourceRange where);
void declareExecutionMode(Context& cx, const SpirvQualifier& mode, SourceRange where);
// Gives meaning to the qualifiers of GL_EXT_spirv_intrinsics on a function and its parameters.
void settleInstruction(Context& cx, Function& function, bool hasBody);
// For a parameter that is spirv_by_reference or spirv_literal.
void checkInstructionArgument(Context& cx, Expr*& argument, const Variable& parameter);

}  // namespace burnish::glsl::check
