#pragma once

#include <span>
#include <string_view>

#include "glsl/front/operations/context.h"
#include "glsl/front/operations/operators.h"

// The types that are written with parameters: coopmat, vector, tensorLayoutNV, tensorViewNV and tensorARM. The first
// two have components, operators and constructors; a `vector` is "long" unless its size is 2, 3 or 4.
namespace burnish::glsl {

// A type, or else a constant that may be specialized.
struct TypeArgument {
  ir::TypeId type = ir::TypeId::None;
  ir::ValueId value = ir::ValueId::None;
};

// `name<arguments>`. None after an error.
ir::TypeId makeParameterizedType(const FrontContext& context, std::string_view name,
                                 std::span<const TypeArgument> arguments, SourceRange where);

inline bool isDeclaredBy(const ir::Types& types, ir::TypeId type, ir::Op declaration) {
  return types.isParameterized(type) && types[type].declaration == declaration;
}

inline bool isCooperativeMatrix(const ir::Types& types, ir::TypeId type) {
  return isDeclaredBy(types, type, ir::Op::TypeCooperativeMatrixKHR) ||
         isDeclaredBy(types, type, ir::Op::TypeCooperativeMatrixNV);
}

inline bool isLongVector(const ir::Types& types, ir::TypeId type) {
  return isDeclaredBy(types, type, ir::Op::TypeVector) || isDeclaredBy(types, type, ir::Op::TypeVectorIdEXT);
}

inline bool hasComponents(const ir::Types& types, ir::TypeId type) {
  return types.isParameterized(type) && (isCooperativeMatrix(types, type) || isLongVector(types, type));
}

// Positions among Module::parametersOf a cooperative matrix. The older kind, of NV, has no use.
enum MatrixParameter : uint8_t { kMatrixScope = 1, kMatrixRows, kMatrixColumns, kMatrixUse };
enum class MatrixUse : uint8_t { A, B, Accumulator };

inline bool differInUse(const ir::Module& module, ir::TypeId a, ir::TypeId b) {
  return isDeclaredBy(module.types, a, ir::Op::TypeCooperativeMatrixKHR) &&
         module.parametersOf(a)[kMatrixUse] != module.parametersOf(b)[kMatrixUse];
}

// False only when both are known.
bool mayBeEqual(const ir::Module& module, ir::ValueId a, ir::ValueId b);

// Of a long vector; zero when it is specialized.
uint32_t laneCount(const ir::Module& module, ir::TypeId type);
// These two take numeric types too.
ir::Scalar componentOf(const ir::Types& types, ir::TypeId type);
ir::TypeId withComponent(ir::Module& module, ir::TypeId type, ir::Scalar component);
// Whether both are long vectors of one size, and the components of `from` convert implicitly.
bool isConvertibleLongVector(const FrontContext& context, ir::TypeId from, ir::TypeId to);

// ---- parameterized_operations.cpp. Some operand or the result has components.

// Reports nothing; the result is None if the operator does not apply.
BinaryTypes componentwiseTypes(const FrontContext& context, BinaryOp op, ir::TypeId left, ir::TypeId right);
ir::ValueId emitOnComponents(const Emitter& emitter, ir::Op op, Operand left, Operand right, ir::TypeId result);
// Null if it can be constructed, else the reason.
const char* faultInConstruction(const FrontContext& context, ir::TypeId type, std::span<const ir::TypeId> arguments);
ir::ValueId emitFromComponents(const Emitter& emitter, ir::TypeId type, std::span<const Operand> arguments);
ir::ValueId emitComponentConversion(const Emitter& emitter, Operand operand, ir::TypeId to);
// The scalar in every component.
ir::ValueId emitReplicated(const Emitter& emitter, ir::ValueId scalar, ir::TypeId type);

}  // namespace burnish::glsl
