#include "glsl/front/declare/type_facts.h"

#include <algorithm>

#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/type_names.h"
#include "shader/locations.h"

namespace burnish::glsl {

TypeFacts TypeSurvey::numericFacts(TypeId type) {
  const uint32_t bytes = shader::scalarSizeOf(type);
  return {.locations = shader::locationsOfNumeric(type),
          .capturedSize = uint64_t{ir::columnsOf(type)} * ir::rowsOf(type) * bytes,
          .scalars = scalarMask(ir::scalarOf(type)),
          .widestScalar = static_cast<uint8_t>(bytes),
          .hasMatrix = ir::isMatrix(type)};
}

TypeFacts TypeSurvey::parameterizedFacts(TypeId type) const {
  const ir::Type& info = context_.module.types[type];
  if (info.declaration == Op::Intrinsic) return {.locations = 1, .hasSpelledType = true};
  if (!isLongVector(context_.module.types, type)) return {.hasCooperativeType = !info.holdsOpaque};
  TypeFacts facts = numericFacts(info.element);
  facts.hasLongVector = true;
  facts.hasSpecializedVector = laneCount(context_.module, type) == 0;
  return facts;
}

TypeFacts TypeSurvey::survey(TypeId type, SourceRange where, uint32_t depth) {
  constexpr uint32_t kDeepest = 255;
  if (type < TypeId::FirstInTable) return numericFacts(type);
  const ir::Type& info = context_.module.types[type];
  if (info.kind == TypeKind::Parameterized) return parameterizedFacts(type);
  TypeFacts facts;
  if (info.kind == TypeKind::Pointer) {
    facts = numericFacts(kUint64);
    facts.hasReference = true;
  }
  if (depth <= kDeepest && info.kind == TypeKind::Struct) {
    facts = surveyStruct(type, where, depth);
  } else if (depth <= kDeepest && isArray(context_.module.types, type)) {
    facts = survey(info.element, where, depth + 1);
    facts.locations = shader::saturatingProduct(facts.locations, lengthOf(info));
    facts.capturedSize = shader::saturatingProduct(facts.capturedSize, lengthOf(info));
    facts.hasUnsizedArray |= info.kind == TypeKind::RuntimeArray;
    ++facts.depth;
  }
  if (depth + facts.depth > kDeepest) {
    context_.diagnostics.fatal(where, "the type nests arrays and structs more than {} deep", kDeepest);
  }
  return facts;
}

TypeFacts TypeSurvey::surveyStruct(TypeId type, SourceRange where, uint32_t depth) {
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  if (structs_[index].depth != 0) return structs_[index];
  TypeFacts facts;
  for (const ir::Member& member : context_.module.types.structOf(type).members) {
    const TypeFacts part = survey(member.type, where, depth + 1);
    facts.locations += part.locations;
    facts.capturedSize = shader::roundUp(facts.capturedSize, part.widestScalar) + part.capturedSize;
    facts.scalars |= part.scalars;
    facts.depth = std::max(facts.depth, part.depth);
    facts.widestScalar = std::max(facts.widestScalar, part.widestScalar);
    facts.hasMatrix |= part.hasMatrix;
    facts.hasReference |= part.hasReference;
    facts.hasLongVector |= part.hasLongVector;
    facts.hasSpecializedVector |= part.hasSpecializedVector;
    facts.hasCooperativeType |= part.hasCooperativeType;
    facts.hasSpelledType |= part.hasSpelledType;
    facts.hasUnsizedArray |= part.hasUnsizedArray;
  }
  facts.locations = std::min(facts.locations, shader::kHugeSize);
  facts.capturedSize = std::min(shader::roundUp(facts.capturedSize, facts.widestScalar), shader::kHugeSize);
  ++facts.depth;
  return structs_[index] = facts;
}

uint32_t TypeSurvey::lengthOf(const ir::Type& array) {
  if (array.kind == TypeKind::RuntimeArray) return 1;
  return array.count != 0 ? array.count : shader::defaultLength(context_.module, defaults_, array.length);
}

bool TypeSurvey::mayLieInMemory(TypeId type, bool isLaidOut, SourceRange where) {
  constexpr ScalarMask kUnaddressable = scalarMask(Scalar::E3M2, Scalar::E2M3, Scalar::E2M1);
  const TypeFacts facts = factsOf(type, where);
  const bool lacksLayout = facts.hasSpecializedVector || facts.hasSpelledType ||
                           (facts.hasLongVector && facts.holds(scalarMask(Scalar::Bool)));
  if (!facts.hasCooperativeType && !facts.holds(kUnaddressable) && !(isLaidOut && lacksLayout)) return true;
  context_.diagnostics.error(where, "a '{}' cannot lie in a block or in shared memory",
                             typeText(context_.module, type));
  return false;
}

}  // namespace burnish::glsl
