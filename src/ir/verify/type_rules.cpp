#include <algorithm>
#include <array>
#include <string_view>

#include "ir/queries.h"
#include "ir/verify.h"

namespace burnish::ir {
namespace {

using enum Op;

// A signature has a letter for the result, and then one for each value.
//   F f  float scalar or vector; the second with the result's lanes     S  float scalar       M  float matrix
//   I i  integer scalar or vector; the second with the result's lanes   N  integer scalar     U  unsigned, like I
//   B    boolean scalar or vector                                       b  boolean scalar     V  any vector
//   =    the result's type             ~  the same but for signedness   e  the result's scalar type
//   1    the first value's type        !  the same but for signedness   *  any type
struct Rule {
  std::string_view signature;
  std::span<const Op> ops;
};

// clang-format off
constexpr Op kFloatUnary[] = {
    FNegate, QuantizeToF16, DPdx, DPdy, Fwidth, DPdxFine, DPdyFine, FwidthFine, DPdxCoarse, DPdyCoarse, FwidthCoarse,
    Round, RoundEven, Trunc, FAbs, FSign, Floor, Ceil, Fract, Radians, Degrees, Sin, Cos, Tan, Asin, Acos, Atan, Sinh,
    Cosh, Tanh, Asinh, Acosh, Atanh, Exp, Log, Exp2, Log2, Sqrt, InverseSqrt, Normalize};
constexpr Op kFloatBinary[] = {
    FAdd, FSub, FMul, FDiv, FRem, FMod, Atan2, Pow, FMin, FMax, NMin, NMax, Step, Cross, Reflect};
constexpr Op kFloatTernary[] = {FClamp, NClamp, FMix, SmoothStep, Fma, FaceForward};
constexpr Op kFloatComparisons[] = {
    FOrdEqual, FUnordEqual, FOrdNotEqual, FUnordNotEqual, FOrdLessThan, FUnordLessThan, FOrdGreaterThan,
    FUnordGreaterThan, FOrdLessThanEqual, FUnordLessThanEqual, FOrdGreaterThanEqual, FUnordGreaterThanEqual};
constexpr Op kIntegerBinary[] = {
    IAdd, ISub, IMul, SDiv, SRem, SMod, BitwiseOr, BitwiseXor, BitwiseAnd, UMin, SMin, UMax, SMax};
constexpr Op kIntegerComparisons[] = {
    IEqual, INotEqual, UGreaterThan, SGreaterThan, UGreaterThanEqual, SGreaterThanEqual, ULessThan, SLessThan,
    ULessThanEqual, SLessThanEqual};
// clang-format on

template <Op... kListed>
constexpr Op kOps[] = {kListed...};

constexpr Rule kRules[] = {
    {},
    {"F=", kFloatUnary},
    {"F==", kFloatBinary},
    {"F===", kFloatTernary},
    {"F==S", kOps<Refract>},
    {"F=i", kOps<Ldexp>},
    {"F=e", kOps<VectorTimesScalar>},
    {"Bf1", kFloatComparisons},
    {"Bf", kOps<IsNan, IsInf>},
    {"I~", kOps<SNegate, Not, SAbs, SSign>},
    {"I=", kOps<BitReverse>},
    {"I~~", kIntegerBinary},
    {"U==", kOps<UDiv, UMod>},
    {"I~~~", kOps<UClamp, SClamp>},
    {"I~i", kOps<ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic>},
    {"I=NN", kOps<BitFieldSExtract, BitFieldUExtract>},
    {"I==NN", kOps<BitFieldInsert>},
    {"Bi!", kIntegerComparisons},
    {"B=", kOps<LogicalNot>},
    {"B==", kOps<LogicalEqual, LogicalNotEqual, LogicalOr, LogicalAnd>},
    {"bB", kOps<Any, All>},
    {"Ii", kOps<SConvert, BitCount, FindILsb, FindSMsb, FindUMsb>},
    {"Ui", kOps<UConvert>},
    {"If", kOps<ConvertFToS>},
    {"Uf", kOps<ConvertFToU>},
    {"Fi", kOps<ConvertSToF, ConvertUToF>},
    {"Ff", kOps<FConvert>},
    {"SF", kOps<Length>},
    {"SF1", kOps<Dot, Distance>},
    {"SM", kOps<Determinant>},
    {"M=", kOps<MatrixInverse>},
    {"M=e", kOps<MatrixTimesScalar>},
    {"MM", kOps<Transpose>},
    {"MMM", kOps<MatrixTimesMatrix>},
    {"FMF", kOps<MatrixTimesVector>},
    {"FFM", kOps<VectorTimesMatrix>},
    {"MFF", kOps<OuterProduct>},
    {"NF", kOps<PackSnorm4x8, PackUnorm4x8, PackSnorm2x16, PackUnorm2x16, PackHalf2x16>},
    {"FN", kOps<UnpackSnorm4x8, UnpackUnorm4x8, UnpackSnorm2x16, UnpackUnorm2x16, UnpackHalf2x16>},
    {"*I1", kOps<IAddCarry, ISubBorrow, UMulExtended, SMulExtended>},
    {"*F", kOps<ModfStruct, FrexpStruct>},
    {"*B==", kOps<Select>},
    {"*=", kOps<CopyObject>},
    {"**", kOps<Bitcast, CopyLogical, CompositeExtract>},
    {"**=", kOps<CompositeInsert>},
    {"*VN", kOps<VectorExtractDynamic>},
    {"V=eN", kOps<VectorInsertDynamic>},
    {"VVV", kOps<VectorShuffle>},
};

constexpr auto kRuleOf = [] {
  std::array<uint8_t, indexOf(Count)> table{};
  for (size_t rule = 0; rule < std::size(kRules); ++rule) {
    for (const Op op : kRules[rule].ops) table[indexOf(op)] = static_cast<uint8_t>(rule);
  }
  return table;
}();

bool sameButForSign(TypeId a, TypeId b) {
  return isInteger(scalarOf(a)) && isInteger(scalarOf(b)) && rowsOf(a) == rowsOf(b) &&
         bitsOf(scalarOf(a)) == bitsOf(scalarOf(b));
}

bool fits(char letter, TypeId type, TypeId result, TypeId first) {
  const Scalar scalar = isMatrix(type) ? Scalar::Void : scalarOf(type);
  switch (letter) {
    case 'F': return isFloat(scalar);
    case 'f': return isFloat(scalar) && rowsOf(type) == rowsOf(result);
    case 'S': return isFloat(scalar) && isScalar(type);
    case 'M': return isMatrix(type) && isFloat(scalarOf(type));
    case 'I': return isInteger(scalar);
    case 'i': return isInteger(scalar) && rowsOf(type) == rowsOf(result);
    case 'N': return isInteger(scalar) && isScalar(type);
    case 'U': return isInteger(scalar) && !isSigned(scalar);
    case 'B': return scalar == Scalar::Bool;
    case 'b': return type == TypeId::Bool;
    case 'V': return isVector(type);
    case '=': return type == result;
    case '~': return sameButForSign(type, result);
    case 'e': return type == numericType(scalarOf(result));
    case '1': return type == first;
    case '!': return sameButForSign(type, first);
    default: return type != TypeId::Void;
  }
}

// The rules know nothing of the components of such a type.
bool touchesParameterized(const Module& module, const Inst& inst) {
  if (!module.types.hasParameterized() || inst.op == Load || inst.op == Store || inst.op == AccessChain) return false;
  const auto isOne = [&](ValueId value) { return module.types.isParameterized(module.typeOf(value)); };
  return module.types.isParameterized(inst.type) || std::ranges::any_of(inst.values(), isOne);
}

bool isTextForm(const Module& module, const Inst& inst) {
  if (inst.op == FConvert && inst.valueCount == 1) {
    const TypeId from = module.typeOf(inst.value(0));
    if (isMatrix(from))
      return isMatrix(inst.type) && rowsOf(inst.type) <= rowsOf(from) && columnsOf(inst.type) <= columnsOf(from);
    return scalarOf(from) == Scalar::Bool && isNumeric(inst.type) &&
           (isScalar(from) || rowsOf(from) == rowsOf(inst.type));
  }
  const auto isAlike = [&](ValueId value) { return module.typeOf(value) == inst.type; };
  return (inst.op == FAdd || inst.op == FSub || inst.op == FDiv) && isMatrix(inst.type) && inst.valueCount == 2 &&
         std::ranges::all_of(inst.values(), isAlike);
}

const char* unless(bool holds, const char* fault) {
  return holds ? nullptr : fault;
}

class TypeRules {
 public:
  TypeRules(const Module& module, const Inst& inst) : module_(module), types_(module.types), inst_(inst) {}

