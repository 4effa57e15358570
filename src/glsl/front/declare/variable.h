#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

#include "glsl/front/declare/qualifiers.h"
#include "glsl/language/builtin_table.h"

namespace burnish::glsl {

struct HeapExtent;
struct InterfaceBlock;

// For the accesses to what has these bits of Qualifier.
constexpr Flags accessFlagsOf(uint32_t bits) {
  return ((bits & (Qualifier::AnyCoherent | Qualifier::Volatile)) != 0 ? Flags::Volatile : Flags::None) |
         ((bits & Qualifier::NonUniform) != 0 ? Flags::NonUniform : Flags::None);
}

// What an array without a size waits for. Its type is a RuntimeArray meanwhile.
enum class Sizing : uint8_t {
  Fixed,
  Implicit,  // The highest constant index, or a redeclaration.
  ByStage,   // The number of vertices or primitives, from `layout(...) in;` or `layout(...) out;`.
  Runtime,   // Nothing: the last member of a buffer, or an array of resources that has a variable index.
  InViews,   // As Implicit, for the array inside that of the views.
};

// A global with a storage qualifier, a built-in variable, a block's instance or a block's member.
struct InterfaceVariable {
  static constexpr uint32_t kNone = ~0U;

  bool isBuiltIn() const { return builtIn != kNoBuiltIn; }
  bool isReadable() const { return !qualifiers.has(Qualifier::WriteOnly); }
  // gl_SubGroupEqMaskARB and its like are the low 64 bits of a global that holds a uvec4.
  bool isNarrowedMask() const {
    return builtIn >= BuiltIn::SubgroupEqMask && builtIn <= BuiltIn::SubgroupLtMask && ir::isScalar(type);
  }
  // For its loads, stores and atomics; of an image, for the operations on its texels.
  Flags accessFlags() const { return accessFlagsOf(qualifiers.bits | spelledBits); }

