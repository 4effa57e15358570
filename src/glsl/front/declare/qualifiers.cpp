#include "glsl/front/declare/qualifiers.h"

#include <bit>

#include "glsl/front/declare/spirv_qualifiers.h"
#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {
namespace {

using Takes = LayoutRow::Takes;

[[gnu::cold]] void reportClash(const FrontContext& context, std::string_view name, std::string_view earlier,
                               SourceRange where) {
  context.diagnostics.error(where, name == earlier ? "'{}' is repeated" : "'{}' cannot be combined with '{}'", name,
                            earlier);
}

// The qualifiers of which a declaration may have only one, this one among them.
uint32_t rivalsOf(uint32_t bit) {
  if ((bit & Qualifier::Interpolation) != 0) return Qualifier::Interpolation;
  if ((bit & Qualifier::AnyCoherent) != 0) return Qualifier::AnyCoherent;
  return (bit & Qualifier::Auxiliary) != 0 ? Qualifier::Auxiliary : bit;
}

Storage legacyStorage(const FrontContext& context, Storage inVertexStage, std::string_view name, SourceRange where) {
  const Language& language = context.language;
  const Storage result = language.stage == Stage::Fragment ? Storage::In : inVertexStage;
  if (language.atLeast(420, 300) && !language.has(Extension::TEXT_deprecated)) {
    context.diagnostics.error(where, "'{}' is not in this version of GLSL; use '{}'", name, spell(result));
  }
  return result;
}

// A number that is wrong is reported, and replaced so that nothing more is said about it.
uint32_t checkedNumber(const FrontContext& context, const LayoutRow& row, std::string_view name, ValueId value,
                       SourceRange where) {
  const Module& module = context.module;
  const uint32_t lowest = row.takes == Takes::Number ? 0 : 1;
  if (value == ValueId::None) {
    context.diagnostics.error(where, "'{}' needs a value, as in '{} = 1'", name, name);
  } else if (module.isSpecialized(value)) {
    context.diagnostics.error(where, "the value of '{}' cannot be a specialization constant", name);
  } else if (module[value].op != Op::Constant || !ir::isInteger(ir::scalarOf(module.typeOf(value)))) {
    context.diagnostics.error(where, "the value of '{}' must be a constant integer", name);
  } else if (const int64_t given = module.integerOf(value); given < lowest || given > row.value) {
    context.diagnostics.error(where, "'{}' must be from {} to {}, not {}", name, lowest, row.value, given);
  } else if (row.takes == Takes::PowerOfTwo && !std::has_single_bit(static_cast<uint32_t>(given))) {
    context.diagnostics.error(where, "'{}' must be a power of two, not {}", name, given);
  } else {
    return static_cast<uint32_t>(given);
  }
  return lowest;
}

Scalar texelScalarOf(spv::ImageFormat format) {
  if (format >= spv::ImageFormat::R64ui) return format == spv::ImageFormat::R64ui ? Scalar::U64 : Scalar::I64;
  if (format >= spv::ImageFormat::Rgba32ui) return Scalar::U32;
  return format >= spv::ImageFormat::Rgba32i ? Scalar::I32 : Scalar::F32;
}

[[gnu::cold]] void reportUnknownLayout(const FrontContext& context, std::string_view name, SourceRange where) {
  ClosestName closest(name);
  if (!context.language.dialect.hasOpenGlNames) offerLayoutNames(closest);
  context.diagnostics.error(where, "unknown layout qualifier '{}'{}", name, closest.hint(context.module.arena));
}

}  // namespace

void addQualifier(const FrontContext& context, Qualifiers& qualifiers, QualifierKeyword keyword, SourceRange where) {
  const QualifierRow& row = rowOf(keyword);
  const std::string_view name = spell(keyword);
  const bool isAnyVarying =
      row.isLegacy && row.storage == Storage::Out && context.language.has(Extension::TEXT_fixed_function);
  context.language.requireName(row.keyword.in(isAnyVarying ? kAllStages : row.stages), where, name);
  needFeaturesOf(context.module, row.keyword.extensions[0]);
  if (row.bit != 0) {
    const uint32_t rivals = qualifiers.bits & rivalsOf(row.bit);
    if (rivals != 0) return reportClash(context, name, spellQualifier(rivals), where);
    qualifiers.bits |= row.bit;
  } else if (row.precision != Precision::None) {
    if (qualifiers.precision != Precision::None) context.diagnostics.error(where, "a precision is given twice");
    qualifiers.precision = row.precision;
  } else if (qualifiers.storage == Storage::None) {
    qualifiers.storage = row.isLegacy ? legacyStorage(context, row.storage, name, where) : row.storage;
    qualifiers.isLegacy = row.isLegacy;
  } else if (qualifiers.isLegacy && row.storage == Storage::Out && !row.isLegacy &&
             context.language.allows(with(Extension::EXT_gpu_shader4).in(maskOf(Stage::Fragment)))) {
    qualifiers.storage = Storage::Out;
  } else if (isVarying(row.storage) && isVarying(qualifiers.storage) && row.storage != qualifiers.storage &&
             !context.language.dialect.hasOpenGlRules) {
    qualifiers.storage = Storage::InOut;
  } else {
    reportClash(context, name, spell(qualifiers.storage), where);
  }
}

