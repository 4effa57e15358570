#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "glsl/language/builtin_structs.h"
#include "glsl/language/qualifiers.h"
#include "support/closest_name.h"
#include "support/static_map.h"

namespace burnish::glsl {

enum class BuiltInBlockKind : uint8_t { InputVertex, OutputVertex, OutputPrimitive, None };

constexpr BuiltIn kNoBuiltIn{~0U};

// A built-in variable in some stages.
struct BuiltInRow {
  static constexpr uint8_t kImplicit = 0xFF;
  static constexpr uint8_t kByStage = 0xFE;

  enum Trait : uint8_t {
    kRedeclarable = 1,
    kTransposed = 2,
    kVolatileInRayStages = 4,  // An invocation may move to another subgroup when it starts a ray.
    kMediump = 8,
  };

  BuiltIn builtIn = kNoBuiltIn;  // None for the instance of a block.
  TypeId type = TypeId::None;    // Of an array: its element.
  Storage storage = Storage::In;
  Availability availability;
  uint8_t length = 0;  // Zero if it is no array.
  uint8_t traits = 0;
  uint32_t bits = 0;                                // Of Qualifier.
  BuiltInBlockKind block = BuiltInBlockKind::None;  // That it is the instance of, or a member of without an instance.
  BuiltInStruct structure = BuiltInStruct::None;    // In place of `type`.
};

// The row for this language if there is one, else the nearest. Null if no stage has the name.
const BuiltInRow* findBuiltInRow(HashedName name, const Language& language);

struct BuiltInMember {
  char name[28];
  BuiltInRow row;
};

std::span<const BuiltInMember> membersOf(BuiltInBlockKind block, bool withFixedFunction = true);
std::span<const BuiltInMember> membersOf(BuiltInBlockKind block, const Language& language);

// The names of the block in this stage, and of its instance. Both are empty if the stage has no such block.
struct BuiltInBlockNames {
  std::string_view block;
  std::string_view instance;
};

BuiltInBlockNames namesOf(BuiltInBlockKind block, const Language& language);

// Each name that Vulkan GLSL has for a built-in variable, with its row.
std::span<const Named<const BuiltInRow*>> builtInRowsOf(Arena& arena, BuiltIn builtIn);

// For "did you mean".
void offerBuiltInVariables(ClosestName& closest);

}  // namespace burnish::glsl
