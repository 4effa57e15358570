// Members, swizzles, indices and length().

#include <array>

#include "glsl/front/check/checker.h"
#include "glsl/language/type_queries.h"
#include "support/closest_name.h"

namespace burnish::glsl {

using ir::TypeId;
using ir::TypeKind;
using Sizing = InterfaceVariable::Sizing;

namespace {

constexpr uint32_t kLaneMask = 3;

// For a letter of a swizzle: its lane, and above it one bit for its set. Zero for other characters.
constexpr auto kSwizzleLetters = [] {
  constexpr std::string_view kLetters = "xyzwrgbastpq";
  std::array<uint8_t, 256> table = {};
  for (uint32_t i = 0; i < kLetters.size(); ++i) {
    table[static_cast<uint8_t>(kLetters[i])] = static_cast<uint8_t>(i % 4 | 4U << i / 4);
  }
  return table;
}();

constexpr Availability kScalarSwizzles = since(420, kNever, Extension::ARB_shading_language_420pack);
constexpr Availability kVectorLength = since(420, 300, Extension::ARB_shading_language_420pack);
constexpr Availability kIndexedResources =
    since(400, 320, Extension::ARB_gpu_shader5, Extension::OES_gpu_shader5, Extension::EXT_nonuniform_qualifier);

// Only these can have more elements than an int counts.
bool isRuntimeArrayInBuffer(const Expr& expr) {
  const InterfaceVariable* array = externalOf(expr);
  return array && array->parent && array->sizing == Sizing::Runtime && array->qualifiers.storage == Storage::Buffer;
}

}  // namespace

Expr* Checker::field(Expr* base, const Token& name) {
  if (ir::isNumeric(base->type) && !ir::isMatrix(base->type)) return swizzle(base, name);
  if (!base->isValid()) return invalid();
  if (isInTable(base->type)) {
    if (InterfaceBlock* block = interface_.blockOf(base->type)) return blockMember(base, *block, name);
    if (types_.kindOf(base->type) == TypeKind::Struct) return structMember(base, name);
  }
  if (text(name.name()) == "length") return fail(name.range(), "'length' is a method; write 'length()'");
  return reportNoMember(base->type, name);
}

Expr* Checker::swizzle(Expr* base, const Token& name) {
  const std::string_view letters = text(name.name());
  const uint32_t width = ir::rowsOf(base->type);
  Lanes lanes;
  uint32_t sets = ~kLaneMask;
  uint32_t picked = 0;
  bool repeats = false;
  for (const char letter : letters.substr(0, ir::kMaxLanes)) {
    const uint32_t code = kSwizzleLetters[static_cast<uint8_t>(letter)];
    if (code == 0) return reportNoMember(base->type, name);
    sets &= code;
    const uint8_t lane = code & kLaneMask;
    repeats |= (picked >> lane & 1) != 0;
    picked |= 1U << lane;
    lanes.picks[lanes.count++] = lane;
  }
  if (letters.size() > ir::kMaxLanes) return fail(name.range(), "swizzle '{}' has more than 4 components", letters);
  if (sets == 0) return fail(name.range(), "swizzle '{}' mixes letters of xyzw, rgba and stpq", letters);
  if (picked >> width != 0) {
    return fail(name.range(), "swizzle '{}' is out of range for '{}'", letters, text(base->type));
  }

  const TypeId type = ir::numericType(ir::scalarOf(base->type), lanes.count);
  if (width == 1) {
    if (!language_.require(kScalarSwizzles, name.range(), "a swizzle of a scalar")) return invalid();
    return lanes.count == 1 ? base : construct(name, type, {&base, 1});
  }
  if (base->kind == ExprKind::Swizzle) {
    const SwizzleExpr& inner = base->as<SwizzleExpr>();
    for (uint32_t i = 0; i < lanes.count; ++i) lanes.picks[i] = inner.lanes.picks[lanes.picks[i]];
    repeats |= inner.repeatsLane;
    base = inner.operand;
  }
  auto* node = wrap<SwizzleExpr>(ExprKind::Swizzle, type, name.range(), base);
  node->lanes = lanes;
  node->repeatsLane = repeats;
  return node;
}

Checker::FieldId& Checker::fieldSlot(TypeId owner, NameId name) {
  return fieldTable_.place(ir::mixHash(indexOf(owner) << 16, indexOf(name)),
                           [&](FieldId id) { return fields_[id].owner == owner && fields_[id].name == name; });
}

Expr* Checker::structMember(Expr* base, const Token& name) {
  const FieldId id = fieldSlot(base->type, name.name());
  if (id == FieldId::None) return reportNoMember(base->type, name);
  const Field& found = fields_[id];
  auto* node = wrap<MemberExpr>(ExprKind::Member, types_.partType(base->type, found.index), name.range(), base);
  node->index = found.index;
  node->precision = found.precision;
  node->qualifiers = found.qualifiers;
  return node;
}

Expr* Checker::blockMember(Expr* base, InterfaceBlock& block, const Token& name) {
  InterfaceVariable* member = interface_.findMember(block, name.name(), name.range());
  if (!member) return reportNoMember(base->type, name);
  if (member->type == TypeId::None) return invalid();
  auto* node = wrap<MemberExpr>(ExprKind::Member, member->type, name.range(), base);
  node->blockMember = member;
  if (types_.isPointer(base->type)) {
    node->qualifiers = qualifiersThrough(*base);
    excuseFromReading(*base);  // Shaders write `writeonly` on a reference, and mean its memory.
  }
  describeExternal(*node, *member);
  // One of an array of blocks may have no descriptor.
  if (base->kind != ExprKind::External) node->traits |= Expr::kGuarded;
  return node;
}

Expr* Checker::reportNoMember(TypeId type, const Token& name) {
  const std::string_view written = text(name.name());
  ClosestName closest(written);
  if (const InterfaceBlock* block = isInTable(type) ? interface_.blockOf(type) : nullptr) {
    for (const InterfaceVariable& member : block->members) closest.consider(text(member.name));
  } else if (isKind(types_, type, TypeKind::Struct)) {
    for (const ir::Member& member : types_.structOf(type).members) closest.consider(member.name);
  }
  if (closest.best().empty()) return fail(name.range(), "'{}' has no member '{}'", text(type), written);
  return fail(name.range(), "'{}' has no member '{}'; did you mean '{}'?", text(type), written, closest.best());
}

Expr* Checker::index(const Token& bracket, Expr* base, Expr* index) {
  if (!base->isValid() || !index->isValid()) return invalid();
  if (types_.isPointer(base->type) && language_.has(Extension::EXT_buffer_reference2)) {
    return binary(bracket, BinaryOp::Add, base, index);
  }
  if (!isArray(types_, base->type) && !ir::isVector(base->type) && !ir::isMatrix(base->type) &&
      !hasComponents(types_, base->type)) {
    return fail(bracket.range(), "'{}' is not an array, a matrix or a vector", text(base->type));
  }
  if (!isIntegerScalar(index->type)) {
    return fail(index->range(), "an index must be an integer, not '{}'", text(index->type));
  }
  // Without the extension, nothing says how many of its bits a device looks at.
  if (ir::bitsOf(ir::scalarOf(index->type)) == 64 &&
      !language_.require(with(Extension::EXT_shader_64bit_indexing), index->range(), "a 64-bit index")) {
    return invalid();
  }
  index = widened(index);
  if (promotesIndices_ && index->type == TypeId::Uint && isRuntimeArrayInBuffer(*base)) {
    index = convert(index, ir::numericType(ir::Scalar::U64));
  }
  const std::optional<int64_t> known = knownInteger(*index);
  if (known ? !checkConstantIndex(*base, *index, *known) : !checkVariableIndex(*base, *index)) return invalid();
  Expr* node = join(ExprKind::Index, types_.partType(base->type), bracket, base, index);
  node->precision = base->precision;
  if (!known || types_.partCount(base->type) == 0) node->traits |= Expr::kGuarded;
  return node;
}

bool Checker::checkConstantIndex(const Expr& base, const Expr& index, int64_t value) {
  const uint32_t count = isLongVector(types_, base.type) ? laneCount(module_, base.type) : types_.partCount(base.type);
  if (value >= INT32_MAX && ir::bitsOf(ir::scalarOf(index.type)) == 64 && isRuntimeArrayInBuffer(base) &&
      language_.has(Extension::EXT_shader_64bit_indexing)) {
    return true;
  }
  if (value < 0 || value >= (count == 0 ? INT32_MAX : count)) {
    diagnostics_.error(index.range(), "index {} is out of range for '{}'", value, text(base.type));
    return false;
  }
  if (!isUnsized(types_, base.type)) return true;
  const auto position = static_cast<uint32_t>(value);
  if (InterfaceVariable* external = externalOf(base)) interface_.noteIndex(*external, position, index.range());
  if (Variable* variable = variableOf(base)) variable->indexBound = std::max(variable->indexBound, position + 1);
  return true;
}

bool Checker::checkVariableIndex(const Expr& base, const Expr& index) {
  if (ir::isVector(base.type)) return true;
  InterfaceVariable* external = externalOf(base);
  if (isUnsized(types_, base.type)) {
    if (!external) {
      diagnostics_.error(index.range(), "an array needs a size before it can have an index that is not constant");
      return false;
    }
    interface_.noteIndex(*external, std::nullopt, index.range());
  }
  if (index.isConstant() || !external || !isArray(types_, base.type)) return true;
  const Storage storage = external->qualifiers.storage;
  if (storage == Storage::Uniform && (external->block || isOpaque(types_, base.type))) {
    // The first versions leave it to the driver, which may unroll a loop.
    if (!external->block && !language_.atLeast(130, 300)) return true;
    const bool isOfImages = language_.isOpenGl() && !language_.isEs() && isStorageImage(types_, base.type);
    const bool isOfStructs = !external->block && isKind(types_, innermostElement(types_, base.type), TypeKind::Struct);
    if (isOfImages || isOfStructs || isCounter(types_, base.type)) return true;
    return language_.require(kIndexedResources, index.range(), "a variable index into an array of resources");
  }
  if (storage == Storage::Out && language_.stage == Stage::Fragment && !external->isBuiltIn() && language_.isEs()) {
    diagnostics_.error(index.range(), "an index into an array of fragment outputs must be constant in GLSL ES");
    return false;
  }
  return true;
}

Expr* Checker::method(Expr* base, const Token& name) {
  if (!base->isValid()) return invalid();
  const bool isWide = text(name.name()) == "length64";
  if (isWide && !language_.requireName(with(Extension::EXT_shader_64bit_indexing), name.range(), "length64")) {
    return invalid();
  }
  const TypeId result = isWide ? ir::numericType(ir::Scalar::I64) : TypeId::Int;
  if (!isWide && text(name.name()) != "length") {
    return fail(name.range(), "unknown method '{}'; only 'length()' exists", text(name.name()));
  }
  excuseFromReading(*base);
  if (!requireArrayValues(base->type, name.range(), "'length()'")) return invalid();
  if (isCooperativeMatrix(types_, base->type)) {
    Expr* node = wrap(ExprKind::Length, TypeId::Int, name.range(), base);
    node->traits |= Expr::kVaries;
    return convert(node, result);
  }
  return isUnsized(types_, base->type) ? unsizedLength(base, name, result) : sizedLength(base, name, result);
}

Expr* Checker::unsizedLength(Expr* base, const Token& name, TypeId result) {
  const InterfaceVariable* array = externalOf(*base);
  // OpenGL gives the size that the array has in the end.
  const bool isImplicit = array ? array->sizing == Sizing::Implicit : variableOf(*base) != nullptr;
  const bool mayWait = isImplicit && language_.isOpenGl() &&
                       language_.allows(since(430, 310, Extension::ARB_shader_storage_buffer_object));
  if (!mayWait && (!array || array->sizing != Sizing::Runtime || !array->parent || array->parent->heap)) {
    return fail(name.range(), "the length of this array is not known, since it has no size yet");
  }
  if (!mayWait && array->qualifiers.storage != Storage::Buffer) {
    return fail(name.range(), "an array without a size in a uniform block has no 'length()'");
  }
  if (!mayWait && base->kind == ExprKind::Member && types_.isPointer(base->as<MemberExpr>().operand->type)) {
    return fail(name.range(), "a buffer reference carries no size, so this array has no 'length()'");
  }
  Expr* node = wrap(ExprKind::Length, result, name.range(), base);
  node->precision = Precision::High;
  return node;
}

Expr* Checker::sizedLength(Expr* base, const Token& name, TypeId result) {
  const bool isLong = isLongVector(types_, base->type);
  if (!isArray(types_, base->type) && !isLong) {
    if (!ir::isVector(base->type) && !ir::isMatrix(base->type)) {
      return fail(name.range(), "'{}' has no 'length()'; arrays, matrices and vectors do", text(base->type));
    }
    if (!language_.require(kVectorLength, name.range(), "'length()' of a vector or a matrix")) return invalid();
  }
  const uint32_t count = isLong ? laneCount(module_, base->type) : types_.partCount(base->type);
  const auto specialized = [&] { return isLong ? module_.parametersOf(base->type)[1] : types_[base->type].length; };
  const ir::ValueId value = count == 0 ? specialized() : module_.intConstant(static_cast<int32_t>(count));
  Expr* length = convert(constant(value, name.range()), result);
  return base->has(Expr::kHasEffects) ? sequence(name, base, length) : length;
}

}  // namespace burnish::glsl
