#pragma once

#include <cstdint>
#include <span>

#include "glsl/interface/qualifiers.h"

namespace burnish::glsl {

struct InterfaceBlock;

// A global with a storage qualifier, a built-in variable, a block's instance or a block's member.
struct InterfaceVariable {
  // What an array without a size waits for. Its type is a RuntimeArray meanwhile.
  enum class Sizing : uint8_t {
    Fixed,
    Implicit,  // The highest constant index, or a redeclaration.
    ByStage,   // The number of vertices or primitives, from `layout(...) in;` or `layout(...) out;`.
    Runtime,   // Nothing: the last member of a buffer, or an array of resources that has a variable index.
  };

  static constexpr spv::BuiltIn kNoBuiltIn{~0U};

  bool isBuiltIn() const { return builtIn != kNoBuiltIn; }
  bool isReadable() const { return !qualifiers.has(Qualifier::WriteOnly); }
  // For its loads, stores and atomics; of an image, for the operations on its texels.
  ir::Flags accessFlags() const {
    return qualifiers.has(Qualifier::Coherent | Qualifier::Volatile) ? ir::Flags::Volatile : ir::Flags::None;
  }

  NameId name = NameId::None;  // None for the instance of an anonymous block.
  // The logical type. It changes when an unsized array gets its size, so read it at each mention.
  ir::TypeId type = ir::TypeId::None;
  SourceRange where;
  Qualifiers qualifiers;    // A member's include its block's storage, memory and interpolation qualifiers.
  bool isWritable = false;  // May be assigned to. An image's texels go by Qualifier::ReadOnly instead.
  bool isMentioned = false;
  bool isPerVertex = false;  // Its outermost array has one element a vertex or primitive.
  Sizing sizing = Sizing::Fixed;
  uint32_t indexBound = 0;  // One more than the highest constant index, while it has no size.
  spv::BuiltIn builtIn = kNoBuiltIn;
  InterfaceBlock* block = nullptr;   // Of an instance.
  InterfaceBlock* parent = nullptr;  // Of a member.
  uint32_t memberIndex = 0;          // In the IR struct. Valid after Interface::finish.
  ir::ValueId global = ir::ValueId::None;
};

struct InterfaceBlock {
  NameId name = NameId::None;
  SourceRange where;
  // The struct that stands for the block in expressions. Its members are final only after Interface::finish, and are
  // laid out, so the checker asks Interface::findMember instead.
  ir::TypeId type = ir::TypeId::None;
  ir::TypeId reference = ir::TypeId::None;  // Of a buffer_reference: the pointer type that its name stands for.
  std::span<InterfaceVariable> members;
  InterfaceVariable* instance = nullptr;  // Null for a buffer_reference.
  Qualifiers qualifiers;
  std::span<uint16_t> memberTable;  // Hashes the names of many members.
  uint32_t size = 0;                // In bytes, of a block with a layout.
  uint32_t alignment = 0;           // Of a buffer_reference: what its addresses are multiples of.
  bool isBuiltIn = false;
};

}  // namespace burnish::glsl
