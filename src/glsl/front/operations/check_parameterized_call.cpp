#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/functions.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/type_names.h"
#include "support/format.h"

namespace burnish::glsl {
namespace {

// Each `take` describes the next argument, or reports it and gives false.
class ParameterizedChecker {
 public:
  ParameterizedChecker(const FrontContext& context, std::string_view name, std::span<const BuiltInArgument> arguments,
                       SourceRange where)
      : context_(context), name_(name), arguments_(arguments), where_(where) {}

  const BuiltInOverload* check(const FunctionRow& row) {
    const Op op = row.ops.forFloat;
    if (!takeAll(op) || (hasMore() && !refuse("is one too many"))) return nullptr;
    return module_.arena.make<BuiltInOverload>(BuiltInOverload{.name = name_,
                                                               .result = result_,
                                                               .parameters = parameters_.span(),
                                                               .precision = ResultPrecision::High,
                                                               .hasSideEffects = result_ == TypeId::Void,
                                                               .op = op,
                                                               .row = &row});
  }

 private:
  bool takeAll(Op op) {
    isOlder_ =
        op == Op::CooperativeMatrixLoadNV || op == Op::CooperativeMatrixStoreNV || op == Op::CooperativeMatrixMulAddNV;
    switch (op) {
      case Op::CooperativeMatrixLoadNV:
      case Op::CooperativeMatrixLoadKHR: return takeMatrix(Passing::Out) && takeStridedMemory(Passing::ReadMemory);
      case Op::CooperativeMatrixStoreNV:
      case Op::CooperativeMatrixStoreKHR: return takeMatrix() && takeStridedMemory(Passing::WrittenMemory);
      case Op::CooperativeMatrixMulAddNV:
      case Op::CooperativeMatrixMulAddKHR: return takeProduct();
      case Op::CooperativeMatrixLoadTensorNV:
        return takeMatrix(Passing::InOut) && takeTensorMemory(Passing::ReadMemory) && takeDecoders();
      case Op::CooperativeMatrixStoreTensorNV: return takeMatrix() && takeTensorMemory(Passing::WrittenMemory);
      case Op::CooperativeMatrixReduceEXT: return takeReduction();
      case Op::CooperativeMatrixPerElementOpEXT: return takePerElement();
      case Op::CooperativeMatrixTransposeNV: return takeTransposition();
      case Op::CooperativeMatrixConvertUseEXT: return takeConvertingTransposition();
      case Op::CooperativeMatrixGetCoordinateEXT:
        result_ = numericType(Scalar::U32, 2);
        return takeMatrix() && take(TypeId::Uint);
      case Op::CreateTensorLayoutNV: return takeTypeArguments("tensorLayoutNV");
      case Op::CreateTensorViewNV: return takeTypeArguments("tensorViewNV");
      case Op::TensorLayoutSetClampValueNV: return takeSetting(Op::TypeTensorLayoutNV, 0, 1);
      case Op::TensorLayoutSliceNV: return takeSetting(Op::TypeTensorLayoutNV, 2, 0);
      case Op::TensorViewSetClipNV: return takeSetting(Op::TypeTensorViewNV, 0, 4);
      case Op::TensorViewSetDimensionNV:
      case Op::TensorViewSetStrideNV: return takeSetting(Op::TypeTensorViewNV, 1, 0);
      case Op::TensorQuerySizeARM: return takeTensorSize();
      case Op::TensorReadARM: return takeTensorAccess(true);
      case Op::TensorWriteARM: return takeTensorAccess(false);
      case Op::FConvert: return takeSaturation();
      case Op::CooperativeVectorLoadNV: return takeVector(Passing::Out) && takeNumbers(Passing::ReadMemory);
      case Op::CooperativeVectorStoreNV: return takeVector() && takeNumbers(Passing::WrittenMemory);
      case Op::CooperativeVectorMatrixMulNV: return takeVectorProduct(false);
      case Op::CooperativeVectorMatrixMulAddNV: return takeVectorProduct(true);
      case Op::CooperativeVectorOuterProductAccumulateNV: return takeOuterProduct();
      case Op::CooperativeVectorReduceSumAccumulateNV: return takeVector() && takeNumbers(Passing::Memory);
      case Op::BitCastArrayQCOM: return takeArrayCast();
      case Op::ExtractSubArrayQCOM: return takeSubArray();
      case Op::CompositeConstructCoopMatQCOM: return takeRun() && takeMatrix(Passing::Out) && fitsMatrix(0, 1);
      case Op::CompositeExtractCoopMatQCOM: return takeMatrix() && takeRun(Passing::Out) && fitsMatrix(1, 0);
      default: return takeSetting(Op::TypeTensorLayoutNV, 1, 0);
    }
  }

