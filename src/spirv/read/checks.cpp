// This is no validator. It refuses what would lead a pass or a writer astray, and lets other faults through.
#include <algorithm>

#include "ir/verify.h"
#include "spirv/read/module_reader.h"

namespace burnish::spirv {

namespace {

bool isImageType(const ir::Types& types, TypeId type) {
  return types.kindOf(type) == TypeKind::Image || types.kindOf(type) == TypeKind::SampledImage;
}

bool isWritable(StorageClass storage) {
  using enum StorageClass;
  return storage != Input && storage != UniformConstant && storage != PushConstant;
}

bool isIntegerLike(const ir::Types& types, TypeId type, TypeId shape) {
  if (types.isParameterized(shape)) return types.isParameterized(type);
  return isInteger(scalarOf(type)) && isNumeric(shape) && rowsOf(type) == rowsOf(shape);
}

bool isTwoWords(TypeId type) {
  return isInteger(scalarOf(type)) && rowsOf(type) == 2 && bitsOf(scalarOf(type)) == 32;
}

// Nested structs can have exponentially many parts, hence the budget.
bool matchLogically(const ir::Types& types, TypeId a, TypeId b, uint32_t& stepsLeft) {
  if (a == b) return true;
  const TypeKind kind = types.kindOf(a);
  if (kind != types.kindOf(b) || types.partCount(a) != types.partCount(b) || stepsLeft == 0) return false;
  --stepsLeft;
  if (kind == TypeKind::Array) return matchLogically(types, types.partType(a), types.partType(b), stepsLeft);
  for (uint32_t i = 0; kind == TypeKind::Struct && i < types.partCount(a); ++i) {
    if (!matchLogically(types, types.partType(a, i), types.partType(b, i), stepsLeft)) return false;
  }
  return kind == TypeKind::Struct;
}

// The rules for operations that ir::findTypeFault leaves alone.
bool operandsFit(const Module& module, const Inst& inst) {
  const ir::Types& types = module.types;
  const auto operand = [&](uint32_t index) { return module.typeOf(inst.value(index)); };
  const auto isPair = [&] {
    return isStruct(types, inst.type) && types.partCount(inst.type) == 2 && types.partType(inst.type, 0) == operand(0);
  };
  uint32_t mostSteps = 1U << 16;
  if (traitsOf(inst.op).texture) return isImageType(types, operand(0));
  switch (inst.op) {
    case Op::SampledImage:
      return types.kindOf(inst.type) == TypeKind::SampledImage && types.kindOf(operand(0)) == TypeKind::Image &&
             types.kindOf(operand(1)) == TypeKind::Sampler;
    case Op::Image: return types.kindOf(inst.type) == TypeKind::Image && isImageType(types, operand(0));
    case Op::ImageTexelPointer:
      return types.isPointer(inst.type) && types.storageOf(inst.type) == StorageClass::Image &&
             types.isPointer(operand(0)) && isImageType(types, types.pointeeOf(operand(0)));
    case Op::ArrayLength:
      return types.isPointer(operand(0)) && types.kindOf(types.pointeeOf(operand(0))) == TypeKind::Struct &&
             inst.literal(0) < types.partCount(types.pointeeOf(operand(0)));
    case Op::InterpolateAtCentroid:
    case Op::InterpolateAtSample:
    case Op::InterpolateAtOffset:
      return types.isPointer(operand(0)) && types.storageOf(operand(0)) == StorageClass::Input;
    case Op::IAddCarry:
    case Op::ISubBorrow:
    case Op::UMulExtended:
    case Op::SMulExtended:
    case Op::ModfStruct: return isPair() && types.partType(inst.type, 1) == operand(0);
    case Op::FrexpStruct: return isPair() && isIntegerLike(types, types.partType(inst.type, 1), operand(0));
    case Op::CopyLogical: return matchLogically(types, inst.type, operand(0), mostSteps);
    case Op::PackSnorm4x8:
    case Op::PackUnorm4x8: return rowsOf(operand(0)) == 4;
    case Op::PackSnorm2x16:
    case Op::PackUnorm2x16:
    case Op::PackHalf2x16: return rowsOf(operand(0)) == 2;
    case Op::PackDouble2x32: return inst.type == TypeId::Double && isTwoWords(operand(0));
    case Op::UnpackDouble2x32: return operand(0) == TypeId::Double && isTwoWords(inst.type);
    case Op::SDot:
    case Op::UDot:
    case Op::SUDot:
    case Op::SDotAccSat:
    case Op::UDotAccSat:
    case Op::SUDotAccSat: return isInteger(scalarOf(inst.type)) && isIntegerLike(types, operand(1), operand(0));
    case Op::Store: return isWritable(types.storageOf(operand(0)));
    case Op::CompositeConstruct: return inst.valueCount > 0;
    case Op::AccessChain:
    case Op::PtrAccessChain: return types.isPointer(inst.type) && types.isPointer(operand(0));
    default: return true;
  }
}

}  // namespace

void ModuleReader::check(const Instruction& source, const Inst& inst) const {
  if (const char* fault = findTypeFault(module, inst)) binary.damaged(source, "{}", fault);
  if (!operandsFit(module, inst)) binary.damaged(source, "has a value or a result of the wrong type");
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
