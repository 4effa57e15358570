#include "glsl/front/operations/constructors.h"

#include <algorithm>

#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"
#include "ir/queries.h"

namespace burnish::glsl {
namespace {

constexpr TypeId kUvec2 = numericType(Scalar::U32, 2);

uint32_t componentsOf(TypeId type) {
  return rowsOf(type) * columnsOf(type);
}

template <typename Arguments, typename TypeOf = std::identity>
bool worksOnComponents(const ir::Types& types, TypeId type, Arguments arguments, TypeOf typeOf = {}) {
  if (!types.hasParameterized()) return false;
  const auto isLong = [&](TypeId argument) { return isLongVector(types, argument); };
  return hasComponents(types, type) || (isNumeric(type) && std::ranges::any_of(arguments, isLong, typeOf));
}

class ConstructorChecker {
 public:
  ConstructorChecker(const FrontContext& context, TypeId type, std::span<const TypeId> arguments, SourceRange where)
      : context_(context), types_(context.module.types), type_(type), arguments_(arguments), where_(where) {}

  TypeId check() {
    if (std::ranges::find(arguments_, TypeId::None) != arguments_.end()) return TypeId::None;
    if (arguments_.empty()) return refuse("it needs arguments");
    const auto hasBools = [&](TypeId type) { return componentOf(types_, type) == Scalar::Bool; };
    const auto hasEncoded = [&](TypeId type) { return isEncoded(componentOf(types_, type)); };
    if (hasBools(type_) ? std::ranges::any_of(arguments_, hasEncoded)
                        : hasEncoded(type_) && std::ranges::any_of(arguments_, hasBools)) {
      return refuse("this kind of float does not convert to or from 'bool'");
    }
    if (worksOnComponents(types_, type_, arguments_)) {
      const char* fault = faultInConstruction(context_, type_, arguments_);
      return fault == nullptr ? type_ : refuse("{}", fault);
    }
    if (isNumeric(type_)) return checkNumeric();
    switch (types_.kindOf(type_)) {
      case TypeKind::RuntimeArray:
      case TypeKind::Array:
      case TypeKind::Struct: return checkAggregate();
      case TypeKind::Image:
        // A samplerBuffer, from SPIR-V 1.6 on.
        if (types_[type_].image.dim != spv::Dim::Buffer || types_[type_].image.storage) break;
        return checkCombinedSampler();
      case TypeKind::SampledImage: return checkCombinedSampler();
      case TypeKind::Pointer: return checkReference();
      case TypeKind::Handle:
        if (types_[type_].declaration != Op::TypeAccelerationStructureKHR) break;
        return isOne(kUint64) || isOne(kUvec2) ? type_ : refuse("it takes one uint64_t or uvec2");
      default: break;
    }
    return refuse("the type has no constructor");
  }

 private:
  bool isOne(TypeId type) const { return arguments_.size() == 1 && arguments_[0] == type; }
  std::string_view text(TypeId type) const { return typeText(context_.module, type); }

  template <typename... Args>
  [[gnu::cold, gnu::noinline]] TypeId refuse(const char* reason, Args... args) const {
    context_.diagnostics.error(where_, "cannot construct '{}': {}", text(type_),
                               format(context_.module.arena, reason, args...));
    return TypeId::None;
  }

  TypeId checkNumeric() const {
    const uint32_t needed = componentsOf(type_);
    uint32_t given = 0;
    for (const TypeId argument : arguments_) {
      if (!isNumeric(argument)) return checkAddress(argument);
      if (given >= needed) return refuse("too many arguments");
      if (isMatrix(argument) && isMatrix(type_)) {
        if (!context_.language.require(since(120, 100), where_, "making a matrix from a matrix")) return TypeId::None;
        return arguments_.size() == 1 ? type_ : refuse("a matrix must be the only argument");
      }
      given += componentsOf(argument);
    }
    return given == 1 || given >= needed ? type_ : refuse("it needs {} components, but has only {}", needed, given);
  }

  TypeId checkAddress(TypeId argument) const {
    if (isBufferReference(types_, argument) && arguments_.size() == 1) {
      if (type_ == kUint64) return type_;
      if (type_ == kUvec2) return requireUvec2();
    }
    return refuse("an argument has type '{}'", text(argument));
  }

  TypeId requireUvec2() const {
    const bool allowed = context_.language.require(with(Extension::EXT_buffer_reference_uvec2), where_,
                                                   "a conversion between uvec2 and a buffer reference");
    return allowed ? type_ : TypeId::None;
  }