  // ---- Single arguments

  bool hasMore() const { return parameters_.size() < arguments_.size(); }
  const BuiltInArgument& next() const {
    static constexpr BuiltInArgument kMissing;
    return hasMore() ? arguments_[parameters_.size()] : kMissing;
  }
  TypeId typeAt(size_t index) const { return arguments_[index].type; }
  ValueId parameterOf(size_t argument, uint32_t which) const { return module_.parametersOf(typeAt(argument))[which]; }
  uint32_t numberOf(ValueId constant) const { return static_cast<uint32_t>(module_.bitsOf(constant)); }
  std::string_view text(TypeId type) const { return typeText(module_, type); }

  template <typename... Args>
  [[gnu::cold]] bool refuse(const char* reason, Args... args) const {
    context_.diagnostics.error(hasMore() ? next().range : where_, "argument {} of '{}' {}", parameters_.size() + 1,
                               name_, hasMore() ? format(module_.arena, reason, args...) : "is missing");
    return false;
  }

  bool demand(bool holds, const char* reason) const {
    if (!holds) context_.diagnostics.error(where_, "'{}' {}", name_, reason);
    return holds;
  }

  bool add(TypeId type, Passing passing = Passing::Value) {
    parameters_.push({.type = type, .passing = passing, .givesPrecision = false});
    return true;
  }

  bool take(TypeId type) {
    return isConvertible(context_.language, next().type, type) ? add(type)
                                                               : refuse("must have the type '{}'", text(type));
  }

  bool takeConstant(TypeId type, bool maySpecialize = false) {
    const bool fits = module_.isConstant(next().constant) || (maySpecialize && module_.isSpecialized(next().constant));
    return fits ? take(type) : refuse("must be a constant expression");
  }

  bool takeDeclared(Op declaration, const char* what, Passing passing = Passing::Value) {
    return isDeclaredBy(types_, next().type, declaration) ? add(next().type, passing) : refuse("must be {}", what);
  }

  bool takeMatrix(Passing passing = Passing::Value) {
    return takeDeclared(isOlder_ ? Op::TypeCooperativeMatrixNV : Op::TypeCooperativeMatrixKHR,
                        "a cooperative matrix of this function's extension", passing);
  }

  bool takeMatrixFor(MatrixUse use, Passing passing = Passing::Value) {
    constexpr const char* kUses[] = {"gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"};
    if (isDeclaredBy(types_, next().type, Op::TypeCooperativeMatrixKHR) &&
        !mayBeEqual(module_, parameterOf(parameters_.size(), kMatrixUse), module_.uintConstant(indexOf(use)))) {
      return refuse("must have the use {}", kUses[indexOf(use)]);
    }
    return takeMatrix(passing);
  }

  bool takeArray(Passing passing) {
    const StorageClass storage = next().storage;
    if (!isArray(types_, next().type) ||
        (storage != StorageClass::StorageBuffer && storage != StorageClass::Workgroup) || next().isBlockArray) {
      return refuse("must be an array in a buffer block or in shared memory");
    }
    add(next().type, passing);
    const bool isWide = isIntegerScalar(next().type) && bitsOf(scalarOf(next().type)) == 64 &&
                        context_.language.has(Extension::EXT_shader_64bit_indexing);
    return take(isWide ? numericType(Scalar::U64) : TypeId::Uint);
  }