  const char* signatureFault() const {
    const std::string_view signature = kRules[kRuleOf[indexOf(inst_.op)]].signature;
    if (signature.empty()) return nullptr;
    if (inst_.valueCount != signature.size() - 1) return "has the wrong number of values";
    if (!fits(signature[0], inst_.type, inst_.type, operand(0))) return "cannot have this type";
    for (uint32_t i = 0; i < inst_.valueCount; ++i) {
      if (!fits(signature[i + 1], operand(i), inst_.type, operand(0))) return "has a value of the wrong type";
    }
    return nullptr;
  }

  // What holds whatever the other types are.
  const char* indexFault() const {
    const std::string_view signature = kRules[kRuleOf[indexOf(inst_.op)]].signature;
    for (uint32_t i = 0; i + 1 < signature.size(); ++i) {
      if (signature[i + 1] == 'N' && !fits('N', operand(i), inst_.type, operand(0))) return "needs an integer";
    }
    return nullptr;
  }

  // What a signature cannot say. The instruction fits its signature.
  const char* otherFault() const {
    switch (inst_.op) {
      case Variable: return variableFault();
      case Load: return unless(pointee(0) == inst_.type, "must have the type that its pointer points to");
      case Store: return unless(inst_.valueCount >= 2 && pointee(0) == operand(1), "must store the pointer's type");
      case AccessChain: return accessChainFault();
      case CompositeConstruct:
      case ConstantComposite:
      case SpecConstantComposite: return unless(partsFit(), "has parts that do not make up its type");
      case CompositeExtract: return unless(typeAtPath(operand(0)) == inst_.type, "names no part of its type");
      case CompositeInsert: return unless(typeAtPath(inst_.type) == operand(0), "names no part of its object's type");
      case VectorShuffle: return shuffleFault();
      case VectorExtractDynamic: return unless(types_.partType(operand(0)) == inst_.type, "must have a lane's type");
      case Select: return unless(conditionFits(), "needs one condition, or one for each lane");
      case Bitcast: return unless(bitcastFits(), "must keep the number of bits");
      case UConvert:
      case SConvert: return unless(widthOf(operand(0)) != widthOf(inst_.type), "must change the width");
      case FConvert: return unless(operand(0) != inst_.type, "must change the type");
      default: return unless(shapesFit(), "has values whose shapes do not give its type");
    }
  }

