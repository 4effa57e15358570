#include <algorithm>

#include "glsl/front/operations/call_emitter.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/front/operations/parameterized_types.h"

namespace burnish::glsl {
namespace {

class ParameterizedCall : CallEmitter {
 public:
  using CallEmitter::CallEmitter;

  ValueId emit() {
    // Two of the capabilities have a later home in another extension, which the devices in question may lack.
    if (row_.availability.extensions[0] == Extension::NV_cooperative_matrix2 && overload_.result == TypeId::Void) {
      needSpirvExtension(module_, "SPV_NV_cooperative_matrix2");
    }
    switch (op_) {
      case Op::CooperativeMatrixLoadNV:
      case Op::CooperativeMatrixStoreNV:
      case Op::CooperativeMatrixLoadKHR:
      case Op::CooperativeMatrixStoreKHR: return emitStrided();
      case Op::CooperativeMatrixLoadTensorNV:
      case Op::CooperativeMatrixStoreTensorNV: return emitThroughLayout();
      case Op::CooperativeMatrixMulAddKHR: return emitMultiplyAdd();
      case Op::CooperativeMatrixReduceEXT:
        pushEach({arguments_[1], arguments_[3]});
        return finishInto(0, {numberAt(2)});
      case Op::CooperativeMatrixPerElementOpEXT:
      case Op::CooperativeMatrixTransposeNV: pushEach(arguments_.subspan(1)); return finishInto(0);
      case Op::CooperativeMatrixConvertUseEXT: return emitTransposition();
      case Op::FConvert: return emitSaturation();
      case Op::CooperativeVectorLoadNV:
      case Op::CooperativeVectorStoreNV: return emitVectorAccess();
      case Op::CooperativeVectorMatrixMulNV:
      case Op::CooperativeVectorMatrixMulAddNV: return emitVectorProduct();
      case Op::CooperativeVectorOuterProductAccumulateNV:
        pushEach(
            {arguments_[2], arguments_[3], arguments_[0], arguments_[1], arguments_[5], arguments_[6], arguments_[4]});
        return finish(TypeId::Void);
      case Op::CooperativeVectorReduceSumAccumulateNV:
        pushEach({arguments_[1], arguments_[2], arguments_[0]});
        return finish(TypeId::Void);
      case Op::BitCastArrayQCOM:
      case Op::ExtractSubArrayQCOM:
      case Op::CompositeConstructCoopMatQCOM:
      case Op::CompositeExtractCoopMatQCOM:
        pushEach(arguments_.first(arguments_.size() - 1));
        return finishInto(arguments_.size() - 1);
      case Op::TensorReadARM:
      case Op::TensorWriteARM: return emitTensorAccess();
      case Op::CreateTensorLayoutNV:
      case Op::CreateTensorViewNV: return finish(overload_.result);
      default: pushEach(arguments_); return finish(overload_.result);
    }
  }

 private:
  ValueId finishInto(size_t argument, Literals literals = {}) {
    arguments_[argument] = finish(typeAt(argument), literals);
    return ValueId::None;
  }

  // Pushes the pointer to the first element that is accessed.
  AccessOperands pushElement(bool reads) {
    const ir::Type& pointer = module_.types[module_.typeOf(arguments_[1])];
    const ir::Type& array = module_.types[pointer.element];
    pushEach({emitter_.builder.emit(Op::AccessChain, module_.types.pointer(pointer.storage, array.element),
                                    {arguments_[1], arguments_[2]})});
    const uint32_t alignment = emitter_.alignment == 0 ? 0 : emitter_.alignment | array.stride;
    const uint32_t scalarBytes = alignment == 0 ? 0 : bitsOf(componentOf(module_.types, array.element)) / 8;
    return accessOperands(module_, Accessed::Pointer, reads, emitter_.qualifiers,
                          std::max(alignment & -alignment, scalarBytes));
  }

  ValueId emitStrided() {
    constexpr uint32_t kFirstArmLayout = 4202;
    const bool reads = overload_.parameters[0].passing == Passing::Out;
    const bool takesLayout = typeAt(4) == TypeId::Int;
    const AccessOperands access = pushElement(reads);
    if (!reads) push(arguments_[0]);
    pushEach({arguments_[takesLayout ? 4 : 3], arguments_[takesLayout ? 3 : 4]});
    if (access.scope != ValueId::None) push(access.scope);
    if (module_.isConstant(arguments_[4]) && numberAt(4) - kFirstArmLayout < 2) {
      needCapability(module_, spv::Capability::CooperativeMatrixLayoutsARM);
    }
    return reads ? finishInto(0, access.literals()) : finish(TypeId::Void, access.literals());
  }