TypeId checkUnusualQualifiers(const FrontContext& context, const Qualifiers& qualifiers, QualifierPlace place,
                              TypeId type, SourceRange where) {
  constexpr uint32_t kOfValue = Qualifier::Precise | Qualifier::NonUniform;
  constexpr struct {
    char what[20];
    uint32_t bits;
  } kPlaces[] = {
      {"a local variable", Qualifier::Const | kOfValue},
      {"a parameter",
       Qualifier::Const | kOfValue | Qualifier::Memory | Qualifier::SpirvByReference | Qualifier::SpirvLiteral},
      {"a return type", kOfValue},
      {"a struct member", Qualifier::Precise},
      {"this variable", Qualifier::Const | kOfValue},
  };
  const auto& rules = kPlaces[indexOf(place)];
  const ir::Types& types = context.module.types;
  const bool isParameter = place == QualifierPlace::Parameter;
  const bool isWritten = qualifiers.storage == Storage::Out || qualifiers.storage == Storage::InOut;
  if (qualifiers.storage != Storage::None && !(isParameter && (isWritten || qualifiers.storage == Storage::In))) {
    context.diagnostics.error(where, "'{}' cannot qualify {}", spell(qualifiers.storage), rules.what);
    return type;
  }
  if (isWritten && qualifiers.isConst()) reportClash(context, "const", spell(qualifiers.storage), where);

  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    const QualifierPlace fitting = each->op == Op::Intrinsic ? QualifierPlace::ReturnType : QualifierPlace::Global;
    if (place == fitting && !qualifiers.isConst()) continue;
    context.diagnostics.error(where, "this SPIR-V qualifier is not supported on {}", rules.what);
  }
  AllowedQualifiers allowed{rules.bits};
  if (types.isPointer(innermostElement(types, type))) allowed.bits |= Qualifier::Memory;
  if (isParameter && isStorageImage(types, type)) allowed.layout = layoutMask(LayoutId::Format);
  allowOnly(context, qualifiers, allowed, rules.what, where);
  return withImageFormat(context, layoutOf(qualifiers), type, where);
}

void addLayoutId(const FrontContext& context, Qualifiers& qualifiers, NameId name, ValueId value, SourceRange where) {
  const HashedName spelling = context.names.hashed(name);
  const Language& language = context.language;
  const LayoutRow* row = findLayoutRow(spelling, language, context.module.arena);
  if (row == nullptr) return reportUnknownLayout(context, spelling.text(), where);
  if (row->takes == Takes::Refused) {
    return context.diagnostics.error(where, "Vulkan does not have the layout qualifier '{}'", spelling.text());
  }
  if (!language.requireName(row->availability, where, spelling.text()) && !language.inStage(row->availability.stages)) {
    return;
  }
  if (row->takes == Takes::Nothing && value != ValueId::None) {
    context.diagnostics.error(where, "'{}' takes no value", spelling.text());
  }
  needFeaturesOf(context.module, row->availability.extensions[0]);
  if (qualifiers.layout == nullptr) qualifiers.layout = new (context.module.arena.allocate<Layout>(1)) Layout;
  Layout& layout = *qualifiers.layout;
  if (language.dialect.hasOpenGlRules && (row->takes != Takes::Nothing || row->id == LayoutId::Primitive) &&
      layout.has(row->id)) {
    language.require(since(420, 310, Extension::ARB_shading_language_420pack, Extension::ARB_enhanced_layouts), where,
                     "repeating a layout qualifier");
  }
  const uint32_t others = row->id == LayoutId::Blending ? layout.valueOr(row->id, 0) : 0;
  layout.set(row->id, row->takes == Takes::Nothing ? row->value | others
                                                   : checkedNumber(context, *row, spelling.text(), value, where));
}

void reportQualifier(const FrontContext& context, const Qualifiers& qualifiers, AllowedQualifiers allowed,
                     std::string_view what, SourceRange where) {
  if (qualifiers.has(~allowed.bits)) {
    return context.diagnostics.error(where, "'{}' cannot qualify {}", spellQualifier(qualifiers.bits & ~allowed.bits),
                                     what);
  }
  const Layout& layout = layoutOf(qualifiers);
  const auto id = firstOf(layout.present & ~allowed.layout);
  context.diagnostics.error(where, "layout qualifier '{}' cannot qualify {}", spell(layout, id), what);
}

TypeId withImageFormat(const FrontContext& context, const Layout& layout, TypeId type, SourceRange where) {
  ir::Types& types = context.module.types;
  if (!layout.has(LayoutId::Format) || !isStorageImage(types, type)) return type;
  const auto format = static_cast<spv::ImageFormat>(layout[LayoutId::Format]);
  ir::ImageShape shape = types[innermostElement(types, type)].image;
  if (texelScalarOf(format) != (shape.sampled == Scalar::F16 ? Scalar::F32 : shape.sampled)) {
    context.diagnostics.error(where, "the format '{}' does not have the image's kind of texel",
                              spell(layout, LayoutId::Format));
  }
  shape.format = format;
  return shader::withElement(context.module, type, types.image(shape));
}

}  // namespace burnish::glsl