  TypeId checkReference() const {
    if (isOne(kUvec2)) return requireUvec2();
    const TypeId first = arguments_[0];
    const bool fits = isBufferReference(types_, first) || (isIntegerScalar(first) && bitsOf(scalarOf(first)) == 64);
    return fits && arguments_.size() == 1 ? type_ : refuse("it takes one buffer reference, uint64_t or uvec2");
  }

  TypeId checkCombinedSampler() const {
    if (arguments_.size() != 2 || types_.kindOf(arguments_[0]) != TypeKind::Image ||
        types_.kindOf(arguments_[1]) != TypeKind::Sampler) {
      return refuse("it takes a texture and a sampler");
    }
    ir::ImageShape wanted = types_[type_].image;
    wanted.depth = false;
    return types_[arguments_[0]].image == wanted ? type_ : refuse("the texture has type '{}'", text(arguments_[0]));
  }

  // `type` with the sizes that it lacks taken from `model`.
  TypeId sizedLike(TypeId type, TypeId model) const {
    if (!isArray(types_, type) || !isKind(types_, model, TypeKind::Array)) return type;
    const TypeId element = sizedLike(types_[type].element, types_[model].element);
    return context_.module.arrayType(element, types_[isUnsized(types_, type) ? model : type].length);
  }

  TypeId checkAggregate() {
    if (arguments_.size() > ir::kMaxOperands) return refuse("too many arguments");
    if (types_.kindOf(type_) != TypeKind::Struct) {
      if (!context_.language.require(since(120, 300), where_, "an array constructor")) return TypeId::None;
      const ir::Type& array = types_[type_];
      const TypeId element = sizedLike(array.element, arguments_[0]);
      type_ = array.kind == TypeKind::Array
                  ? context_.module.arrayType(element, array.length)
                  : context_.module.arrayType(element, static_cast<uint32_t>(arguments_.size()));
    }
    if (types_.holdsOpaque(type_)) return refuse("it holds an opaque type");
    if (!requireArithmetic(context_, type_, where_, "a constructor")) return TypeId::None;
    const uint32_t needed = types_.partCount(type_);
    if (needed == 0) return refuse("its size is not known until the shader is specialized");
    if (arguments_.size() != needed) {
      return refuse("it takes {} argument{}, not {}", needed, needed == 1 ? "" : "s", arguments_.size());
    }
    for (uint32_t i = 0; i < needed; ++i) {
      const TypeId part = types_.partType(type_, i);
      if (part == TypeId::None) return TypeId::None;
      if (part != TypeId::Void && isConvertible(context_.language, arguments_[i], part)) continue;
      return refuse("argument {} has type '{}', not '{}'", i + 1, text(arguments_[i]), text(part));
    }
    return type_;
  }

  const FrontContext& context_;
  const ir::Types& types_;
  TypeId type_;
  std::span<const TypeId> arguments_;
  SourceRange where_;
};

Operand withScalar(const Emitter& emitter, Operand operand, Scalar scalar) {
  const TypeId type = ir::withScalar(operand.type, scalar);
  return {emitConversion(emitter, operand, type), type};
}

// The first `count` lanes of a scalar or vector, converted.
Operand leadingLanes(const Emitter& emitter, Operand operand, uint32_t count, Scalar scalar) {
  if (count < rowsOf(operand.type)) {
    if (emitter.module().isStorageOnly(operand.type)) {
      operand = withScalar(emitter, operand, widened(scalarOf(operand.type)));
    }
    if (count == 1) return withScalar(emitter, emitter.extract(operand, 0), scalar);
    static constexpr uint32_t kLanes[] = {0, 1, 2};
    const TypeId type = numericType(scalarOf(operand.type), count);
    operand = {emitter.emit(Op::VectorShuffle, type, {operand.value, operand.value}, std::span(kLanes, count)), type};
  }
  return withScalar(emitter, operand, scalar);
}

// Fills the columns of a numeric type with components in order. Vectors that fit stay whole.
class ColumnFiller {
 public:
  ColumnFiller(const Emitter& emitter, TypeId type) : emitter_(emitter), type_(type), missing_(componentsOf(type)) {}

  void add(Operand operand) {
    if (isMatrix(operand.type)) {
      for (uint32_t i = 0; i < columnsOf(operand.type) && missing_ > 0; ++i) add(emitter_.extract(operand, i));
      return;
    }
    const uint32_t count = std::min(rowsOf(operand.type), missing_);
    operand = leadingLanes(emitter_, operand, count, scalarOf(type_));
    // A composite of specialization constants must be made of scalars.
    const bool mayBeSpecialized =
        count > 1 && count < rowsOf(type_) && emitter_.module()[operand.value].has(Flags::ModuleLevel);
    if (count <= rowsOf(type_) - lanes_ && !mayBeSpecialized) return append(operand.value, count);
    for (uint32_t i = 0; i < count; ++i) append(emitter_.extract(operand, i).value, 1);
  }