  bool takeFunction(TypeId result, std::span<const TypeId> parameters) {
    const BuiltInArgument& given = next();
    if (!isDeclaredBy(types_, given.type, Op::TypeFunction)) return refuse("must be the name of a function");
    const std::span<const ValueId> signature = module_.parametersOf(given.type);
    const auto isOf = [&](ValueId operand, TypeId wanted) {
      return wanted == TypeId::None ? types_.isPointer(module_.typeOf(operand)) : module_.typeOf(operand) == wanted;
    };
    if (module_.typeOf(signature[0]) != result) return refuse("must return '{}'", text(result));
    if (signature.size() != parameters.size() + 1) return refuse("must have {} parameters", parameters.size());
    for (size_t i = 0; i < parameters.size(); ++i) {
      if (isOf(signature[i + 1], parameters[i])) continue;
      return refuse(
          "must have {} as parameter {}",
          parameters[i] == TypeId::None ? "a buffer reference" : format(module_.arena, "a '{}'", text(parameters[i])),
          i + 1);
    }
    return add(given.type);
  }

  // ---- Cooperative matrices

  bool agree(size_t a, uint32_t ofA, size_t b, uint32_t ofB) const {
    return mayBeEqual(module_, parameterOf(a, ofA), parameterOf(b, ofB));
  }

  bool takeNumbers(Passing passing) {
    const TypeId element = isArray(types_, next().type) ? types_[next().type].element : TypeId::Uint;
    const bool isPlain = isScalar(element) || isVector(element) || isLongVector(types_, element);
    if (!isPlain || scalarOf(element) == Scalar::Bool) return refuse("must be an array of numbers or of vectors");
    return takeArray(passing);
  }

  bool takeStridedMemory(Passing passing) {
    return takeNumbers(passing) && take(TypeId::Uint) && takeConstant(isOlder_ ? TypeId::Bool : TypeId::Int, true);
  }

  bool takeProduct() {
    if (!takeMatrixFor(MatrixUse::A) || !takeMatrixFor(MatrixUse::B) || !takeMatrixFor(MatrixUse::Accumulator)) {
      return false;
    }
    result_ = typeAt(2);
    return demand(agree(0, kMatrixColumns, 1, kMatrixRows) && agree(0, kMatrixRows, 2, kMatrixRows) &&
                      agree(1, kMatrixColumns, 2, kMatrixColumns),
                  "needs matrices of the sizes MxK, KxN and MxN") &&
           demand(agree(0, kMatrixScope, 1, kMatrixScope) && agree(0, kMatrixScope, 2, kMatrixScope),
                  "needs matrices of one scope") &&
           (!hasMore() || isOlder_ || takeConstant(TypeId::Int));
  }

  bool takeTensorMemory(Passing passing) {
    if (!takeArray(passing) || !takeDeclared(Op::TypeTensorLayoutNV, "a tensor layout")) return false;
    return !isDeclaredBy(types_, next().type, Op::TypeTensorViewNV) || add(next().type);
  }

  bool takeDecoders() {
    if (!hasMore()) return true;
    const TypeId component = types_[typeAt(0)].element;
    const TypeId coordinates = module_.arrayType(TypeId::Uint, numberOf(parameterOf(3, 0)));
    const TypeId parameters[] = {TypeId::None, coordinates, coordinates};
    if (!takeFunction(component, parameters)) return false;
    if (!demand(arguments_[1].storage == StorageClass::StorageBuffer, "can decode only from a buffer block")) {
      return false;
    }
    if (!hasMore()) return true;
    if (!context_.language.require(with(Extension::NV_cooperative_matrix_decode_vector), next().range,
                                   "a second decode function")) {
      return false;
    }
    const TypeId given = isDeclaredBy(types_, next().type, Op::TypeFunction)
                             ? module_.typeOf(parameterOf(parameters_.size(), 0))
                             : TypeId::Void;
    constexpr uint32_t kWidest = 8;
    if (isLongVector(types_, given)) {
      return takeFunction(longVectorType(module_, scalarOf(component), kWidest), parameters);
    }
    return takeFunction(numericType(scalarOf(component), isVector(given) && rowsOf(given) == 2 ? 2 : 4), parameters);
  }

