#include "glsl/front/lower/resource_types.h"

#include "ir/cursor.h"
#include "ir/walk.h"
#include "shader/sizes.h"

namespace burnish::glsl {
namespace {

// The arrays of `type` as one.
TypeId flattened(Interface& interface, const InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  for (TypeId level = variable.type; isArray(types, level); level = types[level].element) {
    if (types.kindOf(level) == TypeKind::Array && types[level].count == 0) {
      interface.diagnostics.fatal(variable.where, "an array of arrays of resources cannot have a specialized size");
    }
  }
  const TypeId element = innermostElement(types, variable.type);
  const uint64_t count = shader::elementsOf(types, variable.type);
  if (count > INT32_MAX)
    interface.diagnostics.fatal(variable.where, "'{}' has too many elements", interface.text(variable));
  return isUnsized(types, variable.type) ? interface.types.runtimeArray(element)
                                         : interface.module.arrayType(element, static_cast<uint32_t>(count));
}

// Replaces the chain's indices into the arrays of `type` by one.
void joinIndices(Module& module, ValueId previous, Inst& chain, TypeId type) {
  ir::Cursor at(module, previous);
  uint32_t next = 1;
  ValueId joined = module.uintConstant(0);
  for (; isArray(module.types, type); type = module.types[type].element) {
    ValueId index = chain.value(next++);
    const Flags flags = (module[index].flags | module[joined].flags) & Flags::NonUniform;
    if (module.typeOf(index) != TypeId::Uint) {
      const bool isWord = ir::bitsOf(ir::scalarOf(module.typeOf(index))) == 32;
      index = at.add(isWord ? Op::Bitcast : Op::UConvert, TypeId::Uint, {index}, {}, flags);
    }
    const ValueId first =
        at.add(Op::IMul, TypeId::Uint, {joined, module.uintConstant(module.types[type].count)}, {}, flags);
    joined = at.add(Op::IAdd, TypeId::Uint, {first, index}, {}, flags);
  }
  chain.operands[1] = joined;
  std::copy(chain.operands + next, chain.operands + chain.valueCount, chain.operands + 2);
  chain.valueCount = static_cast<uint16_t>(chain.valueCount - (next - 2));
}

TypeId withWideImages(Module& module, TypeId type) {
  if (!isInTable(type)) return type;
  const ir::Type& info = module.types[type];
  switch (info.kind) {
    case TypeKind::Pointer: return module.types.pointer(info.storage, withWideImages(module, info.element));
    case TypeKind::SampledImage: return module.types.sampledImage(withWideImages(module, info.element));
    case TypeKind::RuntimeArray: return module.types.runtimeArray(withWideImages(module, info.element), info.stride);
    case TypeKind::Array:
      return module.types.array(withWideImages(module, info.element), info.length, info.count, info.stride);
    case TypeKind::Image: {
      ir::ImageShape shape = info.image;
      if (shape.sampled == Scalar::F16) shape.sampled = Scalar::F32;
      return module.types.image(shape);
    }
    default: return type;
  }
}

}  // namespace

void widenHalfImages(Module& module) {
  for (uint32_t i = 0; i < module.bound(); ++i) {
    TypeId& type = module[ValueId{i}].type;
    const TypeId held = module.types.isPointer(type) ? module.types.pointeeOf(type) : type;
    if (isOpaque(module.types, held)) type = withWideImages(module, type);
  }
}

void flattenResourceArrays(Interface& interface) {
  Module& module = interface.module;
  const ir::Types& types = interface.types;
  const std::span<const InterfaceVariable*> nested = module.arena.filled<const InterfaceVariable*>(module.bound());
  for (const InterfaceVariable* variable : interface.variables) {
    if (!isResource(variable->qualifiers.storage) || variable->global == ValueId::None ||
        !isArray(types, variable->type) || !isArray(types, types[variable->type].element)) {
      continue;
    }
    nested[indexOf(variable->global)] = variable;
    module[variable->global].type =
        module.types.pointer(storageOf(module, variable->global), flattened(interface, *variable));
  }
  for (const ir::Function& function : module.functions) {
    forEachWithPrevious(module, function.body, [&](ValueId previous, ValueId, Inst& inst) {
      for (const ValueId operand : inst.values()) {
        const InterfaceVariable* variable = indexOf(operand) < nested.size() ? nested[indexOf(operand)] : nullptr;
        if (variable == nullptr) continue;
        uint32_t levels = 0;
        for (TypeId type = variable->type; isArray(types, type); type = types[type].element) ++levels;
        if (inst.op != Op::AccessChain || inst.valueCount <= levels) {
          interface.diagnostics.fatal(inst.loc,
                                      "'{}' is an array of arrays of resources, so only its elements can be used",
                                      interface.text(*variable));
        }
        return joinIndices(module, previous, inst, variable->type);
      }
    });
  }
}

}  // namespace burnish::glsl
