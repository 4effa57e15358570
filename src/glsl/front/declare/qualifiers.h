#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/front/operations/context.h"
#include "glsl/language/layout_ids.h"
#include "glsl/language/qualifiers.h"

// The qualifiers that a declaration was written with, and which of them may stand where.
namespace burnish::glsl {

struct Expr;
struct SpirvQualifier;

// What a declaration's layout(...) lists say. Declarators share it, so only the parser changes it.
struct Layout {
  bool has(LayoutId id) const { return (present & layoutMask(id)) != 0; }
  uint32_t operator[](LayoutId id) const { return values[indexOf(id)]; }
  uint32_t valueOr(LayoutId id, uint32_t otherwise) const { return has(id) ? (*this)[id] : otherwise; }
  void set(LayoutId id, uint32_t value) {
    present |= layoutMask(id);
    values[indexOf(id)] = value;
  }

  LayoutMask present = 0;
  const SpirvQualifier* spirv = nullptr;
  const Expr* heapOffset = nullptr;
  uint32_t values[indexOf(LayoutId::Count)];  // Only those that are present hold anything.
};

// How a type is laid out in memory.
struct LayoutRules {
  LayoutRules with(const Layout& layout) const {
    return {static_cast<Packing>(layout.valueOr(LayoutId::Packing, indexOf(packing))),
            layout.valueOr(LayoutId::RowMajor, rowMajor ? 1 : 0) != 0};
  }

  Packing packing = Packing::Std140;
  bool rowMajor = false;
};

// What gl_Layer may be redeclared with.
constexpr LayoutMask kOfLayer = layoutMask(LayoutId::ViewportRelative, LayoutId::SecondaryViewOffset);

inline constexpr Layout kNoLayout{0, nullptr, nullptr, {}};

struct Qualifiers {
  uint32_t bits = 0;  // Of Qualifier.
  Storage storage = Storage::None;
  Precision precision = Precision::None;
  bool isLegacy = false;  // The storage is written as `attribute` or `varying`.
  bool isSubroutine = false;
  Layout* layout = nullptr;  // Null without layout(...).

  bool has(uint32_t any) const { return (bits & any) != 0; }
  bool isConst() const { return has(Qualifier::Const); }
  bool isRelaxed() const { return precision == Precision::Low || precision == Precision::Medium; }
  bool empty() const { return bits == 0 && storage == Storage::None && precision == Precision::None && !layout; }
};

inline const Layout& layoutOf(const Qualifiers& qualifiers) {
  return qualifiers.layout != nullptr ? *qualifiers.layout : kNoLayout;
}

// On a copy, since declarators share their layout.
inline void setLayout(Arena& arena, Qualifiers& qualifiers, LayoutId id, uint32_t value) {
  qualifiers.layout = arena.make<Layout>(layoutOf(qualifiers));
  qualifiers.layout->set(id, value);
}

inline bool isInHeap(const Qualifiers& qualifiers) {
  return layoutOf(qualifiers).has(LayoutId::DescriptorHeap);
}

// The name that the id was written with.
inline std::string_view spell(const Layout& layout, LayoutId id) {
  return spellLayout(id, layout[id]);
}

struct AllowedQualifiers {
  uint32_t bits = 0;
  LayoutMask layout = 0;
};

// Reports the first qualifier that is not allowed on `what`, a phrase such as "a block member".
[[gnu::cold]] void reportQualifier(const FrontContext& context, const Qualifiers& qualifiers, AllowedQualifiers allowed,
                                   std::string_view what, SourceRange where);

inline bool fits(const Qualifiers& qualifiers, AllowedQualifiers allowed) {
  return !qualifiers.has(~allowed.bits) && (layoutOf(qualifiers).present & ~allowed.layout) == 0;
}

inline bool allowOnly(const FrontContext& context, const Qualifiers& qualifiers, AllowedQualifiers allowed,
                      std::string_view what, SourceRange where) {
  if (fits(qualifiers, allowed)) return true;
  reportQualifier(context, qualifiers, allowed, what, where);
  return false;
}

// A storage image, or an array of them, with the layout's format put in.
TypeId withImageFormat(const FrontContext& context, const Layout& layout, TypeId type, SourceRange where);

// Both report what is repeated, contradictory, unknown or not available.
void addQualifier(const FrontContext& context, Qualifiers& qualifiers, QualifierKeyword keyword, SourceRange where);
// `value` is what follows the `=`, of any type and perhaps specialized; None when there is no `=`.
void addLayoutId(const FrontContext& context, Qualifiers& qualifiers, NameId name, ValueId value, SourceRange where);

// The declarations that the interface does not see. Global is a global variable or constant with Storage::None and no
// layout.
enum class QualifierPlace : uint8_t { Local, Parameter, ReturnType, StructMember, Global };

// Reports the qualifiers that do not fit the place or the type. Whether the type takes a precision is not checked.
// Returns the type, with the image format put in if the layout has one.
TypeId checkUnusualQualifiers(const FrontContext& context, const Qualifiers& qualifiers, QualifierPlace place,
                              TypeId type, SourceRange where);

inline TypeId checkQualifiers(const FrontContext& context, const Qualifiers& qualifiers, QualifierPlace place,
                              TypeId type, SourceRange where) {
  const bool takesConst = place != QualifierPlace::StructMember && place != QualifierPlace::ReturnType;
  const bool takesStorage =
      qualifiers.storage == Storage::None || (place == QualifierPlace::Parameter && qualifiers.storage == Storage::In);
  if (!qualifiers.has(takesConst ? ~Qualifier::Const : ~0U) && takesStorage && !qualifiers.layout) return type;
  return checkUnusualQualifiers(context, qualifiers, place, type, where);
}

inline bool isSpecConstant(const Qualifiers& qualifiers) {
  return layoutOf(qualifiers).has(LayoutId::ConstantId);
}

}  // namespace burnish::glsl
