// Descriptor heaps, which the IR has as ordinary arrays of resources and SPIR-V reaches through untyped pointers.

#include "spirv/write/function_writer.h"

namespace burnish::spirv {

bool isHeapView(const Module& module, ValueId value) {
  return module[value].op == Op::Variable && namesHeap(indexOf(builtInNamedBy(module.symbolOf(value).decorations)));
}

bool pointsIntoHeap(const Module& module, ValueId pointer) {
  return storageOf(module, pointer) == StorageClass::UniformConstant && isHeapView(module, rootOf(module, pointer));
}

Id Declarations::untypedPointerId(StorageClass storage) {
  Id& known = untypedPointerIds_[storage == StorageClass::Image ? 1 : 0];
  if (known == 0) known = define(Op::TypeUntypedPointerKHR, {indexOf(storage)});
  return known;
}

Id Declarations::heapId(ValueId view) {
  const BuiltIn builtIn = builtInNamedBy(module_.symbolOf(view).decorations);
  Id& known = heapIds_[builtIn == BuiltIn::SamplerHeapEXT ? 1 : 0];
  if (known != 0) return known;
  features.need(spv::Capability::UntypedPointersKHR);
  features.need(spv::Capability::DescriptorHeapEXT);
  const Id type = untypedPointerId(StorageClass::UniformConstant);
  known = defineValue(Op::UntypedVariableKHR, type, {indexOf(StorageClass::UniformConstant)});
  decorate(known, {Decoration::BuiltIn, indexOf(builtIn)});
  return known;
}

Id Declarations::descriptorTypeId(const Inst& variable) {
  const StorageClass storage = module_.types.storageOf(variable.type);
  if (storage == StorageClass::UniformConstant) {
    return typeId(module_.types.partType(module_.types.pointeeOf(variable.type)));
  }
  return typeId(
      module_.parameterizedType(Op::TypeBufferEXT, TypeId::None, {module_.literalOperand(indexOf(storage))}, true));
}

Id Declarations::heapArrayId(ValueId variable) {
  heapId(variable);
  const ir::Symbol& symbol = module_.symbolOf(variable);
  if (hasDecoration(symbol.decorations, Decoration::Offset)) {
    if (heapBytesId_ != 0) return heapBytesId_;
    features.need(spv::Capability::Int8);
    heapBytesId_ = define(Op::TypeRuntimeArray, {typeId(numericType(Scalar::U8))});
    decorate(heapBytesId_, {Decoration::ArrayStride, 1});
    return heapBytesId_;
  }
  const Id descriptor = descriptorTypeId(module_[variable]);
  const ir::Decoration* given = findDecoration(symbol.decorations, Decoration::ArrayStride);
  const Id stride = given != nullptr ? valueId(module_.uintConstant(given->literal))
                                     : defineValue(Op::ConstantSizeOfEXT, typeId(TypeId::Uint), {descriptor});
  const Id array = define(Op::TypeRuntimeArray, {descriptor});
  annotations.write(Op::DecorateId, {array, indexOf(Decoration::ArrayStrideIdEXT), stride});
  name(array, symbol.name);
  return array;
}

Id FunctionWriter::writeHeapData(const Inst& chain, TypeId whole, Id base, Values indices) {
  if (indices.empty()) return base;
  const uint32_t first = operands_.push(declarations_.typeId(whole));
  operands_.push(base);
  for (const ValueId index : indices) operands_.push(operandId(index));
  const Id part = writeTyped(Op::UntypedAccessChainKHR, declarations_.untypedPointerId(StorageClass::UniformConstant),
                             operands_.span(first), chain.flags);
  operands_.truncate(first);
  return part;
}

Id FunctionWriter::writeHeapAccess(const Inst& chain) {
  ir::Types& types = module_.types;
  const Inst& view = module_[chain.value(0)];
  const Id array = declarations_.valueId(chain.value(0));
  declarations_.rules.noteInstruction(chain, instructionInfo(chain.op));
  const Id descriptor =
      writeTyped(Op::UntypedAccessChainKHR, declarations_.untypedPointerId(StorageClass::UniformConstant),
                 {array, declarations_.heapId(chain.value(0)), operandId(chain.value(1))}, chain.flags);
  const StorageClass storage = types.storageOf(view.type);
  if (storage == StorageClass::UniformConstant) {
    return writeHeapData(chain, types.partType(types.pointeeOf(view.type)), descriptor, chain.values().subspan(2));
  }

  const TypeId toBlock = types.pointer(storage, types.partType(types.pointeeOf(view.type)));
  const Id block = writeTyped(Op::BufferPointerEXT, declarations_.typeId(toBlock), {descriptor}, chain.flags);
  if (chain.valueCount == 2) return block;
  const uint32_t base = operands_.push(block);
  for (const ValueId index : chain.values().subspan(2)) operands_.push(operandId(index));
  const Id part = writeTyped(Op::AccessChain, declarations_.typeId(chain.type), operands_.span(base), chain.flags);
  operands_.truncate(base);
  return part;
}

Id FunctionWriter::writeHeapTexelPointer(const Inst& inst) {
  const Id image = declarations_.typeId(pointeeOf(module_, inst.value(0)));
  return writeTyped(Op::UntypedImageTexelPointerEXT, declarations_.untypedPointerId(StorageClass::Image),
                    {image, operandId(inst.value(0)), operandId(inst.value(1)), operandId(inst.value(2))}, inst.flags);
}

}  // namespace burnish::spirv
