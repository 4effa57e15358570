#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/ids.h"
#include "ir/op.h"
#include "ir/spirv_enums.h"
#include "support/id_table.h"
#include "support/list.h"

namespace burnish::ir {

struct Decoration {
  static constexpr uint32_t kNoLiteral = ~0U;

  spv::Decoration kind;
  uint32_t literal = kNoLiteral;
};

using Decorations = std::span<const Decoration>;

// Null when absent.
inline const Decoration* findDecoration(Decorations decorations, spv::Decoration kind) {
  for (const Decoration& decoration : decorations) {
    if (decoration.kind == kind) return &decoration;
  }
  return nullptr;
}

inline bool hasDecoration(Decorations decorations, spv::Decoration kind) {
  return findDecoration(decorations, kind) != nullptr;
}

enum class TypeKind : uint8_t {
  Void,
  Scalar,
  Vector,
  Matrix,
  Array,
  RuntimeArray,
  Struct,
  Pointer,
  Image,
  Sampler,
  SampledImage,
  Handle,  // A type without operands: acceleration structure, ray query, hit object.
  // One that its declaration describes: a cooperative matrix, a vector of more than four lanes, a tensor. It has no
  // parts as far as passes know, though AccessChain and CompositeExtract may select a component.
  Parameterized,
};

struct ImageShape {
  Scalar sampled = Scalar::F32;
  bool depth = false;  // Of a sampler too, where only GLSL tells the two apart.
  bool arrayed = false;
  bool multisampled = false;
  bool storage = false;  // Used without a sampler: storage images and subpass inputs.
  spv::Dim dim = spv::Dim::Dim2D;
  spv::ImageFormat format = spv::ImageFormat::Unknown;

  bool operator==(const ImageShape&) const = default;
};

struct Member {
  TypeId type = TypeId::None;
  std::string_view name;
  Decorations decorations;
};

struct Struct {
  std::string_view name;
  std::span<const Member> members;
  Decorations decorations;
};

// A type that is not numeric. Fields that its kind does not use keep their defaults.
struct Type {
  TypeKind kind = TypeKind::Void;
  bool holdsOpaque = false;   // Is or contains an image, a sampler or a handle.
  Op declaration = Op::None;  // Handle, Parameterized: TypeRayQueryKHR and so on.
  TypeId element =
      TypeId::None;  // Array, RuntimeArray, Pointer; SampledImage: the image; Parameterized: the component.
  ValueId length = ValueId::None;      // Array: a constant or a specialization constant.
  uint32_t count = 0;                  // Array: the length, or zero when it is specialized. Struct: its members.
  uint32_t stride = 0;                 // Array, RuntimeArray: zero without an explicit layout.
  spv::StorageClass storage = {};      // Pointer.
  ImageShape image;                    // Image, SampledImage, Sampler.
  ValueId parameters = ValueId::None;  // Parameterized: a ModuleLevel instruction that is the declaration.
  uint32_t allMembers = 0;             // Struct: with those of the structs inside it, each time that it holds one.
  const Struct* structure = nullptr;

  bool operator==(const Type&) const = default;
};

// Interns every type but structs, so equal ids mean equal types. As in SPIR-V, a type with an explicit layout
// (strides, offsets) is another type than the same shape without one.
class Types {
 public:
  explicit Types(Arena& arena) : arena_(arena), table_(arena), interned_(arena) {}
  // For a copy of a module.
  Types(Arena& arena, const Types& other);

  // Module::arrayType makes `length` and `count` agree.
  TypeId array(TypeId element, ValueId length, uint32_t count, uint32_t stride);
  TypeId runtimeArray(TypeId element, uint32_t stride = 0);
  TypeId pointer(spv::StorageClass storage, TypeId pointee);
  TypeId image(const ImageShape& shape);
  TypeId sampledImage(TypeId image);
  TypeId sampler(bool depth = false);
  TypeId handle(Op declaration);
  // For Module::parameterizedType.
  TypeId parameterized(Op declaration, ValueId parameters, TypeId component, bool isOpaque);

