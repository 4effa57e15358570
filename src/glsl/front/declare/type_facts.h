#pragma once

#include <algorithm>
#include <cstdint>

#include "glsl/front/declare/context.h"
#include "glsl/language/scalars.h"
#include "glsl/language/source_table.h"
#include "glsl/language/type_queries.h"
#include "ir/spec_defaults.h"

namespace burnish::glsl {

// Sizes saturate here, well before sums and products of them overflow.
constexpr uint64_t kHugeSize = uint64_t{1} << 32;

constexpr uint64_t roundUp(uint64_t value, uint64_t powerOfTwo) {
  return (value + powerOfTwo - 1) & ~(powerOfTwo - 1);
}

constexpr uint64_t saturatingProduct(uint64_t size, uint32_t count) {
  return size >= kHugeSize || size * count >= kHugeSize ? kHugeSize : size * count;
}

// In bytes, and at least one.
constexpr uint32_t scalarSizeOf(ir::TypeId numeric) {
  return std::max(ir::bitsOf(ir::scalarOf(numeric)) / 8, 1U);
}

// Of all levels together; one if it is no array.
inline uint64_t elementsOf(const ir::Types& types, ir::TypeId type) {
  uint64_t count = 1;
  for (; isArray(types, type); type = types[type].element) {
    count = saturatingProduct(count, std::max(types[type].count, 1U));
  }
  return count;
}

// Adds to a set of numbers. False if it was there already.
inline bool insert(ir::IdTable<uint64_t>& set, uint64_t number) {
  const uint32_t hash = ir::mixHash(ir::mixHash(0, static_cast<uint32_t>(number >> 32)), static_cast<uint32_t>(number));
  return std::exchange(set.place(hash, [&](uint64_t held) { return held == number + 1; }), number + 1) == 0;
}

// What a type holds, at any depth.
struct TypeFacts {
  bool holds(uint32_t anyScalar) const { return (scalars & anyScalar) != 0; }

  uint64_t locations = 0;     // That it takes as an input or output.
  uint64_t capturedSize = 0;  // In a transform feedback buffer.
  uint32_t scalars = 0;       // A scalarMask. A buffer reference counts as U64.
  uint16_t depth = 0;         // Of arrays and structs; zero in the table means not known yet.
  uint8_t widestScalar = 1;   // In bytes.
  bool hasMatrix = false;
  bool hasUnsizedArray = false;
  bool hasReference = false;
  bool hasLongVector = false;
  bool hasSpecializedVector = false;
  bool hasCooperativeType = false;  // A cooperative matrix, a tensor layout or a tensor view.
  bool hasSpelledType = false;      // A spirv_type.
};

// Works out each struct once, since nested structs can hold exponentially many members.
class TypeSurvey {
 public:
  explicit TypeSurvey(const InterfaceContext& context)
      : context_(context), structs_(context.module.arena, context.names), defaults_(context.module) {}

  // A type that nests too deeply is a fatal error at `where`, so code that has asked may recurse on the type.
  // A struct must have its final members.
  TypeFacts factsOf(ir::TypeId type, SourceRange where) {
    return type < ir::TypeId::FirstInTable ? numericFacts(type) : survey(type, where, 0);
  }

  // The number of elements, with specialization constants at their defaults. One for an unsized array.
  uint32_t lengthOf(const ir::Type& array);

 private:
  static TypeFacts numericFacts(ir::TypeId type);
  TypeFacts parameterizedFacts(ir::TypeId type) const;
  TypeFacts survey(ir::TypeId type, SourceRange where, uint32_t depth);
  TypeFacts surveyStruct(ir::TypeId type, SourceRange where, uint32_t depth);

  const InterfaceContext& context_;
  SourceTable<uint32_t, TypeFacts> structs_;  // By type, from the first in the table.
  ir::SpecDefaults defaults_;
};

}  // namespace burnish::glsl
