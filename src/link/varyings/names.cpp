// How messages and reports speak of varyings.
#include "link/varyings/side.h"
#include "support/format.h"
#include "support/text_buffer.h"

namespace burnish::link::varyings {
namespace {

struct ScalarSpelling {
  const char* scalar;
  const char* prefix;
};

// By Scalar.
constexpr ScalarSpelling kScalarSpellings[] = {
    {"void", ""},         {"bool", "b"}, {"int8_t", "i8"}, {"uint8_t", "u8"},  {"int16_t", "i16"},
    {"uint16_t", "u16"},  {"int", "i"},  {"uint", "u"},    {"int64_t", "i64"}, {"uint64_t", "u64"},
    {"float16_t", "f16"}, {"float", ""}, {"double", "d"},
};

void spellNumeric(TextBuffer& out, TypeId type) {
  const Scalar scalar = ir::scalarOf(type);
  const ScalarSpelling spelling =
      isEncoded(scalar) ? ScalarSpelling{"encoded float", "encoded "} : kScalarSpellings[indexOf(scalar)];
  if (isScalar(type)) {
    out << spelling.scalar;
  } else if (isVector(type)) {
    out << spelling.prefix << "vec" << rowsOf(type);
  } else {
    out << spelling.prefix << "mat" << columnsOf(type);
    if (rowsOf(type) != columnsOf(type)) out << 'x' << rowsOf(type);
  }
}

void spellDeclaration(TextBuffer& out, const Module& module, TypeId type, std::string_view name) {
  constexpr uint32_t kMostLetters = 400;
  const TypeId element = innermostElement(module.types, type);
  if (isNumeric(element)) {
    spellNumeric(out, element);
  } else if (isStruct(module.types, element)) {
    const ir::Struct& structure = module.types.structOf(element);
    out << (structure.name.empty() ? "struct" : structure.name) << " { ";
    for (const ir::Member& member : structure.members) {
      if (out.size() > kMostLetters) {
        out << "... ";
        break;
      }
      spellDeclaration(out, module, member.type, member.name);
      out << "; ";
    }
    out << '}';
  } else {
    out << "reference";
  }
  if (!name.empty()) out << ' ' << name;
  for (; type != element; type = module.types.partType(type)) {
    out << '[';
    if (module.types.partCount(type) != 0) out << module.types.partCount(type);
    out << ']';
  }
}

}  // namespace

std::string_view Side::nameOf(const Varying& varying) const {
  const std::string_view name = module.symbolOf(varying.variable).name;
  return name.empty() && isStruct(module.types, varying.type) ? module.types.structOf(varying.type).name : name;
}

std::string_view Side::nameOf(uint32_t leaf, uint32_t wildDimensions) const {
  const Varying& varying = ownerOf(leaf);
  TextBuffer out(module.arena);
  out << module.symbolOf(varying.variable).name;
  uint32_t offset = leaf - varying.firstLeaf;
  for (TypeId type = varying.type; !isLeaf(type);) {
    uint32_t part = 0;
    if (isStruct(module.types, type)) {
      const std::span<const ir::Member> members = module.types.structOf(type).members;
      while (offset >= leafCount(members[part].type)) offset -= leafCount(members[part++].type);
      if (out.size() != 0 && !members[part].name.empty()) out << '.';
      out << members[part].name;
    } else {
      const uint32_t stride = leafCount(module.types.partType(type));
      if ((wildDimensions & 1) == 0 && out.size() != 0) out << '[' << offset / stride << ']';
      offset %= stride;
      wildDimensions >>= 1;
    }
    type = module.types.partType(type, part);
  }
  return out.text();
}

std::string_view Side::declarationOf(const Varying& varying) const {
  TextBuffer out(module.arena);
  const Traits traits = varying.leafCount == 0 ? 0 : leaves[varying.firstLeaf].traits;
  if ((traits & Trait::Patch) != 0) out << "patch ";
  if ((traits & Trait::PerPrimitive) != 0) out << "perprimitiveEXT ";
  out << (storage == StorageClass::Input ? "in " : "out ");
  const std::string_view name = module.symbolOf(varying.variable).name;
  spellDeclaration(out, module, varying.type,
                   varying.vertices == ValueId::None ? name : format(module.arena, "{}[]", name));
  return out.text();
}

}  // namespace burnish::link::varyings
