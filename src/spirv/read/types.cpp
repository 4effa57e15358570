#include <algorithm>

#include "spirv/read/module_reader.h"
#include "support/limits.h"

namespace burnish::spirv {

namespace {

bool mayHoldOpaque(StorageClass storage) {
  using enum StorageClass;
  return storage == UniformConstant || storage == Function || storage == Private || storage == TileImageEXT ||
         storage == TileAttachmentQCOM;
}

}  // namespace

TypeId ModuleReader::typeOf(uint32_t id, const Instruction& user) {
  const Meaning& meaning = meaningOf(id, user);
  if (meaning.kind != Meaning::Kind::Type) binary.damaged(user, "uses %{}, which is not a type here", id);
  return static_cast<TypeId>(meaning.handle);
}

TypeId ModuleReader::valueTypeOf(uint32_t id, const Instruction& user) {
  const TypeId type = typeOf(id, user);
  if (type == TypeId::Void) binary.damaged(user, "cannot use the type void");
  return type;
}

void ModuleReader::readType(const Instruction& inst) {
  TypeId type = TypeId::Void;
  switch (inst.op) {
    case Op::TypeFunction: return;
    case Op::TypeVoid: break;
    case Op::TypeBool: type = TypeId::Bool; break;
    case Op::TypeInt:
    case Op::TypeFloat: type = readScalarType(inst); break;
    case Op::TypeVector:
    case Op::TypeMatrix: type = readVectorOrMatrixType(inst); break;
    case Op::TypeImage: type = readImageType(inst); break;
    case Op::TypeSampler: type = module.types.sampler(); break;
    case Op::TypeSampledImage:
      type = typeOf(inst[2], inst);
      if (module.types.kindOf(type) != TypeKind::Image) binary.damaged(inst, "needs an image type");
      type = module.types.sampledImage(type);
      break;
    case Op::TypeArray:
    case Op::TypeRuntimeArray: type = readArrayType(inst); break;
    case Op::TypeStruct: type = readStructType(inst); break;
    case Op::TypePointer: type = readPointerType(inst); break;
    case Op::TypeAccelerationStructureKHR:
    case Op::TypeRayQueryKHR:
    case Op::TypeHitObjectNV:
    case Op::TypeHitObjectEXT: type = module.types.handle(inst.op); break;
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeVectorIdEXT:
    case Op::TypeTensorARM: type = readParameterizedType(inst); break;
    default: binary.unsupported(inst, "is not among the declarations that can be read");
  }
  meaningOf(inst).kind = Meaning::Kind::Type;
  meaningOf(inst).handle = indexOf(type);
}

TypeId ModuleReader::readScalarType(const Instruction& inst) const {
  const auto fits = [&](Scalar scalar) {
    if (inst.op == Op::TypeInt) return isInteger(scalar) && isSigned(scalar) == (inst[3] != 0);
    if (inst.count > 3) return isEncoded(scalar) && encodingOf(scalar) == inst[3];
    return isFloat(scalar) && !isEncoded(scalar);
  };
  for (uint32_t i = indexOf(Scalar::I8); i < ir::kScalarCount; ++i) {
    const auto scalar = static_cast<Scalar>(i);
    if (bitsOf(scalar) == inst[2] && fits(scalar)) return numericType(scalar);
  }
  binary.unsupported(inst, "is {} bits wide", inst[2]);
}

TypeId ModuleReader::readVectorOrMatrixType(const Instruction& inst) {
  const TypeId part = typeOf(inst[2], inst);
  const uint32_t count = inst[3];
  const bool isVectorType = inst.op == Op::TypeVector;
  if (isVectorType ? !isScalar(part) : !isVector(part) || !isFloat(scalarOf(part))) {
    binary.damaged(inst, "cannot have parts of that type");
  }
  if (isVectorType && (count == 1 || count > ir::kMaxLanes)) {
    return module.parameterizedType(inst.op, part, {module.typeOperand(part), module.literalOperand(count)});
  }
  if (count < 2 || count > ir::kMaxLanes) binary.unsupported(inst, "has {} parts", count);
  return isVectorType ? numericType(scalarOf(part), count) : numericType(scalarOf(part), rowsOf(part), count);
}

// Vulkan ignores whether an image holds depth, so "not known" is read as "no".
TypeId ModuleReader::readImageType(const Instruction& inst) {
  constexpr uint32_t kWords = 9;
  constexpr uint32_t kWithSampler = 1;
  constexpr uint32_t kWithoutSampler = 2;
  const TypeId sampled = typeOf(inst[2], inst);
  if (!isScalar(sampled) || inst.count != kWords || (inst[7] != kWithSampler && inst[7] != kWithoutSampler)) {
    binary.unsupported(inst, "describes an image of OpenCL");
  }
  return module.types.image({.sampled = scalarOf(sampled),
                             .depth = inst[4] == 1,
                             .arrayed = inst[5] != 0,
                             .multisampled = inst[6] != 0,
                             .storage = inst[7] == kWithoutSampler,
                             .dim = static_cast<spv::Dim>(inst[3]),
                             .format = static_cast<spv::ImageFormat>(inst[8])});
}

// A type that `whole` holds or points to.
TypeId ModuleReader::partOf(const Instruction& whole, uint32_t id) {
  const TypeId part = valueTypeOf(id, whole);
  if (isLogicalPointer(part)) binary.unsupported(whole, "holds a variable pointer");
  const Meaning& inner = meaningOf(id, whole);
  if (inner.depth == limits::kTypeNesting) binary.unsupported(whole, "is nested more than {} deep", inner.depth);
  Meaning& outer = meaningOf(whole);
  outer.depth = std::max<uint8_t>(outer.depth, inner.depth + 1);
  outer.isCoherent |= inner.isCoherent && !module.types.isPointer(part);
  return part;
}

uint32_t ModuleReader::strideOf(const Instruction& type) {
  uint32_t stride = 0;
  for (const Annotation& annotation : outline.annotationsOf(type)) {
    if (annotation.isName()) continue;
    const ir::Decoration decoration = plainDecoration(annotation);
    if (decoration.kind != Decoration::ArrayStride) binary.unsupported(*annotation.inst, "decorates a type");
    stride = decoration.literal;
  }
  return stride;
}

TypeId ModuleReader::readArrayType(const Instruction& inst) {
  const TypeId element = partOf(inst, inst[2]);
  if (inst.op == Op::TypeRuntimeArray) return module.types.runtimeArray(element, strideOf(inst));
  const ValueId length = constantOf(inst[3], inst);
  const TypeId lengthType = module.typeOf(length);
  if (!isScalar(lengthType) || !isInteger(scalarOf(lengthType))) binary.damaged(inst, "needs an integer length");
  if (!module.isSpecialized(length)) {
    if (module.integerOf(length) < 1) binary.damaged(inst, "needs a length of one or more");
    if (module.integerOf(length) > INT32_MAX) binary.unsupported(inst, "has more than {} elements", INT32_MAX);
  }
  return module.arrayType(element, length, strideOf(inst));
}

ir::Decoration ModuleReader::plainDecoration(const Annotation& annotation) const {
  const Instruction& inst = *annotation.inst;
  const EnumerantInfo& info = *findEnumerant(OperandKind::Decoration, indexOf(annotation.kind()));
  const std::span<const OperandInfo> parameters = info.parameters.items();
  if (parameters.empty()) return {annotation.kind()};
  const OperandKind kind = parameters[0].kind;
  if (inst.count != annotation.payload + 2 || inst[annotation.payload + 1] == ir::Decoration::kNoLiteral ||
      kind == OperandKind::LiteralString || kindInfo(kind).category == KindCategory::Id) {
    binary.unsupported(inst, "{} cannot be kept in this place", info.name);
  }
  return {annotation.kind(), inst[annotation.payload + 1]};
}

void ModuleReader::readMembers(const Instruction& inst, std::span<ir::Member> members) {
  const std::span<uint32_t> counts = module.arena.filled<uint32_t>(members.size());
  const auto forEachOfMembers = [&](const auto& visit) {
    for (const Annotation& annotation : outline.annotationsOf(inst)) {
      if (annotation.member == Annotation::kWhole) continue;
      if (annotation.member >= members.size()) binary.damaged(*annotation.inst, "names no member of its struct");
      visit(annotation, members[annotation.member]);
    }
  };
  forEachOfMembers([&](const Annotation& annotation, ir::Member&) { ++counts[annotation.member]; });
  const std::span<ir::Decoration*> storage = module.arena.filled<ir::Decoration*>(members.size());
  for (uint32_t i = 0; i < members.size(); ++i) {
    members[i].type = partOf(inst, inst[2 + i]);
    storage[i] = module.arena.allocate<ir::Decoration>(counts[i]);
  }
  forEachOfMembers([&](const Annotation& annotation, ir::Member& member) {
    if (annotation.isName()) {
      member.name = annotation.name();
      return;
    }
    storage[annotation.member][member.decorations.size()] = plainDecoration(annotation);
    member.decorations = {storage[annotation.member], member.decorations.size() + 1};
    meaningOf(inst).isCoherent |= annotation.makesCoherent();
  });
}

TypeId ModuleReader::readStructType(const Instruction& inst) {
  const std::span<ir::Member> members = module.arena.filled<ir::Member>(inst.count - 2);
  readMembers(inst, members);
  ir::Struct structure = {.members = members};
  List<ir::Decoration> decorations(module.arena);
  for (const Annotation& annotation : outline.annotationsOf(inst)) {
    if (annotation.member != Annotation::kWhole) continue;
    if (annotation.isName()) {
      structure.name = annotation.name();
    } else {
      decorations.push(plainDecoration(annotation));
      meaningOf(inst).isCoherent |= annotation.makesCoherent();
    }
  }
  structure.decorations = decorations.span();
  const bool isReserved = meaningOf(inst).kind == Meaning::Kind::ReservedStruct;
  const TypeId type = isReserved ? static_cast<TypeId>(meaningOf(inst).handle) : module.types.addStruct(structure);
  if (isReserved) module.types.redefineStruct(type, structure);
  if (allMembersOf(module.types, type) > limits::kAllMembers) {
    binary.unsupported(inst, "has more than {} members, with those of the structs inside", limits::kAllMembers);
  }
  return type;
}

// The pointer is made at once, to a struct whose members follow.
void ModuleReader::readForwardPointer(const Instruction& inst) {
  const Instruction& pointer = binary.definitionOf(inst[1], inst);
  if (pointer.op != Op::TypePointer || pointer[2] != indexOf(StorageClass::PhysicalStorageBuffer)) {
    binary.damaged(inst, "names no buffer reference");
  }
  const Instruction& pointee = binary.definitionOf(pointer[3], pointer);
  if (pointee.op != Op::TypeStruct) binary.unsupported(inst, "names a pointer to something other than a struct");
  if (&pointer >= outline.functions.data() || &pointee > &pointer) binary.damaged(pointer, "is out of place");
  Meaning& structure = meaningOf(pointee);
  if (structure.kind == Meaning::Kind::Unread) {
    structure = {.kind = Meaning::Kind::ReservedStruct, .handle = indexOf(module.types.addStruct({}))};
  }
  meaningOf(pointer).kind = Meaning::Kind::Type;
  meaningOf(pointer).handle =
      indexOf(module.types.pointer(StorageClass::PhysicalStorageBuffer, static_cast<TypeId>(structure.handle)));
}

TypeId ModuleReader::readPointerType(const Instruction& inst) {
  const TypeId pointer = module.types.pointer(static_cast<StorageClass>(inst[2]), partOf(inst, inst[3]));
  const ir::Type& info = module.types[pointer];
  if (module.types.holdsOpaque(info.element) && !mayHoldOpaque(info.storage)) {
    binary.unsupported(inst, "points to an image or a sampler in plain memory");
  }
  if (const uint32_t stride = strideOf(inst); stride != 0) {
    const uint32_t known = info.stride;
    if (known != 0 && known != stride) binary.unsupported(inst, "differs from another pointer only in its stride");
    module.types.setStride(pointer, stride);
  }
  return pointer;
}

TypeId ModuleReader::readParameterizedType(const Instruction& inst) {
  const TypeId component = typeOf(inst[2], inst);
  if (!isScalar(component)) binary.damaged(inst, "needs a scalar component");
  operands_.clear();
  operands_.push(module.typeOperand(component));
  for (const uint32_t id : inst.from(3)) operands_.push(constantOf(id, inst));
  return module.parameterizedType(inst.op, component, operands_.span(), inst.op == Op::TypeTensorARM);
}

}  // namespace burnish::spirv
