#include "glsl/write/legalize.h"

#include <cmath>

#include "glsl/front/operations/image_functions.h"
#include "glsl/write/inserter.h"
#include "legalize/lanes.h"

namespace burnish::glsl::write {
namespace {

using burnish::legalize::definedLanesOf;
using burnish::legalize::rearrangesLanes;
using burnish::legalize::VectorLanes;

bool isOnlyOfNumbers(const Inst& inst) {
  return inst.op == Op::Removed || (traitsOf(inst.op).componentwise && isNumeric(inst.type));
}

class Legalizer {
 public:
  Legalizer(Module& module, Dialect& dialect, UsedGlobals& globals)
      : module_(module), dialect_(dialect), globals_(globals) {}

  void visitRegion(ValueId region) {
    previous_ = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      Inst& inst = module_[id];
      dialect_.loc = inst.loc;
      if (traitsOf(inst.op).construct) {
        for (const ValueId inner : regionsOf(module_, inst)) visitRegion(inner);
      } else {
        visit(inst);
        if (!isOnlyOfNumbers(inst)) globals_.noteOperands(inst);
      }
      previous_ = id;
    }
  }

 private:
  using Lane = VectorLanes::Lane;

  ValueId add(Op op, TypeId type, ir::Values values, ir::Literals literals = {}, Flags flags = Flags::None) {
    previous_ = module_.insertAfter(previous_, module_.add(op, type, values, literals, flags), dialect_.loc);
    globals_.noteOperands(module_[previous_]);
    return previous_;
  }

  void replace(Inst& inst, Op op, ir::Values values) { write::replace(module_, inst, op, values); }

  // An index into a block's members may differ between invocations anywhere.
  bool choosesResource(const Inst& inst) const {
    if (inst.op != Op::AccessChain && inst.op != Op::Load) return module_.types.holdsOpaque(inst.type);
    const TypeId whole = pointeeOf(module_, rootOf(module_, inst.value(0)));
    return isArray(module_.types, whole) && !isVaryingClass(storageOf(module_, inst.value(0))) &&
           (module_.types.holdsOpaque(whole) || isBlockType(module_, innermostElement(module_.types, whole)));
  }

  void visit(Inst& inst) {
    if (inst.has(Flags::NonUniform) && choosesResource(inst)) {
      dialect_.refuse("a resource index that is not uniform");
    }
    if (!dialect_.assignsArrays && inst.op == Op::FunctionCall) nameArrayConstants(inst);
    if (inst.op == Op::ImageWrite) widenTexel(inst.values()[2]);
    if (traitsOf(inst.op).texture) return fitCoordinate(inst);
    switch (inst.op) {
      case Op::Select: return visitSelect(inst);
      case Op::CompositeConstruct: return isMatrix(inst.type) ? joinColumns(inst) : void();
      case Op::LogicalAnd:
      case Op::LogicalOr: return isVector(inst.type) ? splitLanes(inst) : void();
      case Op::NMin:
      case Op::NMax: return replace(inst, Op::CopyObject, {ignoringNaN(inst, inst.op, inst.value(0), inst.value(1))});
      case Op::NClamp: {
        const ValueId raised = ignoringNaN(inst, Op::NMax, inst.value(0), inst.value(1));
        return replace(inst, Op::CopyObject, {ignoringNaN(inst, Op::NMin, raised, inst.value(2))});
      }
      case Op::SAbs:
      case Op::SSign:
      case Op::SMin:
      case Op::SMax:
      case Op::SClamp: return dialect_.isLegacy() && scalarOf(inst.type) == Scalar::I32 ? chooseByLane(inst) : void();
      case Op::Fma:
        if (!dialect_.translates || dialect_.hasFunction("fma")) return;
        return replace(inst, Op::FAdd,
                       {add(Op::FMul, inst.type, inst.values().first(2), {}, inst.flags), inst.value(2)});
      default: break;
    }
    const Operator& row = operatorOf(inst.op);
    if (row.opposite != Op::None && !row.isComparison) {
      replace(inst, Op::LogicalNot, {add(row.opposite, inst.type, inst.values(), {}, inst.flags)});
    }
  }

  // The first versions have these functions only for floats.
  void chooseByLane(Inst& inst) {
    const TypeId type = numericType(scalarOf(inst.type));
    const auto choose = [&](Op comparison, ValueId a, ValueId b) {
      return add(Op::Select, type, {add(comparison, TypeId::Bool, {a, b}, {}, inst.flags), a, b}, {}, inst.flags);
    };
    const auto clamp = [&](ValueId x, ValueId low, ValueId high) {
      return choose(Op::SLessThan, choose(Op::SGreaterThan, x, low), high);
    };
    ValueId lanes[ir::kMaxLanes];
    for (uint32_t i = 0; i < rowsOf(inst.type); ++i) {
      ValueId in[3] = {};
      for (uint32_t k = 0; k < inst.valueCount; ++k) in[k] = scalarAt(trace({inst.value(k), i}));
      switch (inst.op) {
        case Op::SAbs:
          lanes[i] = choose(Op::SGreaterThan, in[0], add(Op::SNegate, type, {in[0]}, {}, inst.flags));
          break;
        case Op::SSign: lanes[i] = clamp(in[0], module_.intConstant(-1), module_.intConstant(1)); break;
        case Op::SClamp: lanes[i] = clamp(in[0], in[1], in[2]); break;
        default: lanes[i] = choose(inst.op == Op::SMin ? Op::SLessThan : Op::SGreaterThan, in[0], in[1]);
      }
    }
    replace(inst, isScalar(inst.type) ? Op::CopyObject : Op::CompositeConstruct, std::span(lanes, rowsOf(inst.type)));
  }

