#pragma once

#include <algorithm>
#include <cstdint>

#include "ir/spec_defaults.h"
#include "ir/vocabulary.h"

// Counting bytes and elements.
namespace burnish::shader {

// Sizes saturate here, well before sums and products of them overflow.
constexpr uint64_t kHugeSize = uint64_t{1} << 32;

constexpr uint64_t roundUp(uint64_t value, uint64_t powerOfTwo) {
  return (value + powerOfTwo - 1) & ~(powerOfTwo - 1);
}

constexpr uint64_t saturatingProduct(uint64_t size, uint32_t count) {
  return size >= kHugeSize || size * count >= kHugeSize ? kHugeSize : size * count;
}

// In bytes, and at least one.
constexpr uint32_t scalarSizeOf(TypeId numeric) {
  return std::max(ir::bitsOf(ir::scalarOf(numeric)) / 8, 1U);
}

// Of all levels together; one if it is no array.
inline uint64_t elementsOf(const ir::Types& types, TypeId type) {
  uint64_t count = 1;
  for (; isArray(types, type); type = types[type].element) {
    count = saturatingProduct(count, std::max(types[type].count, 1U));
  }
  return count;
}

// An array's length when no specialization constant is set. At least one.
inline uint32_t defaultLength(const Module& module, ir::SpecDefaults& defaults, ValueId length) {
  const ValueId known = defaults.of(length);
  if (known == ValueId::None || module[known].op != Op::Constant) return 1;
  return static_cast<uint32_t>(std::clamp<int64_t>(module.integerOf(known), 1, UINT32_MAX));
}

// The arrays of `type`, around another element.
inline TypeId withElement(Module& module, TypeId type, TypeId element) {
  if (!isArray(module.types, type)) return element;
  const ir::Type& array = module.types[type];
  const TypeId inner = withElement(module, array.element, element);
  return array.kind == TypeKind::Array ? module.arrayType(inner, array.length) : module.types.runtimeArray(inner);
}

}  // namespace burnish::shader
