#include "spirv/write/declarations.h"

#include <algorithm>

namespace burnish::spirv {

namespace {

// Under the Vulkan memory model, each access says this.
bool isRetired(const Module& module, const ir::Decoration& decoration) {
  return module.memoryModel == spv::MemoryModel::Vulkan &&
         (decoration.kind == Decoration::Coherent || decoration.kind == Decoration::Volatile);
}

bool isNamedBlock(const ir::Types& types, const Inst& variable) {
  return variable.op == Op::Variable && isBlockType(types, types.pointeeOf(variable.type)) &&
         !types.structOf(types.pointeeOf(variable.type)).name.empty();
}

bool holdsBufferReferences(const ir::Types& types, TypeId pointer) {
  if (!types.isPointer(pointer)) return false;
  TypeId type = types.pointeeOf(pointer);
  while (types.kindOf(type) == TypeKind::Array) type = types.partType(type);
  return isBufferReference(types, type);
}

}  // namespace

Declarations::Declarations(Module& module, bool withNames) : module_(module), withNames_(withNames) {
  constexpr size_t kTypicalWords = 256;
  annotations.reserve(kTypicalWords);
  definitions.reserve(kTypicalWords);
  typeIds_.resize(module.types.bound(), 0);
  valueIds_.resize(module.bound(), 0);
}

// ---- Types

Id Declarations::define(Op op, Words operands) {
  const Id id = newId();
  definitions.write(op, {id}, operands);
  return id;
}

Id Declarations::defineValue(Op op, Id type, Words operands) {
  const Id id = newId();
  definitions.write(op, {type, id}, operands);
  return id;
}

Id Declarations::declareType(TypeId type) {
  typeIds_.resize(module_.types.bound(), 0);
  ++typeDepth_;
  const Id id = type < TypeId::FirstInTable ? writeNumericType(type) : writeTableType(type);
  typeIds_[indexOf(type)] = id;
  rules.noteType(type);
  while (typeDepth_ == 1 && !forwardPointers_.empty()) {
    const TypeId pointer = forwardPointers_.pop();
    writePointer(pointer, typeIds_[indexOf(pointer)]);
    rules.noteType(pointer);
  }
  --typeDepth_;
  return id;
}

Id Declarations::writeNumericType(TypeId type) {
  const Scalar scalar = scalarOf(type);
  if (type == TypeId::Void) return define(Op::TypeVoid, {});
  if (type == TypeId::Bool) return define(Op::TypeBool, {});
  if (!isScalar(type)) {
    const Id part = typeId(module_.types.partType(type));
    return define(isMatrix(type) ? Op::TypeMatrix : Op::TypeVector, {part, module_.types.partCount(type)});
  }
  if (isEncoded(scalar)) {
    const uint32_t encoding = encodingOf(scalar);
    features.need(OperandKind::FPEncoding, encoding);
    return define(Op::TypeFloat, {bitsOf(scalar), encoding});
  }
  if (isFloat(scalar)) return define(Op::TypeFloat, {bitsOf(scalar)});
  return define(Op::TypeInt, {bitsOf(scalar), isSigned(scalar) ? 1U : 0U});
}

Id Declarations::writeTableType(TypeId type) {
  const ir::Type& info = module_.types[type];
  const ir::ImageShape& image = info.image;
  switch (info.kind) {
    case TypeKind::Array:
    case TypeKind::RuntimeArray: {
      const Id element = typeId(info.element);
      const Id id = info.kind == TypeKind::Array ? define(Op::TypeArray, {element, valueId(info.length)})
                                                 : define(Op::TypeRuntimeArray, {element});
      if (info.stride != 0) decorate(id, {Decoration::ArrayStride, info.stride});
      return id;
    }
    case TypeKind::Struct: return writeStruct(*info.structure);
    case TypeKind::Pointer: {
      const Id id = newId();
      // A buffer reference inside another type may lead back to that type.
      const bool mayBeCyclic = isBufferReference(module_.types, type) && isStruct(module_.types, info.element);
      if (mayBeCyclic && typeIds_[indexOf(info.element)] == 0) {
        definitions.write(Op::TypeForwardPointer, {id, indexOf(info.storage)});
        forwardPointers_.push(type);
      } else {
        writePointer(type, id);
      }
      return id;
    }
    case TypeKind::Image:
      return define(Op::TypeImage, {typeId(numericType(image.sampled)), indexOf(image.dim), indexOf(image.depth),
                                    indexOf(image.arrayed), indexOf(image.multisampled), image.storage ? 2U : 1U,
                                    indexOf(image.format)});
    case TypeKind::Sampler: return image.depth ? typeId(module_.types.sampler()) : define(Op::TypeSampler, {});
    case TypeKind::SampledImage: return define(Op::TypeSampledImage, {typeId(info.element)});
    case TypeKind::Parameterized: return writeParameterized(info);
    default: return define(info.declaration, {});
  }
}

Id Declarations::writeParameterized(const ir::Type& type) {
  const Inst& declaration = module_[type.parameters];
  const uint32_t base = scratch_.size();
  for (const ValueId operand : declaration.values()) scratch_.push(valueId(operand));
  const Id id = newId();
  const uint32_t start = definitions.begin({id});
  definitions.add(scratch_.span(base));
  scratch_.truncate(base);
  if (declaration.op == Op::Intrinsic) {
    definitions.endIntrinsic(declaration, start);
  } else {
    definitions.end(declaration.op, start);
  }
  return id;
}

void Declarations::writePointer(TypeId type, Id id) {
  const Id pointee = typeId(module_.types.pointeeOf(type));
  definitions.write(Op::TypePointer, {id, indexOf(module_.types.storageOf(type)), pointee});
  if (const uint32_t stride = module_.types[type].stride; stride != 0) {
    decorate(id, {Decoration::ArrayStride, stride});
  }
}

Id Declarations::writeStruct(const ir::Struct& structure) {
  const uint32_t base = scratch_.size();
  for (const ir::Member& member : structure.members) scratch_.push(typeId(member.type));
  const Id id = define(Op::TypeStruct, scratch_.span(base));
  scratch_.truncate(base);
  name(id, structure.name);
  for (const ir::Decoration& decoration : structure.decorations) decorate(id, decoration);
  for (uint32_t i = 0; i < structure.members.size(); ++i) {
    const ir::Member& member = structure.members[i];
    if (withNames_ && !member.name.empty()) names.writeWithText(Op::MemberName, {id, i}, member.name);
    for (const ir::Decoration& decoration : member.decorations) decorateMember(id, i, decoration);
  }
  return id;
}

Id Declarations::functionTypeId(const ir::Function& function) {
  const uint32_t base = scratch_.size();
  scratch_.push(typeId(function.returnType));
  for (const ValueId parameter : function.parameters) scratch_.push(typeId(module_.typeOf(parameter)));
  const std::span<const Id> signature = scratch_.span(base);
  const uint32_t* known = std::ranges::find_if(functionTypes_, [&](uint32_t start) {
    return wordCountIn(definitions[start]) == 2 + signature.size() &&
           std::equal(signature.begin(), signature.end(), &definitions[start + 2]);
  });
  const bool isNew = known == functionTypes_.end();
  if (isNew) functionTypes_.push(definitions.size());
  const Id id = isNew ? define(Op::TypeFunction, signature) : definitions[*known + 1];
  scratch_.truncate(base);
  return id;
}

// ---- Values

// Not recursive, since a chain of specialization constants can be as long as the shader.
Id Declarations::declareValue(ValueId value) {
  require(value != ValueId::None && module_[value].has(Flags::ModuleLevel), "a value is used before its definition");
  if (module_[value].op == Op::LiteralOperand) return module_[value].literal(0);
  valueIds_.resize(module_.bound(), 0);
  const uint32_t base = undeclared_.size();
  undeclared_.push(value);
  while (undeclared_.size() > base) {
    const ValueId top = undeclared_.back();
    const uint32_t waiting = undeclared_.size();
    if (!isAllZero(top)) {
      for (const ValueId operand : module_[top].values()) {
        if (valueIds_[indexOf(operand)] == 0) undeclared_.push(operand);
      }
    }
    if (undeclared_.size() > waiting) continue;
    undeclared_.pop();
    if (valueIds_[indexOf(top)] == 0) bind(top, writeValue(top));
  }
  return valueIds_[indexOf(value)];
}

bool Declarations::isAllZero(ValueId constant) const {
  const Inst& inst = module_[constant];
  if (inst.op == Op::Constant) return module_.bitsOf(constant) == 0;
  // Offsets and the like must be spelled out for some drivers, so integers are.
  if (inst.op != Op::ConstantComposite || !isFloat(scalarOf(inst.type)) || isEncoded(scalarOf(inst.type))) return false;
  return std::ranges::all_of(inst.values(), [this](ValueId part) { return isAllZero(part); });
}

Id Declarations::writeValue(ValueId value) {
  const Inst& inst = module_[value];
  if (inst.op == Op::String) return stringId(module_.symbolOf(value).name);
  if (inst.op == Op::TypeOperand) return typeId(inst.type);
  if (inst.op == Op::CompositeConstructReplicateEXT) return writeReplicated(inst);
  if (isHeapView(module_, value)) return heapArrayId(value);
  const bool isInitialized = inst.op == Op::Variable && inst.valueCount != 0;
  if (isInitialized && module_.types.storageOf(inst.type) == StorageClass::Workgroup) {
    return writeZeroedShared(value);
  }
  const Id type = typeId(inst.type);
  rules.noteArithmetic(inst.type);
  if (inst.op == Op::SpecConstant && std::ranges::count(module_[workgroupSize_].values(), value) != 0) {
    return writeAxis(value);
  }
  if (inst.op == Op::Constant || inst.op == Op::SpecConstant) return writeScalar(value);
  if (isAllZero(value)) return defineValue(Op::ConstantNull, type);

  const Id id = newId();
  const uint32_t start = definitions.begin({type, id});
  const bool isOperation = isReusable(inst.op);
  if (isOperation) definitions.add(instructionInfo(inst.op).number);
  if (inst.op == Op::Variable) definitions.add(indexOf(module_.types.storageOf(inst.type)));
  for (const ValueId operand : inst.values()) definitions.add(valueIds_[indexOf(operand)]);
  definitions.add(inst.literals());
  definitions.end(isOperation ? Op::SpecConstantOp : inst.op, start);
  describe(id, value);
  if (inst.op == Op::Variable) {
    globals_.push(value);
    rules.noteGlobal(inst);
  }
  return id;
}

// The one constituent of a cooperative matrix stands for all, with no need of an extension.
Id Declarations::writeReplicated(const Inst& inst) {
  const bool isKnown = module_.isConstant(inst.value(0));
  Op op = isKnown ? Op::ConstantComposite : Op::SpecConstantComposite;
  if (!isCooperative(module_.types, inst.type)) {
    op = isKnown ? Op::ConstantCompositeReplicateEXT : Op::SpecConstantCompositeReplicateEXT;
    features.need(spv::Capability::ReplicatedCompositesEXT);
  }
  return defineValue(op, typeId(inst.type), {valueIds_[indexOf(inst.value(0))]});
}

// Vulkan wants this spelling of zero there, even for a scalar.
Id Declarations::writeZeroedShared(ValueId variable) {
  const Inst& inst = module_[variable];
  const Id type = typeId(inst.type);
  const Id zero = defineValue(Op::ConstantNull, typeId(module_.types.pointeeOf(inst.type)));
  const Id id = defineValue(Op::Variable, type, {indexOf(StorageClass::Workgroup), zero});
  describe(id, variable);
  globals_.push(variable);
  return id;
}

Id Declarations::writeScalar(ValueId value) {
  const Inst& inst = module_[value];
  const bool isSpec = inst.op == Op::SpecConstant;
  const Id type = typeId(inst.type);
  const Id id = newId();
  if (inst.type == TypeId::Bool) {
    constexpr Op kBooleans[2][2] = {{Op::ConstantFalse, Op::ConstantTrue},
                                    {Op::SpecConstantFalse, Op::SpecConstantTrue}};
    definitions.write(kBooleans[indexOf(isSpec)][inst.literal(0)], {type, id});
  } else if (bitsOf(scalarOf(inst.type)) == 64) {
    definitions.write(inst.op, {type, id, inst.literal(0), inst.literal(1)});
  } else {
    definitions.write(inst.op, {type, id, static_cast<uint32_t>(module_.integerOf(value))});
  }
  if (isSpec) describe(id, value);
  return id;
}

void Declarations::hideAxesOf(ValueId workgroupSize) {
  workgroupSize_ = workgroupSize;
  for (const ValueId axis : module_[workgroupSize].values()) {
    if (module_[axis].op == Op::SpecConstant) bind(axis, 0);
  }
}

Id Declarations::writeAxis(ValueId axis) {
  const std::span<const ValueId> axes = module_[workgroupSize_].values();
  const auto position = static_cast<uint32_t>(std::ranges::find(axes, axis) - axes.begin());
  const Id id = newId();
  definitions.write(Op::SpecConstantOp, {typeId(module_.typeOf(axis)), id, instructionInfo(Op::CompositeExtract).number,
                                         valueId(workgroupSize_), position});
  return id;
}

Id Declarations::stringId(std::string_view text) {
  const Id id = newId();
  strings.writeWithText(Op::String, {id}, text);
  return id;
}

Id Declarations::importSet(Id& known, std::string_view set) {
  if (known == 0) {
    known = newId();
    imports.writeWithText(Op::ExtInstImport, {known}, set);
  }
  return known;
}

Id Declarations::otherSetId(std::string_view set) {
  if (set == kGlslSet) return glslSetId();
  for (const auto& [known, id] : otherSets_) {
    if (known == set) return id;
  }
  return importSet(otherSets_[otherSets_.push({set, 0})].id, set);
}

Id Declarations::debugPrintfSetId() {
  if (module_.target.spirv < SpirvVersion::V1_6) features.needExtension("SPV_KHR_non_semantic_info");
  return importSet(debugPrintfSet_, kPrintfSet);
}

// ---- Names and decorations

void Declarations::name(Id id, std::string_view text) {
  if (withNames_ && !text.empty()) names.writeWithText(Op::Name, {id}, text);
}

void Declarations::decorate(Id id, const ir::Decoration& decoration) {
  if (isRetired(module_, decoration)) return;
  const uint32_t words[] = {id, indexOf(decoration.kind), decoration.literal};
  annotations.write(Op::Decorate, std::span(words, decoration.literal == ir::Decoration::kNoLiteral ? 2 : 3));
  rules.noteDecoration(decoration, false);
}

void Declarations::decorateMember(Id id, uint32_t member, const ir::Decoration& decoration) {
  if (isRetired(module_, decoration)) return;
  const uint32_t words[] = {id, member, indexOf(decoration.kind), decoration.literal};
  annotations.write(Op::MemberDecorate, std::span(words, decoration.literal == ir::Decoration::kNoLiteral ? 3 : 4));
  rules.noteDecoration(decoration, true);
}

void Declarations::writeAnnotations() {
  for (const ValueId annotation : module_.annotations) {
    const Inst& inst = module_[annotation];
    if (valueIds_[indexOf(inst.value(0))] == 0) continue;
    features.need(instructionInfo(inst.op).requirement);
    features.need(OperandKind::Decoration, module_[inst.value(1)].literal(0));
    const uint32_t base = scratch_.size();
    for (const ValueId operand : inst.values()) scratch_.push(module_[operand].op == Op::String ? 0 : valueId(operand));
    const uint32_t start = annotations.begin();
    for (uint32_t i = 0; i < inst.valueCount; ++i) {
      if (module_[inst.value(i)].op == Op::String) {
        annotations.addText(module_.symbolOf(inst.value(i)).name);
      } else {
        annotations.add(scratch_[base + i]);
      }
    }
    annotations.end(inst.op, start);
    scratch_.truncate(base);
  }
}

void Declarations::decorateByFlags(Id id, Op op, Flags flags) {
  const auto has = [flags](Flags flag) { return (flags & flag) != Flags::None; };
  if (has(Flags::Relaxed)) decorate(id, {Decoration::RelaxedPrecision});
  if (has(Flags::NonUniform)) decorate(id, {Decoration::NonUniform});
  // Drivers also heed it on a library function, where a SPIR-V input may have put it.
  const bool isLibraryCall = ir::isExtended(op) || op == Op::FmaKHR || op == Op::Intrinsic;
  if (has(Flags::Precise) && (traitsOf(op).contractible || (isLibraryCall && module_.listsAllFeatures))) {
    decorate(id, {Decoration::NoContraction});
  }
}

void Declarations::describe(Id id, ValueId value) {
  const Inst& inst = module_[value];
  const ir::Symbol& symbol = module_.symbolOf(value);
  name(id, symbol.name);
  // Without it, reflection libraries have no name at all for the block's binding.
  if (withNames_ && symbol.name.empty() && isNamedBlock(module_.types, inst)) names.writeWithText(Op::Name, {id}, "");
  const auto declared = [&symbol](Decoration kind) { return hasDecoration(symbol.decorations, kind); };
  for (const ir::Decoration& decoration : symbol.decorations) decorate(id, decoration);
  if (inst.has(Flags::Relaxed) && !declared(Decoration::RelaxedPrecision)) {
    decorate(id, {Decoration::RelaxedPrecision});
  }
  const bool isParameter = inst.op == Op::FunctionParameter;
  if (!isParameter && inst.op != Op::Variable) return;
  if (holdsBufferReferences(module_.types, inst.type) && !declared(Decoration::RestrictPointer) &&
      !declared(Decoration::AliasedPointer)) {
    decorate(id, {Decoration::AliasedPointer});
  } else if (isParameter && isBufferReference(module_.types, inst.type) && !declared(Decoration::Restrict) &&
             !declared(Decoration::Aliased)) {
    decorate(id, {Decoration::Aliased});
  }
}

}  // namespace burnish::spirv