  ValueId ignoringNaN(const Inst& inst, Op op, ValueId a, ValueId b) {
    ValueId result = add(op == Op::NMin ? Op::FMin : Op::FMax, inst.type, {a, b}, {}, inst.flags);
    for (const auto& [tested, other] : {std::pair(a, b), std::pair(b, a)}) {
      const ValueId lane = splatOf(module_[tested]) != ValueId::None ? splatOf(module_[tested]) : tested;
      if (module_[lane].op == Op::Constant && !std::isnan(module_.floatOf(lane))) continue;
      const ValueId isNaN = add(Op::IsNan, withScalar(inst.type, Scalar::Bool), {tested});
      result = add(Op::Select, inst.type, {isNaN, other, result}, {}, inst.flags);
    }
    return result;
  }

  void nameArrayConstants(Inst& call) {
    for (ValueId& argument : call.values()) {
      const TypeId type = module_.typeOf(argument);
      if (module_[argument].op == Op::Undef && !isNumeric(type)) argument = module_.zero(type);
      if (module_.isConstant(argument) && isArray(module_.types, type)) {
        argument = add(Op::Load, type, {module_.tableOf(argument)});
      }
    }
  }

  void visitSelect(Inst& inst) {
    if (const ValueId condition = splatOf(module_[inst.value(0)]); condition != ValueId::None) {
      inst.values()[0] = condition;
    }
    const auto isNumber = [&](ValueId value, uint32_t number) {
      if (const ValueId lane = splatOf(module_[value]); lane != ValueId::None) value = lane;
      if (module_[value].op != Op::Constant || inst.type == TypeId::Bool) return false;
      const bool isReal = isFloat(scalarOf(inst.type));
      return isReal && number != 0 ? module_.floatOf(value) == number : module_.bitsOf(value) == number;
    };
    // Any conversion is written as a constructor, which takes bools too.
    if (isNumber(inst.value(1), 1) && isNumber(inst.value(2), 0)) return replace(inst, Op::FConvert, {inst.value(0)});
    if (isScalar(module_.typeOf(inst.value(0)))) return;
    const Availability mixes =
        isFloat(scalarOf(inst.type)) ? since(130, 300) : since(450, 310, Extension::EXT_shader_integer_mix);
    if (!dialect_.has(mixes) || bitsOf(scalarOf(inst.type)) == 64) splitLanes(inst);
  }

  // The matrix whose columns, in order, the first operands or the second of these instructions are. Else None.
  ValueId matrixOfOperands(ir::Values columns, uint32_t operand) const {
    ValueId matrix = ValueId::None;
    for (uint32_t i = 0; i < columns.size(); ++i) {
      const Inst& part = module_[module_[columns[i]].value(operand)];
      if (part.op != Op::CompositeExtract || part.literalCount != 1 || part.literal(0) != i) return ValueId::None;
      if (i != 0 && part.value(0) != matrix) return ValueId::None;
      matrix = part.value(0);
    }
    return isMatrix(module_.typeOf(matrix)) ? matrix : ValueId::None;
  }

  // SPIR-V has `a + b` and `mat3(m)` of matrices only column by column.
  void joinColumns(Inst& inst) {
    const Inst& first = module_[inst.value(0)];
    const bool narrows = first.op == Op::VectorShuffle && dialect_.assignsArrays;
    if (!narrows && first.op != Op::FAdd && first.op != Op::FSub && first.op != Op::FDiv) return;
    for (const ValueId id : inst.values()) {
      const Inst& column = module_[id];
      if (column.op != first.op || column.flags != first.flags) return;
      for (uint32_t lane = 0; lane < column.literalCount; ++lane) {
        if (column.literal(lane) != lane || lane >= rowsOf(module_.typeOf(column.value(0)))) return;
      }
    }
    const ValueId left = matrixOfOperands(inst.values(), 0);
    if (left != ValueId::None && narrows) return replace(inst, Op::FConvert, {left});
    const ValueId right = matrixOfOperands(inst.values(), 1);
    if (module_.typeOf(left) != inst.type || module_.typeOf(right) != inst.type) return;
    inst.flags = first.flags;
    replace(inst, first.op, {left, right});
  }

  void splitLanes(Inst& inst) {
    ValueId lanes[ir::kMaxLanes];
    for (uint32_t i = 0; i < rowsOf(inst.type); ++i) {
      ValueId operands[3];
      for (uint32_t k = 0; k < inst.valueCount; ++k) operands[k] = scalarAt(trace({inst.value(k), i}));
      lanes[i] = add(inst.op, numericType(scalarOf(inst.type)), std::span(operands, inst.valueCount), {}, inst.flags);
    }
    replace(inst, Op::CompositeConstruct, std::span(lanes, rowsOf(inst.type)));
  }