  bool takeReduction() {
    constexpr uint32_t kRows = 1;
    constexpr uint32_t kColumns = 2;
    constexpr uint32_t kSquares = 4;
    if (!takeMatrixFor(MatrixUse::Accumulator, Passing::Out) || !takeMatrixFor(MatrixUse::Accumulator) ||
        !takeConstant(TypeId::Int)) {
      return false;
    }
    const TypeId component = types_[typeAt(1)].element;
    const uint32_t mask = numberOf(arguments_[2].constant);
    const auto isHalved = [&](uint32_t size) {
      const ValueId part = parameterOf(0, size);
      return module_.isSpecialized(part) ||
             mayBeEqual(module_, module_.uintConstant(2 * numberOf(part)), parameterOf(1, size));
    };
    const bool sizesFit = (mask != kRows || agree(0, kMatrixRows, 1, kMatrixRows)) &&
                          (mask != kColumns || agree(0, kMatrixColumns, 1, kMatrixColumns)) &&
                          (mask != kSquares || (isHalved(kMatrixRows) && isHalved(kMatrixColumns)));
    const TypeId parameters[] = {component, component};
    return demand(mask >= kRows && mask <= kSquares, "needs a gl_CooperativeMatrixReduce value") &&
           demand(types_[typeAt(0)].element == component && agree(0, kMatrixScope, 1, kMatrixScope) && sizesFit,
                  "has a result whose type does not fit the reduction") &&
           takeFunction(component, parameters);
  }

  bool takePerElement() {
    if (!takeMatrix(Passing::Out) || !take(typeAt(0))) return false;
    const TypeId component = types_[typeAt(0)].element;
    List<TypeId> parameters(module_.arena);
    for (const TypeId type : {TypeId::Uint, TypeId::Uint, component}) parameters.push(type);
    // The further arguments go to the function's further parameters.
    const bool isFunction = isDeclaredBy(types_, next().type, Op::TypeFunction);
    const std::span<const ValueId> signature =
        isFunction ? module_.parametersOf(next().type) : std::span<const ValueId>();
    for (size_t i = 4; i < signature.size(); ++i) parameters.push(module_.typeOf(signature[i]));
    if (!takeFunction(component, parameters.span())) return false;
    for (const TypeId type : parameters.span(3)) {
      if (!take(next().type == typeAt(0) && type == component ? typeAt(0) : type)) return false;
    }
    return true;
  }

  bool isTransposed() const {
    return agree(0, kMatrixScope, 1, kMatrixScope) && agree(0, kMatrixRows, 1, kMatrixColumns) &&
           agree(0, kMatrixColumns, 1, kMatrixRows);
  }

  bool takeConvertingTransposition() {
    return takeMatrix(Passing::Out) && takeMatrixFor(MatrixUse::Accumulator) &&
           demand(module_.isSpecialized(parameterOf(0, kMatrixUse)) ||
                      numberOf(parameterOf(0, kMatrixUse)) != indexOf(MatrixUse::Accumulator),
                  "needs a result of the use gl_MatrixUseA or gl_MatrixUseB") &&
           demand(isTransposed(), "has a result whose type is not the transpose");
  }

  bool takeTransposition() {
    return takeMatrixFor(MatrixUse::B, Passing::Out) && takeMatrixFor(MatrixUse::Accumulator) &&
           demand(types_[typeAt(0)].element == types_[typeAt(1)].element && isTransposed(),
                  "has a result whose type is not the transpose");
  }

