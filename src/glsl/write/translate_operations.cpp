// Operations whose nearest spelling in OpenGL's GLSL would mean something else, rewritten with those that do not.
#include "glsl/write/inserter.h"
#include "glsl/write/translator.h"

namespace burnish::glsl::write {
namespace {

bool isRelaxed(const ir::Member& member) {
  return hasDecoration(member.decorations, Decoration::RelaxedPrecision);
}

// Whether two types of the same shape are written as one.
bool areOneInGlsl(const ir::Types& types, TypeId a, TypeId b) {
  a = innermostElement(types, a);
  b = innermostElement(types, b);
  if (a == b || !isStruct(types, a)) return true;
  return types.structOf(a).name == types.structOf(b).name &&
         std::ranges::equal(
             types.structOf(a).members, types.structOf(b).members, [&](const ir::Member& x, const ir::Member& y) {
               return x.name == y.name && isRelaxed(x) == isRelaxed(y) && areOneInGlsl(types, x.type, y.type);
             });
}

class OperationTranslator {
 public:
  OperationTranslator(Module& module, Dialect& dialect, ValueId previous, Inst& inst)
      : module_(module), dialect_(dialect), out_{module, previous, inst.loc}, inst_(inst) {}

  void run() {
    switch (inst_.op) {
      case Op::SRem: return become(remainder());
      // What came from GLSL's `%` promises no more than that does.
      case Op::SMod: return dialect_.isFromSpirv ? become(modulus()) : void();
      case Op::FRem: {
        const ValueId whole = compute(Op::Trunc, inst_.type, {compute(Op::FDiv, inst_.type, inst_.values())});
        return replace(module_, inst_, Op::FSub,
                       {inst_.value(0), compute(Op::FMul, inst_.type, {inst_.value(1), whole})});
      }
      case Op::FOrdNotEqual: return replace(module_, inst_, Op::LogicalOr, {less(0, 1), less(1, 0)});
      case Op::FUnordEqual:
        return replace(module_, inst_, Op::LogicalNot, {compute(Op::LogicalOr, inst_.type, {less(0, 1), less(1, 0)})});
      case Op::ConvertFToS:
        if (!isSigned(scalarOf(inst_.type))) become(compute(Op::ConvertFToS, signedLike(inst_.type), inst_.values()));
        return;
      case Op::SMulExtended:
      case Op::FrexpStruct: return givePairOfSigned();
      case Op::CopyLogical:
        if (areOneInGlsl(module_.types, inst_.type, module_.typeOf(inst_.value(0)))) return;
        return become(copyByParts(inst_.value(0), inst_.type));
      case Op::GroupNonUniformBroadcast:
        if (!module_.isConstant(inst_.value(2))) inst_.op = Op::GroupNonUniformShuffle;
        return;
      case Op::GroupNonUniformQuadBroadcast:
        if (!module_.isConstant(inst_.value(2))) dialect_.refuse("a lane of a quad that is not constant");
        return;
      default: return;
    }
  }

 private:
  static TypeId signedLike(TypeId type) {
    const Scalar scalar = scalarOf(type);
    return isInteger(scalar) ? withScalar(type, static_cast<Scalar>(indexOf(scalar) & ~1U)) : type;
  }

  ValueId compute(Op op, TypeId type, ir::Values values) { return out_.add(op, type, values, {}, inst_.flags); }

  // The instruction only passes `value` on.
  void become(ValueId value) {
    replace(module_, inst_, module_.typeOf(value) == inst_.type ? Op::CopyObject : Op::Bitcast, {value});
  }

  ValueId less(uint32_t left, uint32_t right) {
    return compute(Op::FOrdLessThan, inst_.type, {inst_.value(left), inst_.value(right)});
  }

  // GLSL leaves `%` of negative numbers undefined.
  ValueId remainder() {
    const TypeId type = signedLike(inst_.type);
    const ValueId quotient = compute(Op::SDiv, type, inst_.values());
    return compute(Op::ISub, type, {inst_.value(0), compute(Op::IMul, type, {inst_.value(1), quotient})});
  }

  // It has the sign of the divisor.
  ValueId modulus() {
    const TypeId type = signedLike(inst_.type);
    const ValueId divisor = inst_.value(1);
    const bool isPositive =
        module_[divisor].op == Op::Constant && module_.typeOf(divisor) == type && module_.integerOf(divisor) > 0;
    const ValueId rest = remainder();
    const ValueId sign =
        isPositive ? rest
                   : compute(Op::IMul, type, {compute(Op::SSign, type, {rest}), compute(Op::SSign, type, {divisor})});
    const ValueId differs = out_.add(Op::SLessThan, withScalar(type, Scalar::Bool), {sign, module_.zero(type)});
    return compute(Op::Select, type, {differs, compute(Op::IAdd, type, {rest, divisor}), rest});
  }

  // GLSL's functions give these through `out` parameters, which do not convert.
  void givePairOfSigned() {
    const std::span<const ir::Member> wanted = module_.types.structOf(inst_.type).members;
    if (wanted[1].type == signedLike(wanted[1].type)) return;
    const std::span<ir::Member> members = module_.arena.copy(wanted);
    for (ir::Member& member : members) member.type = signedLike(member.type);
    const ValueId pair = compute(inst_.op, module_.types.addStruct({.members = members}), inst_.values());
    ValueId halves[2];
    for (uint32_t i = 0; i < 2; ++i) {
      halves[i] = out_.add(Op::CompositeExtract, members[i].type, {pair}, {i});
      if (members[i].type != wanted[i].type) halves[i] = out_.add(Op::Bitcast, wanted[i].type, {halves[i]});
    }
    replace(module_, inst_, Op::CompositeConstruct, halves);
  }

  ValueId copyByParts(ValueId value, TypeId type) {
    constexpr uint32_t kMostParts = 16384;
    const TypeId from = module_.typeOf(value);
    if (areOneInGlsl(module_.types, from, type)) return value;
    const uint32_t count = module_.types.partCount(type);
    if (count > kMostParts - copiedParts_) dialect_.refuse("a copy between such large structs of different names");
    copiedParts_ += count;
    const std::span<ValueId> parts = module_.arena.filled<ValueId>(count);
    for (uint32_t i = 0; i < count; ++i) {
      const ValueId part = out_.add(Op::CompositeExtract, module_.types.partType(from, i), {value}, {i});
      parts[i] = copyByParts(part, module_.types.partType(type, i));
    }
    return out_.add(Op::CompositeConstruct, type, parts);
  }

  Module& module_;
  Dialect& dialect_;
  Inserter out_;
  Inst& inst_;
  uint32_t copiedParts_ = 0;
};

}  // namespace

void translateOperation(Module& module, Dialect& dialect, ValueId previous, Inst& inst) {
  OperationTranslator(module, dialect, previous, inst).run();
}

}  // namespace burnish::glsl::write