  NameId name = NameId::None;  // None for the instance of an anonymous block.
  // The logical type. It changes when an unsized array gets its size, so read it at each mention.
  TypeId type = TypeId::None;
  SourceRange where;
  Qualifiers qualifiers;    // A member's include its block's storage, memory and interpolation qualifiers.
  bool isWritable = false;  // May be assigned to. An image's texels go by Qualifier::ReadOnly instead.
  bool isMentioned = false;
  bool isPerVertex = false;   // Its outermost array has one element a vertex or primitive.
  bool isTransposed = false;  // The global holds the transpose, as for gl_ObjectToWorld3x4EXT: load it whole.
  bool isRedeclared = false;  // Of a built-in.
  bool isWritten = false;
  bool isRestated = false;  // A built-in that some declaration has named, alone or in its block.
  bool isFetched = false;   // An output that is declared `inout`.
  bool hasImplicitSize = false;
  uint8_t stream = 0;
  uint8_t xfbBuffer = 0;
  Sizing sizing = Sizing::Fixed;
  uint32_t indexBound = 0;  // One more than the highest constant index, while it has no size.
  BuiltIn builtIn = kNoBuiltIn;
  InterfaceBlock* block = nullptr;   // Of an instance.
  InterfaceBlock* parent = nullptr;  // Of a member.
  uint32_t memberIndex = 0;          // In the declaration; after defineGlobals, in the IR struct.
  uint32_t slot = kNone;             // The location or binding that it is decorated with.
  uint32_t xfbOffset = kNone;
  uint32_t counterOffset = kNone;
  uint32_t spelledBits = 0;  // The qualifiers that its spirv_decorate stand for, which the optimizer must obey.
  ValueId initializer = ValueId::None;
  ValueId global = ValueId::None;
  InterfaceVariable* sameAs = nullptr;  // The declaration in another unit of the stage that takes this one's place.
};

struct InterfaceBlock {
  NameId name = NameId::None;
  SourceRange where;
  // The struct that stands for the block in expressions. Its members are final only after defineGlobals, and are
  // laid out, so the checker asks findMember instead.
  TypeId type = TypeId::None;
  TypeId reference = TypeId::None;   // Of a buffer_reference: the pointer type that its name stands for.
  TypeId descriptor = TypeId::None;  // Of a buffer_type: the opaque type that its name stands for.
  const HeapExtent* heap = nullptr;  // Of a resourceheap or samplerheap block.
  std::span<InterfaceVariable> members;
  const BuiltInMember* rows = nullptr;    // Of a built-in block: one for each member.
  InterfaceVariable* instance = nullptr;  // Null for a buffer_reference that names none.
  Qualifiers qualifiers;
  std::span<uint16_t> memberTable;  // Hashes the names of many members.
  uint32_t size = 0;                // In bytes, of a block with a layout.
  uint32_t alignment = 0;           // Of a buffer_reference: what its addresses are multiples of.
  LayoutRules rules;
  bool isBufferBlock = false;  // A buffer in the storage class Uniform, as before SPIR-V 1.3.
  bool isBuiltIn = false;
  bool isSplit = false;                // Of built-in outputs: each member is a global of its own.
  bool hasStruct = false;              // `type` has its members.
  InterfaceBlock* namesake = nullptr;  // An earlier block of the same name.
  TypeId laidOut = TypeId::None;       // For ir::gl::Declared.
};

struct Declaration {
  NameId name = NameId::None;
  SourceRange where;
  // As written, with an unsized array as a RuntimeArray. Where no precision is written, the caller puts in the default.
  Qualifiers qualifiers;
  TypeId type = TypeId::None;
};

InterfaceVariable& makeVariable(const FrontContext& context, const Declaration& declaration);

inline bool isOrHoldsBuiltIn(const InterfaceVariable& variable) {
  return variable.isBuiltIn() || (variable.block != nullptr && variable.block->isBuiltIn);
}

inline bool hasLocation(const InterfaceVariable& variable) {
  return layoutOf(variable.qualifiers).has(LayoutId::Location);
}

// Whether a block with these qualifiers has offsets and strides.
inline bool isLaidOut(const Qualifiers& qualifiers) {
  return isResource(qualifiers.storage) || qualifiers.storage == Storage::Shared || qualifiers.has(Qualifier::PerTask);
}

// Whether the variable matches, or a member of its block.
template <typename Matches>
bool isOrHolds(const InterfaceVariable& variable, Matches matches) {
  return std::invoke(matches, variable) ||
         (variable.block != nullptr && std::ranges::any_of(variable.block->members, matches));
}

// Whether the geometry shader hands this input on, or a member of it, without any code.
inline bool isPassedThrough(const InterfaceVariable& variable) {
  return isOrHolds(variable,
                   [](const InterfaceVariable& part) { return layoutOf(part.qualifiers).has(LayoutId::Passthrough); });
}

inline bool isUsed(const InterfaceVariable& variable) {
  return isOrHolds(variable, &InterfaceVariable::isMentioned);
}

// For a message: an anonymous block's instance goes by the block's name.
inline std::string_view nameOf(const Interner& names, const InterfaceVariable& variable) {
  return names.text(variable.name != NameId::None ? variable.name : variable.block->name);
}

// Reports an error at the variable, whose name is the pattern's first argument.
template <typename... Args>
[[gnu::cold]] void report(const FrontContext& context, const InterfaceVariable& variable, const char* pattern,
                          Args... args) {
  context.diagnostics.error(variable.where, pattern, nameOf(context.names, variable), args...);
}

// The bytes that a variable takes in a buffer.
struct Extent {
  uint64_t begin;
  uint64_t end;
  const InterfaceVariable* variable;
};

// Sorts the extents, and reports each that starts inside another.
void reportOverlaps(const FrontContext& context, std::span<Extent> extents);

}  // namespace burnish::glsl
