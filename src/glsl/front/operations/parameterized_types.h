#pragma once

#include <span>
#include <string_view>

#include "glsl/front/operations/context.h"
#include "glsl/front/operations/operators.h"

// The types that are written with parameters: coopmat, vector, coopvecNV, tensorLayoutNV, tensorViewNV and tensorARM.
// The first three have components, operators and constructors; a `vector` is "long" unless its size is 2, 3 or 4.
namespace burnish::glsl {

// A type, or else a constant that may be specialized.
struct TypeArgument {
  TypeId type = TypeId::None;
  ValueId value = ValueId::None;
};

// `name<arguments>`. None after an error.
TypeId makeParameterizedType(const FrontContext& context, std::string_view name,
                             std::span<const TypeArgument> arguments, SourceRange where);

inline bool isDeclaredBy(const ir::Types& types, TypeId type, Op declaration) {
  return types.isParameterized(type) && types[type].declaration == declaration;
}

inline bool isCooperativeMatrix(const ir::Types& types, TypeId type) {
  return isDeclaredBy(types, type, Op::TypeCooperativeMatrixKHR) ||
         isDeclaredBy(types, type, Op::TypeCooperativeMatrixNV);
}

inline bool isLongVector(const ir::Types& types, TypeId type) {
  return isDeclaredBy(types, type, Op::TypeVector) || isDeclaredBy(types, type, Op::TypeVectorIdEXT);
}

// A long vector with fewer operations. Of a specialized size, the two kinds are one type to SPIR-V.
inline bool isCooperativeVector(const FrontContext& context, TypeId type) {
  return isDeclaredBy(context.module.types, type, Op::TypeVectorIdEXT) &&
         (context.module.isConstant(context.module.parametersOf(type)[1]) ||
          !context.language.has(Extension::EXT_long_vector));
}

inline bool hasComponents(const ir::Types& types, TypeId type) {
  return types.isParameterized(type) && (isCooperativeMatrix(types, type) || isLongVector(types, type));
}

// Positions among Module::parametersOf a cooperative matrix. The older kind, of NV, has no use.
enum MatrixParameter : uint8_t { kMatrixScope = 1, kMatrixRows, kMatrixColumns, kMatrixUse };
enum class MatrixUse : uint8_t { A, B, Accumulator };

inline bool differInUse(const Module& module, TypeId a, TypeId b) {
  return isDeclaredBy(module.types, a, Op::TypeCooperativeMatrixKHR) &&
         module.parametersOf(a)[kMatrixUse] != module.parametersOf(b)[kMatrixUse];
}

// False only when both are known.
bool mayBeEqual(const Module& module, ValueId a, ValueId b);

// Of a long vector; zero when it is specialized.
uint32_t laneCount(const Module& module, TypeId type);
// These two take numeric types too.
Scalar componentOf(const ir::Types& types, TypeId type);
TypeId withComponent(Module& module, TypeId type, Scalar component);

// ---- parameterized_operations.cpp. Some operand or the result has components.

// Whether both are long vectors of one size, and the components of `from` convert implicitly.
bool isConvertibleLongVector(const FrontContext& context, TypeId from, TypeId to);
// Reports nothing; the result is None if the operator does not apply.
BinaryTypes componentwiseTypes(const FrontContext& context, BinaryOp op, TypeId left, TypeId right);
ValueId emitOnComponents(const Emitter& emitter, Op op, Operand left, Operand right, TypeId result);
// Null if it can be constructed, else the reason.
const char* faultInConstruction(const FrontContext& context, TypeId type, std::span<const TypeId> arguments);
ValueId emitFromComponents(const Emitter& emitter, TypeId type, std::span<const Operand> arguments);
// The scalar in every component.
ValueId emitReplicated(const Emitter& emitter, ValueId scalar, TypeId type);

}  // namespace burnish::glsl