  // It has two masks, each with operands of its own, so all are values.
  ValueId emitThroughLayout() {
    constexpr uint32_t kView = 1;
    constexpr uint32_t kDecoder = 2;
    constexpr uint32_t kVectorDecoder = 4;
    constexpr size_t kFirstOptional = 4;
    const bool reads = op_ == Op::CooperativeMatrixLoadTensorNV;
    const AccessOperands access = pushElement(reads);
    pushEach({arguments_[0], arguments_[3], module_.literalOperand(access.words[0])});
    if (access.words[1] != 0) push(module_.literalOperand(access.words[1]));
    if (access.scope != ValueId::None) push(access.scope);
    uint32_t mask = 0;
    for (size_t i = kFirstOptional; i < arguments_.size(); ++i) {
      if (isDeclaredBy(module_.types, typeAt(i), Op::TypeTensorViewNV)) {
        mask |= kView;
      } else if ((mask & kDecoder) == 0) {
        mask |= kDecoder;
        needCapability(module_, spv::Capability::CooperativeMatrixBlockLoadsNV);
      } else {
        mask |= kVectorDecoder;
        needCapability(module_, spv::Capability::CooperativeMatrixDecodeVectorNV);
      }
    }
    push(module_.literalOperand(mask));
    pushEach(arguments_.subspan(kFirstOptional));
    return reads ? finishInto(0) : finish(TypeId::Void);
  }

  // The result of the operation on `source` is the first argument.
  ValueId emitDecorated(ValueId source, Decoration kind) {
    const uint32_t decoration[] = {indexOf(kind), ir::Decoration::kNoLiteral};
    arguments_[0] = emitter_.builder.append(op_, typeAt(0), {source}, decoration, Flags::Decorated);
    return ValueId::None;
  }

  // Only a conversion between floats of one use can saturate.
  ValueId emitSaturation() {
    const Scalar source = componentOf(module_.types, typeAt(1));
    const TypeId wide = withComponent(module_, typeAt(0), isFloat(source) && bitsOf(source) > 8 ? source : Scalar::F32);
    return emitDecorated(emitConversion(emitter_, operand(1), wide),
                         Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  }

  ValueId emitVectorAccess() {
    const bool reads = op_ == Op::CooperativeVectorLoadNV;
    const AccessOperands access = accessOperands(module_, Accessed::Pointer, reads, emitter_.qualifiers,
                                                 emitter_.alignment & -emitter_.alignment);
    pushEach(arguments_.subspan(1));
    if (!reads) push(arguments_[0]);
    if (access.scope != ValueId::None) push(access.scope);
    return reads ? finishInto(0, access.literals()) : finish(TypeId::Void, access.literals());
  }

  ValueId emitVectorProduct() {
    constexpr uint32_t kSignedInput = 0x2;
    constexpr uint32_t kSignedResult = 0x8;
    const uint32_t mask = (isSigned(componentOf(module_.types, typeAt(1))) ? kSignedInput : 0) |
                          (isSigned(componentOf(module_.types, typeAt(0))) ? kSignedResult : 0);
    pushEach(arguments_.subspan(1));
    return finishInto(0, std::span(&mask, mask == 0 ? 0 : 1));
  }

  ValueId emitTransposition() {
    const TypeId converted = withComponent(module_, typeAt(1), componentOf(module_.types, typeAt(0)));
    return emitDecorated(emitConversion(emitter_, operand(1), converted), Decoration::CooperativeMatrixTransposeEXT);
  }

  ValueId emitMultiplyAdd() {
    constexpr uint32_t kSignedBits[] = {0x1, 0x2, 0xC};  // Of A, of B, and of C with the result.
    constexpr uint32_t kSaturating = 0x10;
    uint32_t mask = arguments_.size() > 3 ? numberAt(3) & kSaturating : 0;
    for (size_t i = 0; i < 3; ++i) mask |= isSigned(componentOf(module_.types, typeAt(i))) ? kSignedBits[i] : 0;
    pushEach(arguments_.first(3));
    return finish(overload_.result, std::span(&mask, mask == 0 ? 0 : 1));
  }

  ValueId emitTensorAccess() {
    const bool reads = op_ == Op::TensorReadARM;
    AccessOperands access = accessOperands(module_, Accessed::TensorElement, reads, emitter_.qualifiers);
    if (arguments_.size() > 3) access.words[0] |= numberAt(3);
    pushEach(arguments_.first(reads ? 2 : 3));
    if (arguments_.size() > 4) push(arguments_[4]);
    if (access.scope != ValueId::None) push(access.scope);
    return reads ? finishInto(2, access.literals()) : finish(TypeId::Void, access.literals());
  }
};

}  // namespace

ValueId emitParameterizedCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments) {
  return ParameterizedCall(emitter, overload, arguments).emit();
}

}  // namespace burnish::glsl