  // Looks through a few rearrangements for where a lane was computed.
  Lane trace(Lane lane) {
    for (uint32_t step = 0; step < 4; ++step) {
      const Inst& inst = module_[lane.source];
      if (inst.op == Op::CompositeExtract && inst.literalCount == 1 && isVector(module_.typeOf(inst.value(0)))) {
        lane = {inst.value(0), inst.literal(0)};
      } else if (rearrangesLanes(inst)) {
        lane = definedLanesOf(module_, inst).lanes[lane.index];
      } else if (inst.op == Op::ConstantComposite) {
        lane = {inst.value(lane.index)};
      }
    }
    return lane;
  }

  ValueId scalarAt(Lane lane) {
    const TypeId type = module_.typeOf(lane.source);
    return isScalar(type) ? lane.source
                          : add(Op::CompositeExtract, module_.types.partType(type), {lane.source}, {lane.index});
  }

  void widenTexel(ValueId& texel) {
    const TypeId type = module_.typeOf(texel);
    if (rowsOf(type) == ir::kMaxLanes) return;
    const ValueId rest = module_.zero(numericType(scalarOf(type), ir::kMaxLanes - rowsOf(type)));
    texel = add(Op::CompositeConstruct, numericType(scalarOf(type), ir::kMaxLanes), {texel, rest});
  }

  void fitCoordinate(Inst& inst) {
    const SampleKind kind = sampleKindOf(inst.op);
    const bool isAccess = inst.op == Op::ImageRead || inst.op == Op::ImageSparseRead || inst.op == Op::ImageWrite;
    if (!kind.isSample && !isAccess && inst.op != Op::ImageQueryLod) return;
    const ir::ImageShape shape = module_.types[module_.typeOf(inst.value(0))].image;
    const ValueId coordinate = inst.value(1);
    uint32_t count = dimensionsOf(shape) + (shape.arrayed && inst.op != Op::ImageQueryLod ? 1 : 0);
    if (isAccess) count = std::min(count, 3U);
    const bool joins = kind.compares && !hasOwnReference(shape, kind.gathers);
    const TypeId type = module_.typeOf(coordinate);
    if (!joins && rowsOf(type) == count + (kind.projects ? 1 : 0)) return;

    Lane lanes[ir::kMaxLanes];
    const uint32_t divisor = count;
    for (uint32_t i = 0; i < count; ++i) lanes[i] = trace({coordinate, i});
    if (joins) {
      if (count == 1) lanes[count++] = lanes[0];
      lanes[count++] = trace({std::exchange(inst.values()[2], module_.zero(TypeId::Float))});
    }
    if (kind.projects) lanes[count++] = trace({coordinate, divisor});
    ValueId parts[ir::kMaxLanes];
    for (uint32_t i = 0; i < count; ++i) parts[i] = scalarAt(lanes[i]);
    inst.values()[1] = count == 1
                           ? parts[0]
                           : add(Op::CompositeConstruct, numericType(scalarOf(type), count), std::span(parts, count),
                                 {}, module_[coordinate].flags & (Flags::Relaxed | Flags::Low));
  }

  Module& module_;
  Dialect& dialect_;
  UsedGlobals& globals_;
  ValueId previous_ = ValueId::None;
};

}  // namespace

SampleKind sampleKindOf(Op op) {
  switch (op) {
    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleExplicitLod:
    case Op::ImageSparseSampleImplicitLod:
    case Op::ImageSparseSampleExplicitLod: return {.isSample = true};
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleDrefExplicitLod:
    case Op::ImageSparseSampleDrefImplicitLod:
    case Op::ImageSparseSampleDrefExplicitLod: return {.isSample = true, .compares = true};
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjExplicitLod: return {.isSample = true, .projects = true};
    case Op::ImageSampleProjDrefImplicitLod:
    case Op::ImageSampleProjDrefExplicitLod: return {.isSample = true, .projects = true, .compares = true};
    case Op::ImageGather:
    case Op::ImageSparseGather: return {.isSample = true, .gathers = true};
    case Op::ImageDrefGather:
    case Op::ImageSparseDrefGather: return {.isSample = true, .compares = true, .gathers = true};
    case Op::ImageFetch:
    case Op::ImageSparseFetch: return {.isSample = true, .fetches = true};
    default: return {};
  }
}

void legalize(Module& module, Dialect& dialect, const ir::Function& function, UsedGlobals& globals) {
  Legalizer(module, dialect, globals).visitRegion(function.body);
}

void fillTableInMain(Module& module, ValueId variable) {
  const ValueId body = module.functions[module.entry.function].body;
  const ValueId store = module.add(Op::Store, TypeId::Void, {variable, module[variable].value(0)});
  module.insertAfter(body, store, SourceLoc::None);
  module[variable].valueCount = 0;
}

}  // namespace burnish::glsl::write
