// Members, swizzles, indices and length().

#include <array>

#include "glsl/front/check/expressions.h"
#include "glsl/front/check/names.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/blocks.h"
#include "support/closest_name.h"

namespace burnish::glsl::check {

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

Expr* reportNoMember(Context& cx, TypeId type, const Token& name) {
  const std::string_view written = cx.text(name);
  ClosestName closest(written);
  if (const InterfaceBlock* block = isInTable(type) ? cx.interface.blocks.find(type) : nullptr) {
    for (const InterfaceVariable& member : block->members) closest.consider(cx.text(member.name));
  } else if (isStruct(cx.types, type)) {
    for (const ir::Member& member : cx.types.structOf(type).members) closest.consider(member.name);
  }
  return cx.fail(name.range(), "'{}' has no member '{}'{}", cx.text(type), written, closest.hint(cx.arena));
}

Expr* swizzle(Context& cx, Expr* base, const Token& name) {
  const std::string_view letters = cx.text(name);
  const uint32_t width = ir::rowsOf(base->type);
  Lanes lanes;
  uint32_t sets = ~kLaneMask;
  uint32_t picked = 0;
  bool repeats = false;
  for (const char letter : letters.substr(0, ir::kMaxLanes)) {
    const uint32_t code = kSwizzleLetters[static_cast<uint8_t>(letter)];
    if (code == 0) return reportNoMember(cx, base->type, name);
    sets &= code;
    const uint8_t lane = code & kLaneMask;
    repeats |= (picked >> lane & 1) != 0;
    picked |= 1U << lane;
    lanes.picks[lanes.count++] = lane;
  }
  if (letters.size() > ir::kMaxLanes) return cx.fail(name.range(), "swizzle '{}' has more than 4 components", letters);
  if (sets == 0) return cx.fail(name.range(), "swizzle '{}' mixes letters of xyzw, rgba and stpq", letters);
  if (picked >> width != 0) {
    return cx.fail(name.range(), "swizzle '{}' is out of range for '{}'", letters, cx.text(base->type));
  }

  const TypeId type = ir::numericType(ir::scalarOf(base->type), lanes.count);
  if (width == 1) {
    if (!cx.language.require(kScalarSwizzles, name.range(), "a swizzle of a scalar")) return cx.invalid();
    return lanes.count == 1 ? base : construct(cx, name, type, {&base, 1});
  }
  if (base->kind == ExprKind::Swizzle) {
    const SwizzleExpr& inner = base->as<SwizzleExpr>();
    for (uint32_t i = 0; i < lanes.count; ++i) lanes.picks[i] = inner.lanes.picks[lanes.picks[i]];
    repeats |= inner.repeatsLane;
    base = inner.operand;
  }
  auto* node = wrap<SwizzleExpr>(cx, ExprKind::Swizzle, type, name.range(), base);
  node->lanes = lanes;
  node->repeatsLane = repeats;
  return node;
}

Expr* structMember(Context& cx, Expr* base, const Token& name) {
  const Structs::Field* found = cx.structs.find(base->type, name.name());
  if (!found) return reportNoMember(cx, base->type, name);
  auto* node = wrap<MemberExpr>(cx, ExprKind::Member, cx.types.partType(base->type, found->index), name.range(), base);
  node->index = found->index;
  node->precision = found->precision;
  node->qualifiers = found->qualifiers;
  return node;
}

Expr* blockMember(Context& cx, Expr* base, InterfaceBlock& block, const Token& name) {
  InterfaceVariable* member = findMember(cx.interface, block, name.name(), name.range());
  if (!member) return reportNoMember(cx, base->type, name);
  auto* node = wrap<MemberExpr>(cx, ExprKind::Member, member->type, name.range(), base);
  node->blockMember = member;
  if (cx.types.isPointer(base->type)) {
    node->qualifiers = qualifiersThrough(cx, *base);
    excuseFromReading(cx, *base);  // Shaders write `writeonly` on a reference, and mean its memory.
  }
  describeExternal(cx, *node, *member);
  // One of an array of blocks may have no descriptor.
  if (base->kind != ExprKind::External) node->traits |= Expr::kGuarded;
  return node;
}

bool checkConstantIndex(Context& cx, const Expr& base, const Expr& index, int64_t value) {
  const uint32_t count =
      isLongVector(cx.types, base.type) ? laneCount(cx.module, base.type) : cx.types.partCount(base.type);
  if (value >= INT32_MAX && ir::bitsOf(ir::scalarOf(index.type)) == 64 && isRuntimeArrayInBuffer(base) &&
      cx.language.has(Extension::EXT_shader_64bit_indexing)) {
    return true;
  }
  if (value < 0 || value >= (count == 0 ? INT32_MAX : count)) {
    return cx.fail(index.range(), "index {} is out of range for '{}'", value, cx.text(base.type));
  }
  if (!isUnsized(cx.types, base.type)) return true;
  const auto position = static_cast<uint32_t>(value);
  // Of the arrays inside others, only those of each view can be without a size.
  const Expr& array = base.kind == ExprKind::Index ? *base.as<BinaryExpr>().operand : base;
  if (InterfaceVariable* external = externalOf(array)) noteIndex(cx.interface, *external, position, index.range());
  if (Variable* variable = variableOf(base)) variable->indexBound = std::max(variable->indexBound, position + 1);
  return true;
}

bool checkVariableIndex(Context& cx, const Expr& base, const Expr& index) {
  if (ir::isVector(base.type)) return true;
  InterfaceVariable* external = externalOf(base);
  if (isUnsized(cx.types, base.type)) {
    if (!external) {
      return cx.fail(index.range(), "an array needs a size before it can have an index that is not constant");
    }
    noteIndex(cx.interface, *external, std::nullopt, index.range());
  }
  if (index.isConstant() || !external || !isArray(cx.types, base.type)) return true;
  const Storage storage = external->qualifiers.storage;
  if (storage == Storage::Uniform && (external->block || isOpaque(cx.types, base.type))) {
    // The first versions leave it to the driver, which may unroll a loop.
    if (!external->block && !cx.language.atLeast(130, 300)) return true;
    const bool isOfImages = cx.dialect.hasOpenGlRules && !cx.language.isEs() && isStorageImage(cx.types, base.type);
    const bool isOfStructs = !external->block && isStruct(cx.types, innermostElement(cx.types, base.type));
    if (isOfImages || isOfStructs || isCounter(cx.types, base.type)) return true;
    return cx.language.require(kIndexedResources, index.range(), "a variable index into an array of resources");
  }
  if (storage == Storage::Out && cx.language.stage == Stage::Fragment && !external->isBuiltIn() && cx.language.isEs()) {
    return cx.fail(index.range(), "an index into an array of fragment outputs must be constant in GLSL ES");
  }
  return true;
}

Expr* unsizedLength(Context& cx, Expr* base, const Token& name, TypeId result) {
  const InterfaceVariable* array = externalOf(*base);
  // OpenGL gives the size that the array has in the end.
  const bool isImplicit = array ? array->sizing == Sizing::Implicit : variableOf(*base) != nullptr;
  const bool mayWait = isImplicit && cx.dialect.hasOpenGlRules &&
                       cx.language.allows(since(430, 310, Extension::ARB_shader_storage_buffer_object));
  if (!mayWait && (!array || array->sizing != Sizing::Runtime || !array->parent || array->parent->heap)) {
    return cx.fail(name.range(), "the length of this array is not known, since it has no size yet");
  }
  if (!mayWait && array->qualifiers.storage != Storage::Buffer) {
    return cx.fail(name.range(), "an array without a size in a uniform block has no 'length()'");
  }
  if (!mayWait && base->kind == ExprKind::Member && cx.types.isPointer(base->as<MemberExpr>().operand->type)) {
    return cx.fail(name.range(), "a buffer reference carries no size, so this array has no 'length()'");
  }
  Expr* node = wrap(cx, ExprKind::Length, result, name.range(), base);
  node->precision = Precision::High;
  return node;
}

Expr* sizedLength(Context& cx, Expr* base, const Token& name, TypeId result) {
  const bool isLong = isLongVector(cx.types, base->type);
  if (!isArray(cx.types, base->type) && !isLong) {
    if (!ir::isVector(base->type) && !ir::isMatrix(base->type)) {
      return cx.fail(name.range(), "'{}' has no 'length()'; arrays, matrices and vectors do", cx.text(base->type));
    }
    if (!cx.language.require(kVectorLength, name.range(), "'length()' of a vector or a matrix")) return cx.invalid();
  }
  const uint32_t count = isLong ? laneCount(cx.module, base->type) : cx.types.partCount(base->type);
  const auto specialized = [&] { return isLong ? cx.module.parametersOf(base->type)[1] : cx.types[base->type].length; };
  const ValueId value = count == 0 ? specialized() : cx.module.intConstant(static_cast<int32_t>(count));
  Expr* length = convert(cx, constant(cx, value, name.range()), result);
  return base->has(Expr::kHasEffects) ? sequence(cx, name, base, length) : length;
}

}  // namespace

