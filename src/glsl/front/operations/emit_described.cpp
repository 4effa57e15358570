#include <algorithm>

#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/front/operations/special_calls.h"

namespace burnish::glsl {
namespace {

class DescribedCall {
 public:
  DescribedCall(const Emitter& emitter, const BuiltinOverload& overload, std::span<ValueId> arguments)
      : emitter_(emitter),
        module_(emitter.module()),
        overload_(overload),
        arguments_(arguments),
        values_(module_.arena) {}

  ValueId emit() {
    // Two of the capabilities have a later home in another extension, which the devices in question may lack.
    if (overload_.row->availability.extensions[0] == Extension::NV_cooperative_matrix2 &&
        overload_.result == TypeId::Void) {
      needSpirvExtension(module_, "SPV_NV_cooperative_matrix2");
    }
    switch (overload_.op) {
      case Op::CooperativeMatrixLoadNV:
      case Op::CooperativeMatrixStoreNV:
      case Op::CooperativeMatrixLoadKHR:
      case Op::CooperativeMatrixStoreKHR: return emitStrided();
      case Op::CooperativeMatrixLoadTensorNV:
      case Op::CooperativeMatrixStoreTensorNV: return emitThroughLayout();
      case Op::CooperativeMatrixMulAddKHR: return emitMultiplyAdd();
      case Op::CooperativeMatrixReduceEXT: return emitReduction();
      case Op::CooperativeMatrixPerElementOpEXT:
      case Op::CooperativeMatrixTransposeNV: return emitIntoFirst();
      case Op::CooperativeMatrixConvertUseEXT: return emitTransposition();
      case Op::FConvert: return emitSaturation();
      case Op::TensorReadARM:
      case Op::TensorWriteARM: return emitTensorAccess();
      case Op::CreateTensorLayoutNV:
      case Op::CreateTensorViewNV: return finish(overload_.result);
      default: return emitPlain();
    }
  }

 private:
  TypeId typeAt(size_t argument) const { return overload_.parameters[argument].type; }
  uint32_t numberAt(size_t argument) const { return static_cast<uint32_t>(module_.bitsOf(arguments_[argument])); }
  void push(ir::Values values) { values_.append(values); }

  ValueId finish(TypeId type, ir::Literals literals = {}) const {
    return emitter_.emit(overload_.op, type, values_.span(), literals);
  }

  ValueId finishInto(size_t argument, ir::Literals literals = {}) {
    arguments_[argument] = finish(typeAt(argument), literals);
    return ValueId::None;
  }

  ValueId emitPlain() {
    push(arguments_);
    return finish(overload_.result);
  }

  ValueId emitIntoFirst() {
    push(arguments_.subspan(1));
    return finishInto(0);
  }

  ValueId emitReduction() {
    push({arguments_[1], arguments_[3]});
    return finishInto(0, {numberAt(2)});
  }

  // Pushes the pointer to the first element that is accessed.
  AccessOperands pushElement(bool reads) {
    const ir::Type& pointer = module_.types[module_.typeOf(arguments_[1])];
    const ir::Type& array = module_.types[pointer.element];
    push({emitter_.builder.emit(Op::AccessChain, module_.types.pointer(pointer.storage, array.element),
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
    if (!reads) push({arguments_[0]});
    push({arguments_[takesLayout ? 4 : 3], arguments_[takesLayout ? 3 : 4]});
    if (access.scope != ValueId::None) push({access.scope});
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
    const bool reads = overload_.op == Op::CooperativeMatrixLoadTensorNV;
    const AccessOperands access = pushElement(reads);
    push({arguments_[0], arguments_[3], module_.literalOperand(access.words[0])});
    if (access.words[1] != 0) push({module_.literalOperand(access.words[1])});
    if (access.scope != ValueId::None) push({access.scope});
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
    push({module_.literalOperand(mask)});
    push(arguments_.subspan(kFirstOptional));
    return reads ? finishInto(0) : finish(TypeId::Void);
  }

  ValueId emitTransposition() {
    const TypeId converted = withComponent(module_, typeAt(1), componentOf(module_.types, typeAt(0)));
    const ValueId source = emitConversion(emitter_, {arguments_[1], typeAt(1)}, converted);
    const uint32_t decoration[] = {indexOf(spv::Decoration::CooperativeMatrixTransposeEXT), ir::Decoration::kNoLiteral};
    arguments_[0] = emitter_.builder.append(overload_.op, typeAt(0), {source}, decoration, ir::Flags::Decorated);
    return ValueId::None;
  }

  ValueId emitSaturation() {
    const uint32_t decoration[] = {indexOf(spv::Decoration::SaturatedToLargestFloat8NormalConversionEXT),
                                   ir::Decoration::kNoLiteral};
    arguments_[0] = emitter_.builder.append(Op::FConvert, typeAt(0), {arguments_[1]}, decoration, ir::Flags::Decorated);
    return ValueId::None;
  }

  ValueId emitMultiplyAdd() {
    constexpr uint32_t kSignedBits[] = {0x1, 0x2, 0xC};  // Of A, of B, and of C with the result.
    constexpr uint32_t kSaturating = 0x10;
    uint32_t mask = arguments_.size() > 3 ? numberAt(3) & kSaturating : 0;
    for (size_t i = 0; i < 3; ++i) mask |= isSigned(componentOf(module_.types, typeAt(i))) ? kSignedBits[i] : 0;
    push(arguments_.first(3));
    return finish(overload_.result, std::span(&mask, mask == 0 ? 0 : 1));
  }

  ValueId emitTensorAccess() {
    const bool reads = overload_.op == Op::TensorReadARM;
    AccessOperands access = accessOperands(module_, Accessed::TensorElement, reads, emitter_.qualifiers);
    if (arguments_.size() > 3) access.words[0] |= numberAt(3);
    push(arguments_.first(reads ? 2 : 3));
    if (arguments_.size() > 4) push({arguments_[4]});
    if (access.scope != ValueId::None) push({access.scope});
    return reads ? finishInto(2, access.literals()) : finish(TypeId::Void, access.literals());
  }

  const Emitter& emitter_;
  ir::Module& module_;
  const BuiltinOverload& overload_;
  std::span<ValueId> arguments_;
  List<ValueId> values_;
};

}  // namespace

ValueId emitDescribedCall(const Emitter& emitter, const BuiltinOverload& overload, std::span<ValueId> arguments) {
  return DescribedCall(emitter, overload, arguments).emit();
}

}  // namespace burnish::glsl
