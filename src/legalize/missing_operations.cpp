#include <cmath>

#include "legalize/lanes.h"
#include "legalize/passes.h"

namespace burnish::legalize {
namespace {

class OperationReplacer {
 public:
  OperationReplacer(Module& module, ir::Cursor& at, Inst& inst) : module_(module), out_(at), inst_(inst) {}

  void run() {
    switch (inst_.op) {
      case Op::SRem: return become(remainder());
      case Op::SMod: return become(modulus());
      case Op::FRem: {
        const ValueId whole = compute(Op::Trunc, inst_.type, {compute(Op::FDiv, inst_.type, inst_.values())});
        return turnInto(module_, inst_, Op::FSub,
                        {inst_.value(0), compute(Op::FMul, inst_.type, {inst_.value(1), whole})});
      }
      case Op::FOrdNotEqual: return turnInto(module_, inst_, Op::LogicalOr, {less(0, 1), less(1, 0)});
      case Op::FUnordEqual:
        return turnInto(module_, inst_, Op::LogicalNot, {compute(Op::LogicalOr, inst_.type, {less(0, 1), less(1, 0)})});
      case Op::ConvertFToS:
        if (!isSigned(scalarOf(inst_.type))) become(compute(Op::ConvertFToS, signedLike(inst_.type), inst_.values()));
        return;
      case Op::SMulExtended:
      case Op::FrexpStruct: return givePairOfSigned();
      case Op::FUnordLessThan: return negate(Op::FOrdGreaterThanEqual);
      case Op::FUnordGreaterThan: return negate(Op::FOrdLessThanEqual);
      case Op::FUnordLessThanEqual: return negate(Op::FOrdGreaterThan);
      case Op::FUnordGreaterThanEqual: return negate(Op::FOrdLessThan);
      case Op::LogicalAnd:
      case Op::LogicalOr: return isVector(inst_.type) ? splitLanes(module_, out_, inst_) : void();
      case Op::Fma:
        return turnInto(module_, inst_, Op::FAdd,
                        {compute(Op::FMul, inst_.type, inst_.values().first(2)), inst_.value(2)});
      case Op::NMin: return become(ignoringNaN(Op::FMin, inst_.value(0), inst_.value(1)));
      case Op::NMax: return become(ignoringNaN(Op::FMax, inst_.value(0), inst_.value(1)));
      case Op::NClamp:
        return become(ignoringNaN(Op::FMin, ignoringNaN(Op::FMax, inst_.value(0), inst_.value(1)), inst_.value(2)));
      case Op::SAbs:
      case Op::SSign:
      case Op::SMin:
      case Op::SMax:
      case Op::SClamp:
        if (scalarOf(inst_.type) != Scalar::I32) return;
        return computeByLane(module_, out_, inst_, [this](Values operands) { return byComparing(operands); });
      case Op::CopyLogical: return copyByParts(module_, out_, inst_);
      case Op::GroupNonUniformBroadcast:
        if (!module_.isConstant(inst_.value(2))) inst_.op = Op::GroupNonUniformShuffle;
        return;
      case Op::GroupNonUniformQuadBroadcast:
        if (!module_.isConstant(inst_.value(2)))
          throw Inexpressible{inst_.loc, "a lane of a quad that is not constant"};
        return;
      default: throw InternalError{"a target lacks an operation that has no replacement"};
    }
  }

 private:
  static TypeId signedLike(TypeId type) {
    const Scalar scalar = scalarOf(type);
    return isInteger(scalar) ? withScalar(type, static_cast<Scalar>(indexOf(scalar) & ~1U)) : type;
  }

  ValueId compute(Op op, TypeId type, Values values) { return out_.add(op, type, values, {}, inst_.flags); }

  // The instruction only passes `value` on.
  void become(ValueId value) {
    turnInto(module_, inst_, module_.typeOf(value) == inst_.type ? Op::CopyObject : Op::Bitcast, {value});
  }

  void negate(Op opposite) {
    turnInto(module_, inst_, Op::LogicalNot, {compute(opposite, inst_.type, inst_.values())});
  }

  ValueId less(uint32_t left, uint32_t right) {
    return compute(Op::FOrdLessThan, inst_.type, {inst_.value(left), inst_.value(right)});
  }

  // It has the sign of the dividend.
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

  // A function that gives its results through parameters cannot convert them.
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
    turnInto(module_, inst_, Op::CompositeConstruct, halves);
  }

  // The operand that is no NaN wins.
  ValueId ignoringNaN(Op op, ValueId a, ValueId b) {
    ValueId result = compute(op, inst_.type, {a, b});
    for (const auto& [tested, other] : {std::pair(a, b), std::pair(b, a)}) {
      const ValueId lane = commonLaneOf(module_, tested);
      if (lane != ValueId::None && module_[lane].op == Op::Constant && !std::isnan(module_.floatOf(lane))) continue;
      result = compute(Op::Select, inst_.type,
                       {out_.add(Op::IsNan, withScalar(inst_.type, Scalar::Bool), {tested}), other, result});
    }
    return result;
  }

  // One lane of a function of integers.
  ValueId byComparing(Values in) {
    const auto choose = [&](Op comparison, ValueId a, ValueId b) {
      return compute(Op::Select, TypeId::Int, {compute(comparison, TypeId::Bool, {a, b}), a, b});
    };
    const auto clamp = [&](ValueId low, ValueId high) {
      return choose(Op::SLessThan, choose(Op::SGreaterThan, in[0], low), high);
    };
    switch (inst_.op) {
      case Op::SAbs: return choose(Op::SGreaterThan, in[0], compute(Op::SNegate, TypeId::Int, in));
      case Op::SSign: return clamp(module_.intConstant(-1), module_.intConstant(1));
      case Op::SClamp: return clamp(in[1], in[2]);
      default: return choose(inst_.op == Op::SMin ? Op::SLessThan : Op::SGreaterThan, in[0], in[1]);
    }
  }

  Module& module_;
  ir::Cursor& out_;
  Inst& inst_;
};

}  // namespace

void replaceOperation(Module& module, ir::Cursor& at, Inst& inst) {
  OperationReplacer(module, at, inst).run();
}

void replaceOperations(Module& module, Functions functions, const OpSet& lacked) {
  forEachOperation(module, functions, [&](ir::Cursor& at, Inst& inst) {
    if (lacked.has(inst.op)) replaceOperation(module, at, inst);
  });
}

}  // namespace burnish::legalize