  // Always a new type. The spans and names must live as long as the arena.
  TypeId addStruct(const Struct& structure);
  // For a struct that a buffer reference named before its members were known.
  void redefineStruct(TypeId type, const Struct& structure);

  // For a buffer reference that PtrAccessChain steps from.
  void setStride(TypeId pointer, uint32_t stride) {
    table_[indexOf(pointer) - indexOf(TypeId::FirstInTable)]->stride = stride;
  }

  // For an array whose specialized length has been frozen.
  void settleLength(TypeId array, uint32_t count) {
    table_[indexOf(array) - indexOf(TypeId::FirstInTable)]->count = count;
  }

  // Of a type that is not numeric. The reference stays valid.
  const Type& operator[](TypeId type) const { return *table_[indexOf(type) - indexOf(TypeId::FirstInTable)]; }
  const Struct& structOf(TypeId type) const { return *(*this)[type].structure; }
  TypeId pointeeOf(TypeId pointer) const { return (*this)[pointer].element; }
  spv::StorageClass storageOf(TypeId pointer) const { return (*this)[pointer].storage; }
  bool holdsOpaque(TypeId type) const { return type >= TypeId::FirstInTable && (*this)[type].holdsOpaque; }
  bool isPointer(TypeId type) const { return type >= TypeId::FirstInTable && (*this)[type].kind == TypeKind::Pointer; }

  bool isParameterized(TypeId type) const {
    return hasParameterized_ && type >= TypeId::FirstInTable && type != TypeId::None &&
           (*this)[type].kind == TypeKind::Parameterized;
  }
  bool hasParameterized() const { return hasParameterized_; }
  TypeKind kindOf(TypeId type) const {
    if (type >= TypeId::FirstInTable) return (*this)[type].kind;
    if (type == TypeId::Void) return TypeKind::Void;
    if (columnsOf(type) > 1) return TypeKind::Matrix;
    return rowsOf(type) > 1 ? TypeKind::Vector : TypeKind::Scalar;
  }

  // Lanes, columns, elements or members. Zero when the type has none, or their number is not known yet.
  uint32_t partCount(TypeId type) const {
    if (type >= TypeId::FirstInTable) return (*this)[type].count;
    if (columnsOf(type) > 1) return columnsOf(type);
    return rowsOf(type) > 1 ? rowsOf(type) : 0;
  }

  // `index` matters for structs alone.
  TypeId partType(TypeId type, uint32_t index = 0) const {
    if (type < TypeId::FirstInTable) return numericType(scalarOf(type), columnsOf(type) > 1 ? rowsOf(type) : 1);
    const Type& info = (*this)[type];
    return info.kind == TypeKind::Struct ? info.structure->members[index].type : info.element;
  }

  // Every id in use is below this.
  uint32_t bound() const { return indexOf(TypeId::FirstInTable) + table_.size(); }

 private:
  TypeId intern(const Type& type);
  TypeId add(const Type& type);

  Arena& arena_;
  List<Type*> table_;
  IdTable<TypeId> interned_;
  bool hasParameterized_ = false;
};

// ---- These take TypeId::None too.

inline bool isInTable(TypeId type) {
  return type >= TypeId::FirstInTable && type != TypeId::None;
}

inline bool isKind(const Types& types, TypeId type, TypeKind kind) {
  return isInTable(type) && types[type].kind == kind;
}

inline bool isStruct(const Types& types, TypeId type) {
  return isKind(types, type, TypeKind::Struct);
}

// With a size or without.
inline bool isArray(const Types& types, TypeId type) {
  return isKind(types, type, TypeKind::Array) || isKind(types, type, TypeKind::RuntimeArray);
}

// The type itself, if it is no array.
inline TypeId innermostElement(const Types& types, TypeId type) {
  while (isArray(types, type)) type = types[type].element;
  return type;
}

// How many members a walk of the type visits. An array counts as one element.
inline uint32_t allMembersOf(const Types& types, TypeId type) {
  type = innermostElement(types, type);
  return isInTable(type) ? types[type].allMembers : 0;
}

}  // namespace burnish::ir