  bool takeSaturation() {
    const TypeId type = next().type;
    const Scalar target = componentOf(types_, type);
    if (target != Scalar::E5M2 && target != Scalar::E4M3) return refuse("must hold 8-bit floats");
    add(type, Passing::Out);
    const Scalar source = componentOf(types_, next().type);
    const bool isWideFloat = isFloat(source) && bitsOf(source) > 8;
    // A matrix converts as it does in a constructor, which may also change its use.
    if (isCooperativeMatrix(types_, type) && isCooperativeMatrix(types_, next().type)) {
      const TypeId given = next().type;
      const char* fault = faultInConstruction(context_, type, {&given, 1});
      return fault == nullptr ? add(given) : refuse("does not fit the result: {}", fault);
    }
    return take(withComponent(module_, type, isWideFloat ? source : Scalar::F32));
  }

  // ---- Arrays that become matrices

  bool takeRun(Passing passing = Passing::Value) {
    const bool isRun = isKind(types_, next().type, TypeKind::Array) && isScalar(types_[next().type].element) &&
                       types_[next().type].element != TypeId::Bool;
    return isRun ? add(next().type, passing) : refuse("must be an array of numbers that has a size");
  }

  // Zero if the length is specialized.
  uint64_t bitsOfRun(size_t argument) const {
    const ir::Type& array = types_[typeAt(argument)];
    return uint64_t{array.count} * bitsOf(scalarOf(array.element));
  }

  bool takeArrayCast() {
    if (!takeRun() || !takeRun(Passing::Out)) return false;
    const auto isWide = [&](size_t argument) {
      const Scalar scalar = scalarOf(types_[typeAt(argument)].element);
      return scalar == Scalar::F16 || bitsOf(scalar) == 32;
    };
    return demand(isWide(0) && isWide(1), "needs arrays of 32-bit numbers or of 16-bit floats") &&
           demand(bitsOfRun(0) == bitsOfRun(1) || bitsOfRun(0) == 0 || bitsOfRun(1) == 0,
                  "needs arrays of the same size in bytes");
  }

  bool takeSubArray() {
    return takeRun() && take(TypeId::Uint) && takeRun(Passing::Out) &&
           demand(types_[typeAt(0)].element == types_[typeAt(2)].element, "needs arrays of one element type") &&
           demand(bitsOfRun(2) <= bitsOfRun(0) || bitsOfRun(0) == 0, "cannot extract more elements than there are");
  }

  // An invocation holds one row, or one column of a B matrix, either as it is or packed into uints.
  bool fitsMatrix(size_t run, size_t matrix) const {
    const TypeId element = types_[typeAt(run)].element;
    const TypeId component = types_[typeAt(matrix)].element;
    const ValueId use = parameterOf(matrix, kMatrixUse);
    const ValueId length =
        parameterOf(matrix, use == module_.uintConstant(indexOf(MatrixUse::B)) ? kMatrixRows : kMatrixColumns);
    const bool isKnown = module_.isConstant(use) && module_.isConstant(length) && bitsOfRun(run) != 0;
    return demand(element == component || element == TypeId::Uint,
                  "needs an array of the matrix's components, or of 'uint'") &&
           demand(!isKnown || bitsOfRun(run) == module_.bitsOf(length) * bitsOf(scalarOf(component)),
                  "needs an array that is as large as a row of the matrix, or a column for gl_MatrixUseB");
  }

  // ---- Cooperative vectors

  bool takeVector(Passing passing = Passing::Value) {
    return takeDeclared(Op::TypeVectorIdEXT, "a cooperative vector", passing);
  }

  bool takeBuffer(Passing passing) {
    return next().storage == StorageClass::StorageBuffer ? takeNumbers(passing)
                                                         : refuse("must be an array in a buffer block");
  }

  bool takeVectorProduct(bool hasBias) {
    const auto takeOperand = [&] { return takeBuffer(Passing::ReadMemory) && takeConstant(TypeId::Int, true); };
    return takeVector(Passing::Out) && takeVector() && takeConstant(TypeId::Int, true) && takeOperand() &&
           (!hasBias || takeOperand()) && takeConstant(TypeId::Uint, true) && takeConstant(TypeId::Uint, true) &&
           takeConstant(TypeId::Int, true) && takeConstant(TypeId::Bool, true) && take(TypeId::Uint);
  }

