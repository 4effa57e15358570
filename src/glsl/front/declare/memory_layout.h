#pragma once

#include <cstdint>

#include "glsl/front/declare/decoration_list.h"
#include "glsl/front/declare/qualifiers.h"
#include "glsl/front/declare/type_facts.h"

namespace burnish::glsl {

// A type as it lies in a buffer.
struct LaidOutType : shader::Footprint {
  // Adds what a member of this type needs, when it lies at `offset`.
  void decorate(DecorationList& decorations, uint64_t offset, LayoutRules rules) const;

  TypeId type = TypeId::None;  // With strides and offsets, and with uint for bool.
  uint32_t matrixStride = 0;   // Of a matrix or an array of them.
};

// Gives types the offsets and strides that shader/packing.h prescribes.
class MemoryLayouts {
 public:
  MemoryLayouts(const FrontContext& context, TypeSurvey& survey)
      : module_(context.module), survey_(survey), structs_(module_.arena, context.names) {}

  LaidOutType layOut(TypeId type, LayoutRules rules);

 private:
  struct Variants {
    LaidOutType byRules[3][2];
  };

  LaidOutType layOutArray(const ir::Type& array, LayoutRules rules);
  LaidOutType layOutStruct(TypeId type, LayoutRules rules);

  Module& module_;
  TypeSurvey& survey_;
  SourceTable<uint32_t, Variants*> structs_;  // By type, from the first in the table.
};

}  // namespace burnish::glsl