Expr* field(Context& cx, Expr* base, const Token& name) {
  if (ir::isNumeric(base->type) && !ir::isMatrix(base->type)) return swizzle(cx, base, name);
  if (!base->isValid()) return cx.invalid();
  if (isInTable(base->type)) {
    if (InterfaceBlock* block = cx.interface.blocks.find(base->type)) return blockMember(cx, base, *block, name);
    if (cx.types.kindOf(base->type) == TypeKind::Struct) return structMember(cx, base, name);
  }
  if (cx.text(name) == "length") return cx.fail(name.range(), "'length' is a method; write 'length()'");
  return reportNoMember(cx, base->type, name);
}

Expr* index(Context& cx, const Token& bracket, Expr* base, Expr* index) {
  if (!base->isValid() || !index->isValid()) return cx.invalid();
  if (cx.types.isPointer(base->type) && cx.language.has(Extension::EXT_buffer_reference2)) {
    return binary(cx, bracket, BinaryOp::Add, base, index);
  }
  if (!isArray(cx.types, base->type) && !ir::isVector(base->type) && !ir::isMatrix(base->type) &&
      !hasComponents(cx.types, base->type)) {
    return cx.fail(bracket.range(), "'{}' is not an array, a matrix or a vector", cx.text(base->type));
  }
  if (!isIntegerScalar(index->type)) {
    return cx.fail(index->range(), "an index must be an integer, not '{}'", cx.text(index->type));
  }
  // Without the extension, nothing says how many of its bits a device looks at.
  if (ir::bitsOf(ir::scalarOf(index->type)) == 64 &&
      !cx.language.require(with(Extension::EXT_shader_64bit_indexing), index->range(), "a 64-bit index")) {
    return cx.invalid();
  }
  index = widened(cx, index);
  if (cx.promotesIndices && index->type == TypeId::Uint && isRuntimeArrayInBuffer(*base)) {
    index = convert(cx, index, ir::numericType(Scalar::U64));
  }
  const std::optional<int64_t> known = knownInteger(cx, *index);
  if (known ? !checkConstantIndex(cx, *base, *index, *known) : !checkVariableIndex(cx, *base, *index)) {
    return cx.invalid();
  }
  Expr* node = join(cx, ExprKind::Index, cx.types.partType(base->type), bracket, base, index);
  node->precision = base->precision;
  if (!known || cx.types.partCount(base->type) == 0) node->traits |= Expr::kGuarded;
  return node;
}

