#include "glsl/front/operations/parameterized_types.h"

#include "glsl/front/operations/memory_model.h"
#include "support/format.h"
#include "support/limits.h"

namespace burnish::glsl {
namespace {

constexpr uint32_t kMostTensorDimensions = 5;

class TypeMaker {
 public:
  TypeMaker(const FrontContext& context, std::string_view name, std::span<const TypeArgument> arguments,
            SourceRange where)
      : context_(context), module_(context.module), name_(name), arguments_(arguments), where_(where) {}

  TypeId make() {
    if (name_ == "coopmat") return matrix();
    if (name_.ends_with("coopmatNV")) return olderMatrix();
    if (name_ == "vector" || name_ == "coopvecNV") return vector();
    if (name_ == "tensorARM") return tensor();
    return name_ == "tensorLayoutNV" ? layout() : view();
  }

 private:
  TypeId refuse(std::string_view reason) const {
    context_.diagnostics.error(where_, "'{}' {}", name_, reason);
    return TypeId::None;
  }

  // A 32-bit integer, or None. Known ones are unsigned, so that equal parameters give one type.
  ValueId integer(size_t index) const {
    const ValueId value = index < arguments_.size() ? arguments_[index].value : ValueId::None;
    if (value == ValueId::None || !isIntegerScalar(module_.typeOf(value))) return ValueId::None;
    if (module_.isSpecialized(value)) return bitsOf(scalarOf(module_.typeOf(value))) == 32 ? value : ValueId::None;
    const int64_t number = module_.integerOf(value);
    return number < 0 || number > INT32_MAX ? ValueId::None : module_.uintConstant(static_cast<uint32_t>(number));
  }

  bool isInRange(ValueId value, uint32_t lowest, uint32_t highest) const {
    if (value == ValueId::None) return false;
    return module_.isSpecialized(value) || (module_.bitsOf(value) >= lowest && module_.bitsOf(value) <= highest);
  }

  bool isKnownInRange(ValueId value, uint32_t lowest, uint32_t highest) const {
    return module_.isConstant(value) && isInRange(value, lowest, highest);
  }

  // The first argument, if it is a scalar type and there are `count` in all.
  TypeId component(size_t count) const {
    return arguments_.size() == count && isScalar(arguments_[0].type) ? arguments_[0].type : TypeId::None;
  }

  TypeId matrix() {
    const TypeId scalar = component(5);
    if (scalar == TypeId::None || bitsOf(scalarOf(scalar)) < 8 || scalarOf(scalar) > Scalar::E4M3) {
      return refuse("takes a number type, a scope, rows, columns and a use");
    }
    if (!isInRange(integer(kMatrixUse), 0, indexOf(MatrixUse::Accumulator))) {
      return refuse("needs a gl_MatrixUse value");
    }
    return matrixOf(Op::TypeCooperativeMatrixKHR, scalar);
  }

  // The name's first letter and a number of bits give the component.
  TypeId olderMatrix() {
    const uint64_t bits = arguments_.size() == 4 && module_.isConstant(integer(0)) ? module_.bitsOf(integer(0)) : 0;
    for (uint32_t i = indexOf(Scalar::I8); i <= indexOf(Scalar::F64); ++i) {
      const auto scalar = static_cast<Scalar>(i);
      const char letter = isFloat(scalar) ? 'f' : isSigned(scalar) ? 'i' : 'u';
      if (letter == name_[0] && bitsOf(scalar) == bits) {
        return matrixOf(Op::TypeCooperativeMatrixNV, numericType(scalar));
      }
    }
    return refuse("takes a number of bits, a scope, rows and columns");
  }

  bool useVulkanMemoryModel() {
    if (module_.target.spirv < SpirvVersion::V1_3) {
      refuse("requires SPIR-V 1.3: use --target-env=vulkan1.1 or later");
      return false;
    }
    module_.memoryModel = spv::MemoryModel::Vulkan;
    return true;
  }

  TypeId matrixOf(Op declaration, TypeId scalar) {
    if (!isInRange(integer(kMatrixScope), indexOf(spv::Scope::Workgroup), indexOf(spv::Scope::Subgroup))) {
      return refuse("needs the scope gl_ScopeSubgroup or gl_ScopeWorkgroup");
    }
    if (!isInRange(integer(kMatrixRows), 1, INT32_MAX) || !isInRange(integer(kMatrixColumns), 1, INT32_MAX)) {
      return refuse("needs positive numbers of rows and columns");
    }
    if (!useVulkanMemoryModel()) return TypeId::None;
    const ValueId operands[] = {module_.typeOperand(scalar), integer(1), integer(2), integer(3), integer(4)};
    return module_.parameterizedType(declaration, scalar, std::span(operands, arguments_.size()));
  }

