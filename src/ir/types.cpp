#include "ir/types.h"

#include <algorithm>

namespace burnish::ir {

Types::Types(Arena& arena, const Types& other)
    : arena_(arena), table_(arena), interned_(arena, other.interned_), hasParameterized_(other.hasParameterized_) {
  table_.reserve(other.table_.size());
  for (const Type* type : other.table_) table_.push(arena.make<Type>(*type));
}

TypeId Types::array(TypeId element, ValueId length, uint32_t count, uint32_t stride) {
  return intern({.kind = TypeKind::Array,
                 .holdsOpaque = holdsOpaque(element),
                 .element = element,
                 .length = length,
                 .count = count,
                 .stride = stride});
}

TypeId Types::runtimeArray(TypeId element, uint32_t stride) {
  return intern(
      {.kind = TypeKind::RuntimeArray, .holdsOpaque = holdsOpaque(element), .element = element, .stride = stride});
}

TypeId Types::pointer(spv::StorageClass storage, TypeId pointee) {
  const uint32_t hash = mixHash(indexOf(pointee), indexOf(storage) << 16);
  TypeId& known = interned_.place(hash, [&](TypeId other) {
    const Type& type = (*this)[other];
    return type.kind == TypeKind::Pointer && type.element == pointee && type.storage == storage;
  });
  if (known == TypeId::Void) known = add({.kind = TypeKind::Pointer, .element = pointee, .storage = storage});
  return known;
}

TypeId Types::image(const ImageShape& shape) {
  return intern({.kind = TypeKind::Image, .holdsOpaque = true, .image = shape});
}

TypeId Types::sampledImage(TypeId image) {
  return intern({.kind = TypeKind::SampledImage, .holdsOpaque = true, .element = image, .image = (*this)[image].image});
}

TypeId Types::sampler(bool depth) {
  return intern({.kind = TypeKind::Sampler, .holdsOpaque = true, .image = {.depth = depth}});
}

TypeId Types::handle(Op declaration) {
  return intern({.kind = TypeKind::Handle, .holdsOpaque = true, .declaration = declaration});
}

TypeId Types::parameterized(Op declaration, ValueId parameters, TypeId component, bool isOpaque) {
  hasParameterized_ = true;
  return intern({.kind = TypeKind::Parameterized,
                 .holdsOpaque = isOpaque,
                 .declaration = declaration,
                 .element = component,
                 .parameters = parameters});
}

TypeId Types::addStruct(const Struct& structure) {
  const TypeId type = add({.kind = TypeKind::Struct});
  redefineStruct(type, structure);
  return type;
}

void Types::redefineStruct(TypeId type, const Struct& structure) {
  Type& info = *table_[indexOf(type) - indexOf(TypeId::FirstInTable)];
  info.structure = arena_.make<Struct>(structure);
  info.count = static_cast<uint32_t>(structure.members.size());
  info.holdsOpaque = false;
  uint64_t allMembers = info.count;
  for (const Member& member : structure.members) {
    info.holdsOpaque |= holdsOpaque(member.type);
    allMembers += allMembersOf(*this, member.type);
  }
  info.allMembers = static_cast<uint32_t>(std::min<uint64_t>(allMembers, UINT32_MAX));
}

TypeId Types::intern(const Type& type) {
  uint32_t hash = mixHash(indexOf(type.element), indexOf(type.kind) << 28 | indexOf(type.image.dim) << 24);
  hash =
      mixHash(mixHash(hash, indexOf(type.length) + indexOf(type.parameters)), type.stride + indexOf(type.image.format));
  TypeId& known = interned_.place(hash, [&](TypeId other) { return (*this)[other] == type; });
  if (known == TypeId::Void) known = add(type);
  return known;
}

TypeId Types::add(const Type& type) {
  return static_cast<TypeId>(indexOf(TypeId::FirstInTable) + table_.push(arena_.make<Type>(type)));
}

}  // namespace burnish::ir