 private:
  static uint32_t widthOf(TypeId type) { return bitsOf(scalarOf(type)) * rowsOf(type); }

  TypeId operand(uint32_t index) const {
    return index < inst_.valueCount ? module_.typeOf(inst_.value(index)) : TypeId::Void;
  }

  TypeId pointee(uint32_t index) const {
    return types_.isPointer(operand(index)) ? types_.pointeeOf(operand(index)) : TypeId::None;
  }

  const char* variableFault() const {
    if (!types_.isPointer(inst_.type)) return "must be a pointer";
    if (inst_.has(Flags::ModuleLevel) == (types_.storageOf(inst_.type) == spv::StorageClass::Function)) {
      return "must have the storage class Function in a function, and only there";
    }
    if (inst_.valueCount == 0) return nullptr;
    const bool fitting = inst_.valueCount == 1 && operand(0) == types_.pointeeOf(inst_.type);
    return unless(fitting && module_[inst_.value(0)].has(Flags::ModuleLevel), "needs a constant of its type, or none");
  }

  const char* accessChainFault() const {
    TypeId type = pointee(0);
    if (type == TypeId::None || !types_.isPointer(inst_.type)) return "must make a pointer from a pointer";
    if (types_.storageOf(inst_.type) != types_.storageOf(operand(0))) return "must keep the storage class";
    for (const ValueId index : inst_.values().subspan(1)) {
      if (!fits('N', module_.typeOf(index), type, type)) return "has an index that is not an integer";
      if (types_.partCount(type) == 0 && !isArray(types_, type) && !types_.isParameterized(type)) {
        return "has too many indices";
      }
      if (isStruct(types_, type) &&
          (module_[index].op != Constant || module_.bitsOf(index) >= types_.partCount(type))) {
        return "must name a struct's member by a constant";
      }
      type = indexedType(module_, type, index);
    }
    return unless(type == types_.pointeeOf(inst_.type), "must point to the type that its indices reach");
  }