  ValueId finish() const {
    if (!isMatrix(type_)) return columns_[0];
    return emitter_.emit(Op::CompositeConstruct, type_, std::span(columns_, columnCount_));
  }

 private:
  void append(ValueId piece, uint32_t lanes) {
    pieces_[pieceCount_++] = piece;
    missing_ -= lanes;
    lanes_ += lanes;
    if (lanes_ < rowsOf(type_)) return;
    const TypeId column = numericType(scalarOf(type_), lanes_);
    columns_[columnCount_++] = pieceCount_ == 1 ? piece
                                                : emitter_.emit(Op::CompositeConstruct, column,
                                                                std::span<const ValueId>(pieces_, pieceCount_));
    pieceCount_ = 0;
    lanes_ = 0;
  }

  const Emitter& emitter_;
  TypeId type_;
  uint32_t missing_;
  uint32_t lanes_ = 0;  // Of the column that is being filled.
  uint32_t pieceCount_ = 0;
  uint32_t columnCount_ = 0;
  ValueId pieces_[ir::kMaxLanes] = {};
  ValueId columns_[ir::kMaxLanes] = {};
};

// A matrix with `source` in its upper left corner, if that is a matrix, and `diagonal` on the rest of its diagonal.
ValueId emitOverDiagonal(const Emitter& emitter, TypeId type, Operand source, Operand diagonal) {
  const Operand zero = {emitter.number(diagonal.type, 0), diagonal.type};
  ColumnFiller filler(emitter, type);
  for (uint32_t column = 0; column < columnsOf(type); ++column) {
    uint32_t row = 0;
    if (isMatrix(source.type) && column < columnsOf(source.type)) {
      row = std::min(rowsOf(source.type), rowsOf(type));
      filler.add(leadingLanes(emitter, emitter.extract(source, column), row, scalarOf(type)));
    }
    for (; row < rowsOf(type); ++row) filler.add(row == column ? diagonal : zero);
  }
  return filler.finish();
}

ValueId emitNumeric(const Emitter& emitter, TypeId type, std::span<const Operand> arguments) {
  const Operand first = arguments[0];
  const Scalar scalar = scalarOf(type);
  if (arguments.size() == 1 && ir::withScalar(first.type, scalar) == type) return emitConversion(emitter, first, type);
  if (emitter.module().isStorageOnly(type)) {
    const TypeId wide = ir::withScalar(type, widened(scalar));
    return emitConversion(emitter, {emitNumeric(emitter, wide, arguments), wide}, type);
  }
  if (arguments.size() == 1 && isScalar(first.type)) {
    const Operand value = withScalar(emitter, first, scalar);
    return isMatrix(type) ? emitOverDiagonal(emitter, type, value, value) : emitter.splat(value, rowsOf(type));
  }
  if (isMatrix(type) && isMatrix(first.type)) {
    return emitOverDiagonal(emitter, type, first, {emitter.number(numericType(scalar), 1), numericType(scalar)});
  }
  ColumnFiller filler(emitter, type);
  for (const Operand argument : arguments) filler.add(argument);
  return filler.finish();
}

}  // namespace

TypeId checkConstructor(const FrontContext& context, TypeId type, std::span<const TypeId> arguments,
                        SourceRange where) {
  return type == TypeId::None ? type : ConstructorChecker(context, type, arguments, where).check();
}

ValueId emitConstructor(const Emitter& emitter, TypeId type, std::span<const Operand> arguments) {
  if (worksOnComponents(emitter.module().types, type, arguments, &Operand::type)) {
    return emitFromComponents(emitter, type, arguments);
  }
  if (isNumeric(type) && isNumeric(arguments[0].type)) return emitNumeric(emitter, type, arguments);
  const ir::Types& types = emitter.module().types;
  switch (types.kindOf(type)) {
    case TypeKind::Array:
    case TypeKind::Struct:
      return emitter.assemble(
          type, [&](uint32_t i) { return emitConversion(emitter, arguments[i], types.partType(type, i)); });
    case TypeKind::SampledImage: return emitter.emit(Op::SampledImage, type, {arguments[0].value, arguments[1].value});
    default: return emitConversion(emitter, arguments[0], type);
  }
}

}  // namespace burnish::glsl
