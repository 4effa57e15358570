// SPIR-V reaches a descriptor heap through untyped pointers. The IR has a view of the heap for each type of descriptor,
// which is an ordinary array of resources. So the heap's own declarations are read only where an access names them.
#include <algorithm>

#include "spirv/read/function_reader.h"

namespace burnish::spirv {

namespace {

// The operand of a decoration, or zero.
uint32_t decorationOperand(const Outline& outline, const Instruction& definition, Decoration kind) {
  const Annotation* annotation = outline.annotationsOf(definition).find(kind);
  return annotation != nullptr ? (*annotation->inst)[annotation->payload + 1] : 0;
}

}  // namespace

bool ModuleReader::describesHeap(const Instruction& inst) const {
  switch (inst.op) {
    case Op::TypeUntypedPointerKHR:
    case Op::TypeBufferEXT:
    case Op::ConstantSizeOfEXT: return true;
    case Op::TypeRuntimeArray: return decorationOperand(outline, inst, Decoration::ArrayStrideIdEXT) != 0;
    case Op::UntypedVariableKHR: return namesHeap(decorationOperand(outline, inst, Decoration::BuiltIn));
    default: return false;
  }
}

// `pointer` points to one descriptor, or to the block that one describes.
ValueId ModuleReader::heapViewOf(const Instruction& chain, TypeId pointer) {
  constexpr uint32_t kMostViews = 1024;
  const Instruction& array = binary.definitionOf(chain[3], chain);
  const Instruction& heap = binary.definitionOf(chain[4], chain);
  const ir::Type& info = module.types[pointer];
  const bool ofSamplers = module.types.kindOf(info.element) == TypeKind::Sampler;
  const uint32_t builtIn = indexOf(ofSamplers ? BuiltIn::SamplerHeapEXT : BuiltIn::ResourceHeapEXT);
  if (heap.op != Op::UntypedVariableKHR || decorationOperand(outline, heap, Decoration::BuiltIn) != builtIn) {
    binary.unsupported(chain, "does not start at the heap of its descriptor");
  }

  uint32_t stride = decorationOperand(outline, array, Decoration::ArrayStride);
  if (stride == 0) {
    const Instruction& size =
        binary.definitionOf(decorationOperand(outline, array, Decoration::ArrayStrideIdEXT), array);
    if (size.op == Op::Constant) stride = size[3];
    if (stride == 0 && (size.op != Op::ConstantSizeOfEXT || size[3] != array[2])) {
      binary.unsupported(chain, "steps through a heap by a stride that is computed");
    }
  }
  const auto isSame = [&](const HeapView& view) { return view.pointer == pointer && view.stride == stride; };
  if (const HeapView* known = std::ranges::find_if(heapViews_, isSame); known != heapViews_.end()) {
    return known->variable;
  }
  if (heapViews_.size() == kMostViews) binary.unsupported(chain, "reads too many types from the heaps");
  const ir::Decoration decorations[] = {{Decoration::BuiltIn, builtIn}, {Decoration::ArrayStride, stride}};
  const ValueId variable =
      module.addGlobal(module.types.pointer(info.storage, module.types.runtimeArray(info.element)),
                       {.decorations = module.arena.copy(std::span(decorations, stride != 0 ? 2 : 1))});
  heapViews_.push({pointer, stride, variable});
  return variable;
}

// The type of descriptor that an OpUntypedAccessChainKHR selects.
const Instruction& FunctionReader::descriptorOf(const Instruction& chain, const Instruction& user) {
  constexpr uint32_t kWordsWithOneIndex = 6;
  const bool hasOneIndex = chain.op == Op::UntypedAccessChainKHR && chain.count == kWordsWithOneIndex;
  const Instruction* array = hasOneIndex ? &binary_.definitionOf(chain[3], chain) : nullptr;
  if (array == nullptr || array->op != Op::TypeRuntimeArray) binary_.unsupported(user, "uses an untyped pointer");
  return binary_.definitionOf((*array)[2], *array);
}

void FunctionReader::readHeapTexelPointer(const Instruction& inst) {
  const TypeId image = reader_.typeOf(inst[3], inst);
  if (module_.types.kindOf(image) != TypeKind::Image) binary_.damaged(inst, "names no image type");
  gatherOperands(inst, inst.firstOperand + 1U);
  if (module_.typeOf(values_[0]) != module_.types.pointer(StorageClass::UniformConstant, image) ||
      binary_.definitionOf(inst[4], inst).op != Op::UntypedAccessChainKHR) {
    binary_.unsupported(inst, "does not take a descriptor of its type from a heap");
  }
  const TypeId pointer = module_.types.pointer(StorageClass::Image, numericType(module_.types[image].image.sampled));
  bind(inst, append(Op::ImageTexelPointer, pointer, values_.span(), {}, flagsOf(inst)));
}

void FunctionReader::readHeapAccess(const Instruction& inst) {
  const Instruction& chain = inst.op == Op::BufferPointerEXT ? binary_.definitionOf(inst[3], inst) : inst;
  const Instruction& descriptor = descriptorOf(chain, inst);
  TypeId pointer = TypeId::None;
  if (inst.op == Op::BufferPointerEXT) {
    pointer = reader_.typeOf(inst[1], inst);
    if (descriptor.op != Op::TypeBufferEXT || !module_.types.isPointer(pointer) ||
        indexOf(module_.types.storageOf(pointer)) != descriptor[2] ||
        (descriptor[2] != indexOf(StorageClass::Uniform) && descriptor[2] != indexOf(StorageClass::StorageBuffer)) ||
        module_.types.kindOf(module_.types.pointeeOf(pointer)) != TypeKind::Struct) {
      binary_.unsupported(inst, "does not point to a block of its descriptor's kind");
    }
  } else if (descriptor.op == Op::TypeBufferEXT) {
    return;  // Only OpBufferPointerEXT tells the block's type.
  } else {
    const TypeId type = reader_.typeOf(descriptor[1], chain);
    const TypeKind kind = module_.types.kindOf(type);
    if (kind != TypeKind::Image && kind != TypeKind::Sampler && kind != TypeKind::Handle) {
      binary_.unsupported(inst, "reads plain data through an untyped pointer");
    }
    pointer = module_.types.pointer(StorageClass::UniformConstant, type);
  }
  const ValueId view = reader_.heapViewOf(chain, pointer);
  const ValueId value =
      append(Op::AccessChain, pointer, {view, valueOf(chain[5], chain)}, {}, flagsOf(inst) | flagsOf(chain));
  reader_.check(inst, module_[value]);
  bind(inst, value);
}

}  // namespace burnish::spirv
