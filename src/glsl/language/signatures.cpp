#include "glsl/language/signatures.h"

#include <algorithm>

#include "glsl/language/type_names.h"
#include "glsl/language/type_queries.h"
#include "support/text_buffer.h"

namespace burnish::glsl {
namespace {

using ScalarRule = Pattern::ScalarRule;
using ShapeRule = Pattern::ShapeRule;

Scalar scalarFor(Pattern pattern, Scalar generic) {
  switch (pattern.scalar) {
    case ScalarRule::Fixed: return scalarOf(static_cast<TypeId>(pattern.fixed));
    case ScalarRule::Same: return generic;
    case ScalarRule::Unsigned: return unsignedOf(generic);
    case ScalarRule::Signed: return isSigned(generic) ? generic : static_cast<Scalar>(indexOf(generic) - 1);
    case ScalarRule::Accumulator: return std::max(generic, Scalar::I32);
    default: return unsignedOf(std::max(generic, Scalar::I32));
  }
}

TypeId typeFor(Module& module, Pattern pattern, TypeId generic) {
  const Scalar scalar = scalarFor(pattern, scalarOf(generic));
  switch (pattern.shape) {
    case ShapeRule::Fixed: return withScalar(static_cast<TypeId>(pattern.fixed), scalar);
    case ShapeRule::Same: return withScalar(generic, scalar);
    case ShapeRule::Transposed: return numericType(scalar, columnsOf(generic), rowsOf(generic));
    case ShapeRule::Column: return numericType(scalar, rowsOf(generic));
    case ShapeRule::Row: return numericType(scalar, columnsOf(generic));
    case ShapeRule::Eight: return longVectorType(module, scalar, 8);
    case ShapeRule::Sixteen: return longVectorType(module, scalar, 16);
    case ShapeRule::Attachment:
      return module.types.image({.sampled = scalar, .storage = true, .dim = spv::Dim::TileImageDataEXT});
    case ShapeRule::AccelerationStructure: return module.types.handle(Op::TypeAccelerationStructureKHR);
    case ShapeRule::RayQuery: return module.types.handle(Op::TypeRayQueryKHR);
    case ShapeRule::HitObject: return module.types.handle(Op::TypeHitObjectEXT);
    case ShapeRule::OlderHitObject: return module.types.handle(Op::TypeHitObjectNV);
    case ShapeRule::Pair: return module.arrayType(static_cast<TypeId>(pattern.fixed), 2);
    case ShapeRule::Sampler1DArray:
      return module.types.sampledImage(module.types.image({.arrayed = true, .dim = spv::Dim::Dim1D}));
    case ShapeRule::Sampler2D: return module.types.sampledImage(module.types.image({}));
    case ShapeRule::Sampler2DArray: return module.types.sampledImage(module.types.image({.arrayed = true}));
    case ShapeRule::Counter: return module.types.handle(Op::TypeAtomicCounter);
    default: return module.arrayType(numericType(Scalar::F32, 3), 3);
  }
}

Op withoutNaN(Op op) {
  if (op == Op::FMin) return Op::NMin;
  if (op == Op::FMax) return Op::NMax;
  return op == Op::FClamp ? Op::NClamp : op;
}

}  // namespace

uint32_t deduceShape(const FunctionRow& row, std::span<const TypeId> arguments) {
  uint32_t shape = 0;
  for (size_t i = 0; i < row.parameterCount && i < arguments.size(); ++i) {
    if (!isNumeric(arguments[i])) continue;
    const ShapeRule rule = row.parameters[i].shape;
    if (rule == ShapeRule::Same) return shapeOf(arguments[i]);
    if (rule == ShapeRule::Column) shape |= shapeOf(numericType(Scalar::Void, rowsOf(arguments[i])));
    if (rule == ShapeRule::Row) shape |= shapeOf(numericType(Scalar::Void, 1, rowsOf(arguments[i])));
  }
  return shape;
}

ScalarMask exactScalars(const FunctionRow& row, std::span<const TypeId> arguments) {
  if (arguments.empty() || row.parameters[0].scalar != ScalarRule::Same || !isNumeric(arguments[0])) {
    return row.generic.scalars;
  }
  return row.generic.scalars & scalarMask(scalarOf(arguments[0]));
}

void instantiate(const Language& language, Module& module, TypeId generic, Signature& signature) {
  const FunctionRow& row = *signature.row;
  const Scalar scalar = scalarOf(generic);
  signature.op = language.nanClamp ? withoutNaN(row.ops.of(scalar)) : row.ops.of(scalar);
  signature.result = typeFor(module, row.result, generic);
  for (const Pattern& pattern : std::span(row.parameters, row.parameterCount)) {
    const bool isFixedLane = pattern.role == Role::Lane && module.target.spirv < SpirvVersion::V1_5;
    signature.add({.type = typeFor(module, pattern, generic),
                   .passing = pattern.passing,
                   .isConstant = pattern.isConstant || isFixedLane,
                   .givesPrecision = pattern.givesPrecision && pattern.passing != Passing::Out,
                   .role = pattern.role});
  }
  if (!language.hasArithmetic(scalar)) signature.condition = arithmeticOf(scalar);
  // The first versions have abs, min and their like for floats alone. Drivers take integers where nothing converts.
  if (scalar == Scalar::I32 && row.result.scalar == ScalarRule::Same && row.form == Form::Plain) {
    const bool isTolerated = language.version.number == 110 && row.parameterCount > 1;
    if (!isTolerated) signature.condition = arithmeticOf(Scalar::U32);
  }
}

void addScopeAndSemantics(size_t argumentCount, Signature& signature) {
  const bool hasThem =
      signature.op == Op::AtomicLoad || signature.op == Op::AtomicStore || argumentCount > signature.count;
  if (!hasThem || (signature.row->form != Form::Atomic && signature.row->form != Form::ImageAtomic)) return;
  const auto add = [&](Role role) {
    signature.add({.type = TypeId::Int, .isConstant = true, .givesPrecision = false, .role = role});
  };
  add(Role::Scope);
  for (int outcome = signature.op == Op::AtomicCompareExchange ? 2 : 1; outcome > 0; --outcome) {
    add(Role::StorageSemantics);
    add(Role::Semantics);
  }
  if (signature.condition.extensions[0] == Extension::None) {
    signature.condition = with(Extension::KHR_memory_scope_semantics);
  }
}

std::string_view signatureText(const Module& module, std::string_view name, const Signature& signature) {
  TextBuffer text(module.arena);
  text << typeText(module, signature.result) << ' ' << name << '(';
  for (uint32_t i = 0; i < signature.count; ++i) {
    const BuiltInParameter& parameter = signature.parameters[i];
    if (i > 0) text << ", ";
    if (parameter.passing == Passing::Out) text << "out ";
    if (parameter.passing == Passing::Memory) text << "inout ";
    text << (parameter.role == Role::Format ? "\"format\", numbers..." : typeText(module, parameter.type));
  }
  return (text << ')').text();
}

}  // namespace burnish::glsl