Expr* method(Context& cx, Expr* base, const Token& name) {
  if (!base->isValid()) return cx.invalid();
  const bool isWide = cx.text(name) == "length64";
  if (isWide && !cx.language.requireName(with(Extension::EXT_shader_64bit_indexing), name.range(), "length64")) {
    return cx.invalid();
  }
  const TypeId result = isWide ? ir::numericType(Scalar::I64) : TypeId::Int;
  if (!isWide && cx.text(name) != "length") {
    return cx.fail(name.range(), "unknown method '{}'; only 'length()' exists", cx.text(name));
  }
  excuseFromReading(cx, *base);
  if (!requireArrayValues(cx, base->type, name.range(), "'length()'")) return cx.invalid();
  if (isCooperativeMatrix(cx.types, base->type)) {
    // The device knows it when it specializes, but an instruction serves wherever no constant is needed.
    if ((cx.isInArraySize || cx.body.function == nullptr) && !base->has(Expr::kHasEffects)) {
      const bool isOlder = isDeclaredBy(cx.types, base->type, Op::TypeCooperativeMatrixNV);
      const ValueId length =
          cx.module.specOperation(isOlder ? Op::CooperativeMatrixLengthNV : Op::CooperativeMatrixLengthKHR,
                                  TypeId::Uint, {cx.module.typeOperand(base->type)});
      const ValueId value = cx.module.specOperation(Op::IAdd, TypeId::Int, {length, cx.module.intConstant(0)});
      return convert(cx, constant(cx, value, name.range()), result);
    }
    Expr* node = wrap(cx, ExprKind::Length, TypeId::Int, name.range(), base);
    node->traits |= Expr::kVaries;
    return convert(cx, node, result);
  }
  return isUnsized(cx.types, base->type) ? unsizedLength(cx, base, name, result) : sizedLength(cx, base, name, result);
}

}  // namespace burnish::glsl::check