  bool partsFit() const {
    if (isVector(inst_.type) && inst_.op == CompositeConstruct) return lanesFit();
    const uint32_t count = types_.partCount(inst_.type);
    if (count == 0 ? types_.kindOf(inst_.type) != TypeKind::Array : count != inst_.valueCount) return false;
    for (uint32_t i = 0; i < inst_.valueCount; ++i) {
      if (operand(i) != types_.partType(inst_.type, i)) return false;
    }
    return true;
  }

  bool lanesFit() const {
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < inst_.valueCount; ++i) {
      if (scalarOf(operand(i)) != scalarOf(inst_.type) || isMatrix(operand(i))) return false;
      lanes += rowsOf(operand(i));
    }
    return inst_.valueCount >= 2 && lanes == rowsOf(inst_.type);
  }

  TypeId typeAtPath(TypeId type) const {
    for (const uint32_t index : inst_.literals()) {
      const uint32_t count = types_.partCount(type);
      const bool isUncounted = types_.kindOf(type) == TypeKind::Array || types_.isParameterized(type);
      if (count == 0 ? !isUncounted : index >= count) return TypeId::None;
      type = types_.partType(type, index);
    }
    return inst_.literalCount > 0 ? type : TypeId::None;
  }

  const char* shuffleFault() const {
    const Scalar scalar = scalarOf(inst_.type);
    if (scalarOf(operand(0)) != scalar || scalarOf(operand(1)) != scalar) return "has a value of the wrong type";
    if (inst_.literalCount != rowsOf(inst_.type)) return "needs one literal for each lane";
    const auto exists = [&](uint32_t lane) {
      return lane == kUndefinedLane || lane < rowsOf(operand(0)) + rowsOf(operand(1));
    };
    return unless(std::ranges::all_of(inst_.literals(), exists), "names a lane that does not exist");
  }

  bool conditionFits() const {
    return operand(0) == TypeId::Bool || (isVector(inst_.type) && rowsOf(operand(0)) == rowsOf(inst_.type));
  }

  bool bitcastFits() const {
    if (types_.isPointer(inst_.type) || types_.isPointer(operand(0))) return true;
    const auto hasBits = [](TypeId type) { return scalarOf(type) > Scalar::Bool && !isMatrix(type); };
    return hasBits(inst_.type) && hasBits(operand(0)) && widthOf(inst_.type) == widthOf(operand(0));
  }

  bool shapesFit() const {
    const TypeId a = operand(0);
    const TypeId b = operand(1);
    const auto gives = [&](uint32_t rows, uint32_t columns) {
      const bool oneScalar = b == TypeId::Void || scalarOf(b) == scalarOf(a);
      return oneScalar && inst_.type == numericType(scalarOf(a), rows, columns);
    };
    switch (inst_.op) {
      case Transpose: return gives(columnsOf(a), rowsOf(a));
      case MatrixTimesMatrix:
      case MatrixTimesVector: return columnsOf(a) == rowsOf(b) && gives(rowsOf(a), columnsOf(b));
      case VectorTimesMatrix: return rowsOf(a) == rowsOf(b) && gives(columnsOf(b), 1);
      case OuterProduct: return gives(rowsOf(a), rowsOf(b));
      case Determinant: return rowsOf(a) == columnsOf(a) && gives(1, 1);
      case MatrixInverse: return rowsOf(a) == columnsOf(a);
      case Dot: return isVector(a) && gives(1, 1);
      case Length:
      case Distance: return gives(1, 1);
      case Cross: return rowsOf(a) == 3;
      case VectorTimesScalar:
      case Any:
      case All: return isVector(a);
      default: return true;
    }
  }

  const Module& module_;
  const Types& types_;
  const Inst& inst_;
};

}  // namespace

const char* findTypeFault(const Module& module, const Inst& inst) {
  if (module.hasTextForms && isTextForm(module, inst)) return nullptr;
  const TypeRules rules(module, inst);
  if (touchesParameterized(module, inst)) return rules.indexFault();
  const char* fault = rules.signatureFault();
  return fault != nullptr ? fault : rules.otherFault();
}

}  // namespace burnish::ir
