#pragma once

#include <cstdint>

#include "glsl/front/operations/context.h"
#include "glsl/language/scalars.h"
#include "shader/sizes.h"
#include "support/source_table.h"

namespace burnish::glsl {

// Adds to a set of numbers. False if it was there already.
inline bool insert(IdTable<uint64_t>& set, uint64_t number) {
  const uint32_t hash = mixHash(mixHash(0, static_cast<uint32_t>(number >> 32)), static_cast<uint32_t>(number));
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
  bool hasCooperativeType = false;  // A cooperative matrix or vector, a tensor layout or a tensor view.
  bool hasSpelledType = false;      // A spirv_type.
};

// Works out each struct once, since nested structs can hold exponentially many members.
class TypeSurvey {
 public:
  explicit TypeSurvey(const FrontContext& context) : context_(context) {}

  // A struct must have its final members.
  TypeFacts factsOf(TypeId type);

  // Reports a type that only an invocation's own variables can have.
  bool mayLieInMemory(TypeId type, bool isLaidOut, SourceRange where);
  // The number of elements, with specialization constants at their defaults. One for an unsized array.
  uint32_t lengthOf(const ir::Type& array);

 private:
  TypeFacts surveyStruct(TypeId type);

  const FrontContext& context_;
  SourceTable<uint32_t, TypeFacts> structs_{context_.module.arena,
                                            context_.names};  // From the first type in the table.
  ir::SpecDefaults defaults_{context_.module};
};

}  // namespace burnish::glsl
