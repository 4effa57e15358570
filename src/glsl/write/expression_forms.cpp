#include "glsl/language/type_queries.h"
#include "glsl/write/passes.h"
#include "glsl/write/sample_operands.h"
#include "ir/lanes.h"
#include "legalize/lanes.h"
#include "legalize/passes.h"

namespace burnish::glsl::write {
namespace {

// Every shader takes this walk, so it also replaces the operations that no GLSL, or not this version, has.
legalize::OpSet lackedBy(OutputDialect& dialect) {
  using enum Op;
  legalize::OpSet lacked = {LogicalAnd,
                            LogicalOr,
                            NMin,
                            NMax,
                            NClamp,
                            FUnordLessThan,
                            FUnordGreaterThan,
                            FUnordLessThanEqual,
                            FUnordGreaterThanEqual};
  if (dialect.isLegacy()) lacked.add({SAbs, SSign, SMin, SMax, SClamp});
  return lacked;
}

class ExpressionFitter {
 public:
  ExpressionFitter(Module& module, OutputDialect& dialect, legalize::UsedGlobals& globals)
      : module_(module), dialect_(dialect), globals_(globals), lacked_(lackedBy(dialect)) {}

  void visit(ir::Cursor& at, Inst& inst) {
    dialect_.loc = inst.loc;
    if (inst.has(Flags::NonUniform) && choosesResource(inst)) dialect_.refuse("a resource index that is not uniform");
    switch (inst.op) {
      case Op::FunctionCall: return dialect_.assignsArrays ? void() : nameArrayConstants(at, inst);
      case Op::Select: return visitSelect(at, inst);
      case Op::CompositeConstruct: return isMatrix(inst.type) ? joinColumns(inst) : void();
      case Op::Fma:
        if (dialect_.translates && !dialect_.hasFunction("fma")) legalize::replaceOperation(module_, at, inst);
        return;
      case Op::ImageWrite: widenTexel(at, inst.values()[2]); break;
      default: break;
    }
    if (traitsOf(inst.op).texture) return fitCoordinate(at, inst);
    if (lacked_.has(inst.op)) legalize::replaceOperation(module_, at, inst);
  }

 private:
  using Lane = legalize::VectorLanes::Lane;

  // An index into a block's members may differ between invocations anywhere.
  bool choosesResource(const Inst& inst) const {
    if (inst.op != Op::AccessChain && inst.op != Op::Load) return module_.types.holdsOpaque(inst.type);
    const TypeId whole = pointeeOf(module_, rootOf(module_, inst.value(0)));
    return isArray(module_.types, whole) && !isVaryingClass(storageOf(module_, inst.value(0))) &&
           (module_.types.holdsOpaque(whole) || isBlockType(module_.types, innermostElement(module_.types, whole)));
  }

  void nameArrayConstants(ir::Cursor& at, Inst& call) {
    for (ValueId& argument : call.values()) {
      const TypeId type = module_.typeOf(argument);
      if (module_[argument].op == Op::Undef && !isNumeric(type)) argument = module_.zero(type);
      if (module_.isConstant(argument) && isArray(module_.types, type)) {
        argument = at.load(module_.tableOf(argument));
        globals_.noteOperands(module_[argument]);
      }
    }
  }

  void visitSelect(ir::Cursor& at, Inst& inst) {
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
    if (isNumber(inst.value(1), 1) && isNumber(inst.value(2), 0))
      return turnInto(module_, inst, Op::FConvert, {inst.value(0)});
    if (isScalar(module_.typeOf(inst.value(0)))) return;
    const Availability mixes =
        isFloat(scalarOf(inst.type)) ? since(130, 300) : since(450, 310, Extension::EXT_shader_integer_mix);
    if (!dialect_.has(mixes) || bitsOf(scalarOf(inst.type)) == 64) legalize::splitLanes(module_, at, inst);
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
    if (left != ValueId::None && narrows) return turnInto(module_, inst, Op::FConvert, {left});
    const ValueId right = matrixOfOperands(inst.values(), 1);
    if (module_.typeOf(left) != inst.type || module_.typeOf(right) != inst.type) return;
    inst.flags = first.flags;
    turnInto(module_, inst, first.op, {left, right});
  }

  void widenTexel(ir::Cursor& at, ValueId& texel) {
    const TypeId type = module_.typeOf(texel);
    if (rowsOf(type) == ir::kMaxLanes) return;
    const ValueId rest = module_.zero(numericType(scalarOf(type), ir::kMaxLanes - rowsOf(type)));
    texel = at.add(Op::CompositeConstruct, numericType(scalarOf(type), ir::kMaxLanes), {texel, rest});
  }

  // The depth reference joins it wherever there is room.
  void fitCoordinate(ir::Cursor& at, Inst& inst) {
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
    for (uint32_t i = 0; i < count; ++i) lanes[i] = legalize::traceLane(module_, {coordinate, i});
    if (joins) {
      if (count == 1) lanes[count++] = lanes[0];
      lanes[count++] = legalize::traceLane(module_, {std::exchange(inst.values()[2], module_.zero(TypeId::Float))});
    }
    if (kind.projects) lanes[count++] = legalize::traceLane(module_, {coordinate, divisor});
    ValueId parts[ir::kMaxLanes];
    for (uint32_t i = 0; i < count; ++i) parts[i] = legalize::scalarAt(module_, at, lanes[i]);
    inst.values()[1] = count == 1
                           ? parts[0]
                           : at.add(Op::CompositeConstruct, numericType(scalarOf(type), count), std::span(parts, count),
                                    {}, module_[coordinate].flags & (Flags::Relaxed | Flags::Low));
  }

  Module& module_;
  OutputDialect& dialect_;
  legalize::UsedGlobals& globals_;
  const legalize::OpSet lacked_;
};

}  // namespace

// Gives each operation the form that it has in GLSL's text. The same walk finds the globals to declare.
void fitExpressions(Legalizing& shader) {
  shader.module.hasTextForms = true;
  legalize::UsedGlobals used(shader.module);
  ExpressionFitter fitter(shader.module, shader.dialect, used);
  legalize::forEachOperation(shader.module, shader.functions, [&](ir::Cursor& at, Inst& inst) {
    fitter.visit(at, inst);
    used.noteOperands(inst);
  });
  shader.globals = inDeclaredOrder(shader.module, used, shader.origins);
}

}  // namespace burnish::glsl::write