  TypeId vector() {
    const TypeId scalar = component(2);
    if (scalar == TypeId::None || !isInRange(integer(1), 1, limits::kVectorLanes)) {
      return refuse(format(module_.arena, "takes a scalar type and a size from 1 to {}", limits::kVectorLanes));
    }
    const bool isCooperative = name_ == "coopvecNV";
    if (isCooperative) {
      if (scalar == TypeId::Bool || isEncoded(scalarOf(scalar))) return refuse("takes an integer or a float type");
      if (!useVulkanMemoryModel()) return TypeId::None;
      needCapability(module_, spv::Capability::CooperativeVectorNV);
    } else if (module_.isSpecialized(integer(1)) && context_.language.has(Extension::NV_cooperative_vector)) {
      needCapability(module_, spv::Capability::LongVectorEXT);
    }
    if (isCooperative || module_.isSpecialized(integer(1))) {
      return module_.parameterizedType(Op::TypeVectorIdEXT, scalar, {module_.typeOperand(scalar), integer(1)});
    }
    const auto lanes = static_cast<uint32_t>(module_.bitsOf(integer(1)));
    const bool isOrdinary = lanes > 1 && lanes <= ir::kMaxLanes;
    return isOrdinary ? numericType(scalarOf(scalar), lanes) : longVectorType(module_, scalarOf(scalar), lanes);
  }

  TypeId tensor() {
    const TypeId scalar = component(2);
    if (scalar == TypeId::None || !isKnownInRange(integer(1), 1, INT32_MAX)) {
      return refuse("takes a scalar type and a positive rank");
    }
    return module_.parameterizedType(Op::TypeTensorARM, scalar, {module_.typeOperand(scalar), integer(1)}, true);
  }

  TypeId layout() {
    constexpr uint32_t kLastClampMode = 4;
    const ValueId mode = arguments_.size() > 1 ? integer(1) : module_.uintConstant(0);
    if (arguments_.size() > 2 || !isKnownInRange(integer(0), 1, kMostTensorDimensions) ||
        !isInRange(mode, 0, kLastClampMode)) {
      return refuse("takes from 1 to 5 dimensions, and may take a clamp mode");
    }
    return module_.parameterizedType(Op::TypeTensorLayoutNV, TypeId::None, {integer(0), mode});
  }

  TypeId view() {
    if (!isKnownInRange(integer(0), 1, kMostTensorDimensions)) return refuse("takes from 1 to 5 dimensions");
    const auto dimensions = static_cast<uint32_t>(module_.bitsOf(integer(0)));
    ValueId operands[2 + kMostTensorDimensions] = {
        integer(0), arguments_.size() > 1 ? arguments_[1].value : module_.boolConstant(false)};
    bool fits = module_.typeOf(operands[1]) == TypeId::Bool && arguments_.size() <= 2 + dimensions;
    uint32_t seen = 0;
    for (uint32_t i = 0; fits && i < dimensions; ++i) {
      const ValueId position = operands[2 + i] = 2 + i < arguments_.size() ? integer(2 + i) : module_.uintConstant(i);
      fits = isKnownInRange(position, 0, dimensions - 1);
      if (fits) seen |= 1U << module_.bitsOf(position);
    }
    if (!fits || seen != (1U << dimensions) - 1) {
      return refuse("takes a number of dimensions, a bool, and an order of the dimensions");
    }
    return module_.parameterizedType(Op::TypeTensorViewNV, TypeId::None, std::span(operands, 2 + dimensions));
  }

  const FrontContext& context_;
  Module& module_;
  std::string_view name_;
  std::span<const TypeArgument> arguments_;
  SourceRange where_;
};

}  // namespace

TypeId makeParameterizedType(const FrontContext& context, std::string_view name,
                             std::span<const TypeArgument> arguments, SourceRange where) {
  return TypeMaker(context, name, arguments, where).make();
}

bool mayBeEqual(const Module& module, ValueId a, ValueId b) {
  return a == b || module.isSpecialized(a) || module.isSpecialized(b);
}

uint32_t laneCount(const Module& module, TypeId type) {
  const ValueId lanes = module.parametersOf(type)[1];
  return module.isSpecialized(lanes) ? 0 : module[lanes].literal(0);
}

Scalar componentOf(const ir::Types& types, TypeId type) {
  return scalarOf(hasComponents(types, type) ? types[type].element : type);
}

TypeId withComponent(Module& module, TypeId type, Scalar component) {
  if (isNumeric(type)) return withScalar(type, component);
  if (componentOf(module.types, type) == component) return type;
  const std::span<ValueId> operands = module.arena.copy(module.parametersOf(type));
  operands[0] = module.typeOperand(numericType(component));
  return module.parameterizedType(module.types[type].declaration, numericType(component), operands);
}

}  // namespace burnish::glsl
