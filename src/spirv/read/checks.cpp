// This is no validator. It refuses what would lead a pass or a writer astray, and lets other faults through.
#include <algorithm>

#include "ir/verify/type_rules.h"
#include "spirv/read/module_reader.h"

namespace burnish::spirv {

namespace {

// The rules for operations that ir::findTypeFault leaves alone.
class OperandRules {
 public:
  OperandRules(const Module& module, const Inst& inst) : module_(module), types_(module.types), inst_(inst) {}

  bool hold() const {
    if (traitsOf(inst_.op).texture) return isImage(operand(0));
    switch (inst_.op) {
      case Op::SampledImage:
        return types_.kindOf(inst_.type) == TypeKind::SampledImage && types_.kindOf(operand(0)) == TypeKind::Image &&
               types_.kindOf(operand(1)) == TypeKind::Sampler;
      case Op::Image: return types_.kindOf(inst_.type) == TypeKind::Image && isImage(operand(0));
      case Op::ImageTexelPointer:
        return types_.isPointer(inst_.type) && types_.storageOf(inst_.type) == StorageClass::Image &&
               types_.isPointer(operand(0)) && isImage(types_.pointeeOf(operand(0)));
      case Op::ArrayLength:
        return types_.isPointer(operand(0)) && types_.kindOf(types_.pointeeOf(operand(0))) == TypeKind::Struct &&
               inst_.literal(0) < types_.partCount(types_.pointeeOf(operand(0)));
      case Op::InterpolateAtCentroid:
      case Op::InterpolateAtSample:
      case Op::InterpolateAtOffset:
        return types_.isPointer(operand(0)) && types_.storageOf(operand(0)) == StorageClass::Input;
      case Op::IAddCarry:
      case Op::ISubBorrow:
      case Op::UMulExtended:
      case Op::SMulExtended:
      case Op::ModfStruct: return isPair() && types_.partType(inst_.type, 1) == operand(0);
      case Op::FrexpStruct: return isPair() && isIntegerLike(types_.partType(inst_.type, 1), operand(0));
      case Op::CopyLogical: return matchLogically(inst_.type, operand(0));
      case Op::PackSnorm4x8:
      case Op::PackUnorm4x8: return rowsOf(operand(0)) == 4;
      case Op::PackSnorm2x16:
      case Op::PackUnorm2x16:
      case Op::PackHalf2x16: return rowsOf(operand(0)) == 2;
      case Op::PackDouble2x32: return inst_.type == TypeId::Double && isTwoWords(operand(0));
      case Op::UnpackDouble2x32: return operand(0) == TypeId::Double && isTwoWords(inst_.type);
      case Op::SDot:
      case Op::UDot:
      case Op::SUDot:
      case Op::SDotAccSat:
      case Op::UDotAccSat:
      case Op::SUDotAccSat: return isInteger(scalarOf(inst_.type)) && isIntegerLike(operand(1), operand(0));
      case Op::Store: return isWritable(types_.storageOf(operand(0)));
      case Op::CompositeConstruct: return inst_.valueCount > 0;
      case Op::AccessChain:
      case Op::PtrAccessChain: return types_.isPointer(inst_.type) && types_.isPointer(operand(0));
      default: return true;
    }
  }

 private:
  TypeId operand(uint32_t index) const { return module_.typeOf(inst_.value(index)); }

  bool isImage(TypeId type) const {
    return types_.kindOf(type) == TypeKind::Image || types_.kindOf(type) == TypeKind::SampledImage;
  }

  static bool isWritable(StorageClass storage) {
    using enum StorageClass;
    return storage != Input && storage != UniformConstant && storage != PushConstant;
  }

  bool isPair() const {
    return isStruct(types_, inst_.type) && types_.partCount(inst_.type) == 2 &&
           types_.partType(inst_.type, 0) == operand(0);
  }

  bool isIntegerLike(TypeId type, TypeId shape) const {
    if (types_.isParameterized(shape)) return types_.isParameterized(type);
    return isInteger(scalarOf(type)) && isNumeric(shape) && rowsOf(type) == rowsOf(shape);
  }

  static bool isTwoWords(TypeId type) {
    return isInteger(scalarOf(type)) && rowsOf(type) == 2 && bitsOf(scalarOf(type)) == 32;
  }

  // Nested structs can have exponentially many parts, hence the budget.
  bool matchLogically(TypeId a, TypeId b) const {
    if (a == b) return true;
    const TypeKind kind = types_.kindOf(a);
    if (kind != types_.kindOf(b) || types_.partCount(a) != types_.partCount(b) || stepsLeft_ == 0) return false;
    --stepsLeft_;
    if (kind == TypeKind::Array) return matchLogically(types_.partType(a), types_.partType(b));
    for (uint32_t i = 0; kind == TypeKind::Struct && i < types_.partCount(a); ++i) {
      if (!matchLogically(types_.partType(a, i), types_.partType(b, i))) return false;
    }
    return kind == TypeKind::Struct;
  }

  const Module& module_;
  const ir::Types& types_;
  const Inst& inst_;
  mutable uint32_t stepsLeft_ = 1U << 16;
};

}  // namespace

void ModuleReader::check(const Instruction& source, const Inst& inst) const {
  if (const char* fault = findTypeFault(module, inst)) binary.damaged(source, "{}", fault);
  if (!OperandRules(module, inst).hold()) binary.damaged(source, "has a value or a result of the wrong type");
  if (inst.op == Op::Variable || inst.op == Op::AccessChain || inst.op == Op::ImageTexelPointer) return;
  if (isLogicalPointer(inst.type)) binary.unsupported(source, "makes a variable pointer");
  // The optimizer follows the lanes of ordinary vectors through these, and would miscount those of a long one.
  const auto isLong = [this](ValueId value) { return module.types.isParameterized(module.typeOf(value)); };
  const bool gathersLanes = inst.op == Op::VectorShuffle || inst.op == Op::CompositeConstruct;
  if (gathersLanes && isVector(inst.type) && std::ranges::any_of(inst.values(), isLong)) {
    binary.unsupported(source, "makes an ordinary vector of a long one");
  }
  const auto isPointer = [this](ValueId value) { return isLogicalPointer(module.typeOf(value)); };
  if (traitsOf(inst.op).effect == Effect::Pure && std::ranges::any_of(inst.values(), isPointer)) {
    binary.damaged(source, "cannot compute with a pointer");
  }
}

}  // namespace burnish::spirv
