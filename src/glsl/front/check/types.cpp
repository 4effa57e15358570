// Arrays, structs and types with parameters.

#include "glsl/front/check/declarations.h"
#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "ir/opengl.h"

namespace burnish::glsl::check {

namespace {

constexpr Availability kArraysOfArrays = since(430, 310, Extension::ARB_arrays_of_arrays);

constexpr ir::Decoration kRelaxed[] = {{Decoration::RelaxedPrecision}};
constexpr ir::Decoration kRestricted[] = {{Decoration::Restrict}};
constexpr ir::Decoration kLowp[] = {{Decoration::RelaxedPrecision}, {ir::gl::kLowPrecision}};

void checkNesting(Context& cx, uint32_t nesting, SourceRange where) {
  if (nesting <= limits::kTypeNesting) return;
  cx.diagnostics.fatal(where, "structs and arrays are nested more than {} levels deep", limits::kTypeNesting);
}

ir::Member declareMember(Context& cx, Declaration& member) {
  if (member.type == TypeId::None) return {};
  checkQualifiers(cx.front, member.qualifiers, QualifierPlace::StructMember, member.type, member.where);
  if (member.type == TypeId::Void || lacksSize(cx.types, member.type)) {
    cx.error(member.where, "a struct's member cannot have type '{}'", cx.text(member.type));
    return {};
  }
  member.qualifiers.precision = cx.precisions.resolve(member.type, member.qualifiers.precision, member.where);
  if (member.qualifiers.has(Qualifier::Restrict)) return {member.type, cx.text(member.name), kRestricted};
  if (member.qualifiers.precision == Precision::Low && cx.dialect.hasExactPrecisions) {
    return {member.type, cx.text(member.name), kLowp};
  }
  return {member.type, cx.text(member.name), member.qualifiers.isRelaxed() ? kRelaxed : ir::Decorations{}};
}

}  // namespace

ValueId arraySize(Context& cx, const Expr* size) {
  const ValueId value = requireIntegerConstant(cx, size, "an array's size");
  if (value == ValueId::None || cx.module.isSpecialized(value)) return value;
  const int64_t count = cx.module.integerOf(value);
  if (count > 0 && count <= INT32_MAX) return value;
  return cx.fail(size->range(), "an array's size must be from 1 to {}, not {}", INT32_MAX, count);
}

TypeId arrayOf(Context& cx, TypeId element, std::span<const ValueId> sizes, SourceRange where) {
  if (element == TypeId::None) return element;
  if (element == TypeId::Void) return cx.fail(where, "an array cannot hold 'void'");
  if (sizes.size() > 1 || isArray(cx.types, element)) cx.language.require(kArraysOfArrays, where, "an array of arrays");
  checkNesting(cx, cx.structs.nestingOf(element) + static_cast<uint32_t>(sizes.size()), where);
  for (size_t i = sizes.size(); i-- > 0;) {
    element = sizes[i] == ValueId::None ? cx.types.runtimeArray(element) : cx.module.arrayType(element, sizes[i]);
  }
  return element;
}

void checkAllMembers(Context& cx, std::span<const Declaration> members, SourceRange where) {
  uint64_t count = members.size();
  for (const Declaration& member : members) count += allMembersOf(cx.types, member.type);
  if (count <= limits::kAllMembers) return;
  cx.diagnostics.fatal(where, "more than {} members, with those of the structs inside", limits::kAllMembers);
}

TypeId declareStruct(Context& cx, NameId name, SourceRange where, std::span<Declaration> members) {
  const std::span<ir::Member> parts = cx.arena.filled<ir::Member>(members.size());
  bool isValid = !members.empty();
  uint32_t nesting = 0;
  for (size_t i = 0; i < members.size(); ++i) {
    parts[i] = declareMember(cx, members[i]);
    isValid &= parts[i].type != TypeId::None;
    nesting = std::max(nesting, cx.structs.nestingOf(parts[i].type) + 1);
  }
  checkNesting(cx, nesting, where);
  checkAllMembers(cx, members, where);

  TypeId type = TypeId::None;
  if (isValid) {
    const ir::Struct structure = {.name = name == NameId::None ? "" : cx.text(name), .members = parts};
    if (cx.scopes.isGlobal()) type = cx.interface.earlier.findStruct(structure);
    if (type == TypeId::None || cx.structs.nestingOf(type) != 0) type = cx.types.addStruct(structure);
    cx.structs.add(type, nesting);
  }
  for (uint32_t i = 0; isValid && i < members.size(); ++i) {
    const Declaration& member = members[i];
    if (cx.structs.find(type, member.name)) cx.error(member.where, "duplicate member '{}'", parts[i].name);
    cx.structs.addField({type, member.name, i, member.qualifiers.precision, member.qualifiers.bits});
  }
  if (name != NameId::None) enterType(cx, name, where, type);
  return type;
}

void enterBuiltInFields(Context& cx, TypeId type) {
  type = innermostElement(cx.types, type);
  if (!isStruct(cx.types, type) || cx.interface.blocks.find(type)) return;
  const std::span<const ir::Member> members = cx.types.structOf(type).members;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const NameId name = cx.front.names.intern(members[i].name);
    if (!cx.structs.find(type, name)) cx.structs.addField({type, name, i, Precision::High});
  }
}

TypeId parameterizedType(Context& cx, const Token& name, std::span<const TypeArgument> arguments) {
  cx.interface.hasStorageBufferClass = true;
  return makeParameterizedType(cx.front, cx.text(name), arguments, name.range());
}

}  // namespace burnish::glsl::check