  bool takeOuterProduct() {
    return takeVector() && takeVector() && takeBuffer(Passing::Memory) && take(TypeId::Uint) &&
           takeConstant(TypeId::Int, true) && takeConstant(TypeId::Int, true) &&
           demand(types_[typeAt(0)].element == types_[typeAt(1)].element, "needs vectors of one component type");
  }

  // ---- Tensor layouts and views

  bool takeTypeArguments(std::string_view typeName) {
    List<TypeArgument> values(module_.arena);
    do {
      values.push({.value = next().constant});
      if (!takeConstant(next().type, true)) return false;
    } while (hasMore());
    result_ = makeParameterizedType(context_, typeName, values.span(), where_);
    return result_ != TypeId::None;
  }

  bool takeSetting(Op declaration, uint32_t perDimension, uint32_t more) {
    const char* what = declaration == Op::TypeTensorViewNV ? "a tensor view" : "a tensor layout";
    if (!takeDeclared(declaration, what)) return false;
    result_ = typeAt(0);
    for (uint32_t left = perDimension * numberOf(parameterOf(0, 0)) + more; left > 0; --left) {
      if (!take(TypeId::Uint)) return false;
    }
    return true;
  }

  // ---- Tensors

  bool takeTensorSize() {
    result_ = TypeId::Uint;
    return takeDeclared(Op::TypeTensorARM, "a tensor") && takeConstant(TypeId::Uint, true) &&
           demand(module_.isSpecialized(arguments_[1].constant) ||
                      numberOf(arguments_[1].constant) < numberOf(parameterOf(0, 1)),
                  "needs a dimension that is less than the tensor's rank");
  }

  bool takeTensorAccess(bool reads) {
    constexpr uint32_t kNontemporal = 1;
    constexpr uint32_t kOutOfBoundsValue = 2;
    if (reads && next().isWriteonly) return refuse("is writeonly, and cannot be read");
    if (!reads && next().isReadonly) return refuse("is readonly, and cannot be written");
    if (!takeDeclared(Op::TypeTensorARM, "a tensor") ||
        !take(module_.arrayType(TypeId::Uint, numberOf(parameterOf(0, 1))))) {
      return false;
    }
    const TypeId element = types_[typeAt(0)].element;
    const bool isRun = isKind(types_, next().type, TypeKind::Array) && types_[next().type].element == element;
    if (isRun || (reads && next().type == element)) {
      add(next().type, reads ? Passing::Out : Passing::Value);
    } else if (reads || !isScalar(next().type)) {
      return refuse("must be a '{}', or an array of them", text(element));
    } else if (!take(element)) {
      return false;
    }
    if (!hasMore()) return true;
    if (!takeConstant(TypeId::Uint)) return false;
    const uint32_t mask = numberOf(arguments_[3].constant);
    return demand((mask & ~(kNontemporal | (reads ? kOutOfBoundsValue : 0))) == 0,
                  "does not have these tensor operands") &&
           ((mask & kOutOfBoundsValue) == 0 || take(element));
  }

  const FrontContext& context_;
  Module& module_ = context_.module;
  const ir::Types& types_ = module_.types;
  std::string_view name_;
  std::span<const BuiltInArgument> arguments_;
  SourceRange where_;
  List<BuiltInParameter> parameters_{module_.arena};
  TypeId result_ = TypeId::Void;
  bool isOlder_ = false;  // Of GL_NV_cooperative_matrix.
};

}  // namespace

const BuiltInOverload* checkParameterizedCall(const FrontContext& context, std::string_view name,
                                              const FunctionRow& row, std::span<const BuiltInArgument> arguments,
                                              SourceRange where) {
  if (!context.language.requireName(row.availability, where, name)) return nullptr;
  return ParameterizedChecker(context, name, arguments, where).check(row);
}

}  // namespace burnish::glsl
