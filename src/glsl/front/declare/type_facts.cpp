#include "glsl/front/declare/type_facts.h"

#include <algorithm>

#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/type_names.h"
#include "shader/locations.h"

namespace burnish::glsl {
namespace {

TypeFacts numericFacts(TypeId type) {
  const uint32_t bytes = shader::scalarSizeOf(type);
  return {.locations = shader::locationsOfNumeric(type),
          .capturedSize = uint64_t{ir::columnsOf(type)} * ir::rowsOf(type) * bytes,
          .scalars = scalarMask(ir::scalarOf(type)),
          .widestScalar = static_cast<uint8_t>(bytes),
          .hasMatrix = ir::isMatrix(type)};
}

TypeFacts parameterizedFacts(const FrontContext& context, TypeId type) {
  const Module& module = context.module;
  const ir::Type& info = module.types[type];
  if (info.declaration == Op::Intrinsic) return {.locations = 1, .hasSpelledType = true};
  if (!isLongVector(module.types, type)) return {.hasCooperativeType = !info.holdsOpaque};
  if (isCooperativeVector(context, type)) return {.hasCooperativeType = true};
  TypeFacts facts = numericFacts(info.element);
  facts.hasLongVector = true;
  facts.hasSpecializedVector = laneCount(module, type) == 0;
  return facts;
}

}  // namespace

TypeFacts TypeSurvey::factsOf(TypeId type) {
  if (type < TypeId::FirstInTable) return numericFacts(type);
  const ir::Type& info = context_.module.types[type];
  if (info.kind == TypeKind::Parameterized) return parameterizedFacts(context_, type);
  if (info.kind == TypeKind::Struct) return surveyStruct(type);
  TypeFacts facts;
  if (info.kind == TypeKind::Pointer) {
    facts = numericFacts(kUint64);
    facts.hasReference = true;
  } else if (isArray(context_.module.types, type)) {
    facts = factsOf(info.element);
    facts.locations = shader::saturatingProduct(facts.locations, lengthOf(info));
    facts.capturedSize = shader::saturatingProduct(facts.capturedSize, lengthOf(info));
    facts.hasUnsizedArray |= info.kind == TypeKind::RuntimeArray;
    ++facts.depth;
  }
  return facts;
}

TypeFacts TypeSurvey::surveyStruct(TypeId type) {
  const uint32_t index = indexOf(type) - indexOf(TypeId::FirstInTable);
  if (structs_[index].depth != 0) return structs_[index];
  TypeFacts facts;
  for (const ir::Member& member : context_.module.types.structOf(type).members) {
    const TypeFacts part = factsOf(member.type);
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
  const TypeFacts facts = factsOf(type);
  const bool lacksLayout = facts.hasSpecializedVector || facts.hasSpelledType ||
                           (facts.hasLongVector && facts.holds(scalarMask(Scalar::Bool)));
  if (!facts.hasCooperativeType && !facts.holds(kUnaddressable) && !(isLaidOut && lacksLayout)) return true;
  context_.diagnostics.error(where, "a '{}' cannot lie in a block or in shared memory",
                             typeText(context_.module, type));
  return false;
}

}  // namespace burnish::glsl
