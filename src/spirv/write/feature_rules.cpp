#include "spirv/write/feature_rules.h"

#include <algorithm>

namespace burnish::spirv {
namespace {

using spv::Capability;

constexpr uint32_t bit(Scalar scalar) {
  return 1U << indexOf(scalar);
}

constexpr uint32_t kInt8 = bit(Scalar::I8) | bit(Scalar::U8);
constexpr uint32_t kInt16 = bit(Scalar::I16) | bit(Scalar::U16);
constexpr uint32_t kFloat16 = bit(Scalar::F16);
constexpr uint32_t kAny16 = kInt16 | kFloat16 | bit(Scalar::BF16);
constexpr uint32_t kAny8 = kInt8 | bit(Scalar::E5M2) | bit(Scalar::E4M3) | bit(Scalar::UE8M0) | bit(Scalar::MxInt8);

struct SmallStorage {
  StorageClass storage;
  Capability for8Bits;
  Capability for16Bits;
};

constexpr SmallStorage kSmallStorage[] = {
    {StorageClass::StorageBuffer, Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess},
    {StorageClass::PhysicalStorageBuffer, Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess},
    {StorageClass::Uniform, Capability::UniformAndStorageBuffer8BitAccess,
     Capability::UniformAndStorageBuffer16BitAccess},
    {StorageClass::PushConstant, Capability::StoragePushConstant8, Capability::StoragePushConstant16},
    {StorageClass::Input, Capability::Int8, Capability::StorageInputOutput16},
    {StorageClass::Output, Capability::Int8, Capability::StorageInputOutput16},
};

struct ImageDimension {
  spv::Dim dim;
  bool onlyArrayed;
  Capability sampled;
  Capability storage;
};

constexpr ImageDimension kImageDimensions[] = {
    {spv::Dim::Dim1D, false, Capability::Sampled1D, Capability::Image1D},
    {spv::Dim::Rect, false, Capability::SampledRect, Capability::ImageRect},
    {spv::Dim::Buffer, false, Capability::SampledBuffer, Capability::ImageBuffer},
    {spv::Dim::Cube, true, Capability::SampledCubeArray, Capability::ImageCubeArray},
    {spv::Dim::SubpassData, false, Capability::InputAttachment, Capability::InputAttachment},
};

// What indexing an array of descriptors needs. Shader stands for nothing.
struct Indexing {
  Capability dynamic;
  Capability nonUniform;
};

Indexing imageIndexing(const ir::ImageShape& image) {
  using enum Capability;
  if (image.dim == spv::Dim::SubpassData) {
    return {InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing};
  }
  if (image.dim != spv::Dim::Buffer) {
    return {Shader, image.storage ? StorageImageArrayNonUniformIndexing : SampledImageArrayNonUniformIndexing};
  }
  if (image.storage) return {StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing};
  return {UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing};
}

Indexing opaqueIndexing(const ir::Type& type) {
  using enum Capability;
  if (type.declaration == Op::TypeTensorARM) {
    return {StorageTensorArrayDynamicIndexingARM, StorageTensorArrayNonUniformIndexingARM};
  }
  const bool isImageOrSampler =
      type.kind == TypeKind::Image || type.kind == TypeKind::Sampler || type.kind == TypeKind::SampledImage;
  return isImageOrSampler ? imageIndexing(type.image) : Indexing{Shader, Shader};
}

// A chain is also marked when only an index inside the descriptor's memory is not uniform.
bool selectsNonUniformly(const Module& module, const Inst& chain, uint32_t descriptorIndices) {
  const auto isMarked = [&](ValueId value) { return module[value].has(Flags::NonUniform); };
  const uint32_t outer = std::min<uint32_t>(1 + descriptorIndices, chain.valueCount);
  return chain.has(Flags::NonUniform) && (std::ranges::any_of(chain.values().first(outer), isMarked) ||
                                          std::ranges::none_of(chain.values().subspan(outer), isMarked));
}

Capability byWidth(TypeId type, Capability for16Bits, Capability for32Bits, Capability for64Bits) {
  const uint32_t bits = bitsOf(scalarOf(type));
  if (bits == 16) return for16Bits;
  return bits == 32 ? for32Bits : for64Bits;
}

// gl_PerVertex may declare these without the capability, as long as nothing touches them.
bool needsCapabilityOnlyWhenUsed(BuiltIn builtIn) {
  return builtIn == BuiltIn::PointSize || builtIn == BuiltIn::ClipDistance || builtIn == BuiltIn::CullDistance;
}

}  // namespace

uint32_t FeatureRules::smallScalarsIn(TypeId type) const {
  if (type < TypeId::FirstInTable) return bit(scalarOf(type)) & (kAny8 | kAny16);
  return indexOf(type) < smallScalars_.size() ? smallScalars_[indexOf(type)] : 0;
}

void FeatureRules::noteType(TypeId type) {
  if (type < TypeId::FirstInTable) {
    const Scalar scalar = scalarOf(type);
    if (bitsOf(scalar) == 64) features_.need(isFloat(scalar) ? Capability::Float64 : Capability::Int64);
    declaredSmall_ |= smallScalarsIn(type);
    return;
  }
  const ir::Type& info = module_.types[type];
  if (info.kind == TypeKind::Image) noteImage(info.image);
  if (info.kind == TypeKind::Pointer) notePointer(info);
  if (info.kind == TypeKind::Parameterized) noteParameterized(info);
  if (info.declaration == Op::TypeAccelerationStructureKHR && module_.entry.stage < Stage::RayGeneration) {
    features_.need(Capability::RayQueryKHR);
  } else if (info.kind == TypeKind::Handle) {
    features_.need(instructionInfo(info.declaration).requirement);
  }
  if (declaredSmall_ == 0) return;
  const bool hasElements = isArray(module_.types, type) || (info.kind == TypeKind::Parameterized && !info.holdsOpaque);
  uint32_t inside = hasElements ? smallScalarsIn(info.element) : 0;
  if (info.kind == TypeKind::Struct) {
    for (const ir::Member& member : info.structure->members) inside |= smallScalarsIn(member.type);
  }
  smallScalars_.resize(module_.types.bound(), 0);
  smallScalars_[indexOf(type)] = inside;
}

void FeatureRules::noteParameterized(const ir::Type& type) {
  if (type.declaration == Op::Intrinsic) return;
  features_.need(instructionInfo(type.declaration).requirement);
  noteArithmetic(type.element);
  if (type.declaration == Op::TypeVector ||
      (type.declaration == Op::TypeVectorIdEXT && !features_.has(Capability::CooperativeVectorNV))) {
    features_.need(Capability::LongVectorEXT);
  }
  if (type.declaration != Op::TypeCooperativeMatrixKHR) return;
  const Scalar component = scalarOf(type.element);
  if (component == Scalar::BF16) features_.need(Capability::BFloat16CooperativeMatrixKHR);
  if (component == Scalar::E5M2 || component == Scalar::E4M3) features_.need(Capability::Float8CooperativeMatrixEXT);
}

void FeatureRules::noteSharedBlock(TypeId type) {
  const TypeId block = innermostElement(module_.types, type);
  if (!isStructWith(module_.types, block, Decoration::Block)) return;
  features_.need(Capability::WorkgroupMemoryExplicitLayoutKHR);
  if ((smallScalarsIn(block) & kAny8) != 0) features_.need(Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR);
  if ((smallScalarsIn(block) & kAny16) != 0) features_.need(Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR);
}

void FeatureRules::finish() {
  for (const Capability capability : marked_) {
    if (std::ranges::count(indexed_, capability) != 0) features_.need(capability);
  }
  // A type that is only converted to and from still needs some capability that allows it.
  uint32_t unsupported = declaredSmall_;
  for (const SmallStorage& row : kSmallStorage) {
    if (unsupported != 0 && features_.has(row.for8Bits)) unsupported &= ~kAny8;
    if (unsupported != 0 && features_.has(row.for16Bits)) unsupported &= ~kAny16;
  }
  needArithmetic(unsupported);
}

void FeatureRules::noteImage(const ir::ImageShape& image) {
  for (const ImageDimension& row : kImageDimensions) {
    if (row.dim != image.dim || (row.onlyArrayed && !image.arrayed)) continue;
    features_.need(image.storage ? row.storage : row.sampled);
  }
  if (image.storage && image.multisampled && image.dim != spv::Dim::SubpassData) {
    features_.need(Capability::StorageImageMultisample);
    if (image.arrayed) features_.need(Capability::ImageMSArray);
  }
  if (bitsOf(image.sampled) == 64) features_.need(Capability::Int64ImageEXT);
  if (image.format != spv::ImageFormat::Unknown) features_.need(OperandKind::ImageFormat, indexOf(image.format));
}

void FeatureRules::notePointer(const ir::Type& pointer) {
  if (pointer.storage > StorageClass::PushConstant) features_.need(OperandKind::StorageClass, indexOf(pointer.storage));
  if (pointer.storage == StorageClass::Workgroup) noteSharedBlock(pointer.element);
  uint32_t left = smallScalarsIn(pointer.element);
  if (left == 0) return;
  if (pointer.storage == StorageClass::Uniform) {
    // Only a pointer to the whole block tells a uniform block from an old-style storage block.
    const TypeId block = innermostElement(module_.types, pointer.element);
    if (!isStruct(module_.types, block) || module_.types.structOf(block).decorations.empty()) return;
    // The latter counts as a storage buffer for 16 bits, and as a uniform one for 8.
    if (isStructWith(module_.types, block, Decoration::BufferBlock) && (left & kAny16) != 0) {
      features_.need(Capability::StorageBuffer16BitAccess);
      left &= ~kAny16;
    }
  }
  for (const SmallStorage& row : kSmallStorage) {
    if (row.storage != pointer.storage) continue;
    if ((left & kAny8) != 0) features_.need(row.for8Bits);
    if ((left & kAny16) != 0) features_.need(row.for16Bits);
    return;
  }
  noteArithmetic(pointer.element);
}

void FeatureRules::needArithmetic(uint32_t small) {
  if ((small & kInt8) != 0) features_.need(Capability::Int8);
  if ((small & kInt16) != 0) features_.need(Capability::Int16);
  if ((small & kFloat16) != 0) features_.need(Capability::Float16);
}

void FeatureRules::noteDecoration(const ir::Decoration& decoration, bool onMember) {
  switch (decoration.kind) {
    case Decoration::Offset:
    case Decoration::Location:
    case Decoration::Binding:
    case Decoration::DescriptorSet:
    case Decoration::Block:
    case Decoration::ColMajor:
    case Decoration::MatrixStride:
    case Decoration::RelaxedPrecision: return;
    case Decoration::BuiltIn: {
      const auto builtIn = static_cast<BuiltIn>(decoration.literal);
      if (!onMember || !needsCapabilityOnlyWhenUsed(builtIn)) noteBuiltIn(builtIn);
      return;
    }
    default: features_.need(OperandKind::Decoration, indexOf(decoration.kind));
  }
}

void FeatureRules::noteBuiltIn(BuiltIn builtIn) {
  const Stage stage = module_.entry.stage;
  if (builtIn == BuiltIn::PointSize && stage == Stage::Geometry) features_.need(Capability::GeometryPointSize);
  if (builtIn == BuiltIn::PointSize && (stage == Stage::TessControl || stage == Stage::TessEvaluation)) {
    features_.need(Capability::TessellationPointSize);
  }
  if (stage < Stage::Geometry && (builtIn == BuiltIn::Layer || builtIn == BuiltIn::ViewportIndex)) {
    const Capability core = builtIn == BuiltIn::Layer ? Capability::ShaderLayer : Capability::ShaderViewportIndex;
    features_.need(module_.target.spirv >= SpirvVersion::V1_5 ? core : Capability::ShaderViewportIndexLayerEXT);
  }
  if (builtIn == BuiltIn::ViewportIndex && stage == Stage::Geometry) features_.need(Capability::MultiViewport);
  features_.need(OperandKind::BuiltIn, indexOf(builtIn));
}

void FeatureRules::noteGlobal(const Inst& variable) {
  if (module_.types.kindOf(module_.types.pointeeOf(variable.type)) == TypeKind::RuntimeArray) {
    features_.need(Capability::RuntimeDescriptorArray);
  }
}

void FeatureRules::noteSmallOperands(const Inst& inst) {
  constexpr Op kStorageOps[] = {Op::Load, Op::Store, Op::FConvert, Op::SConvert, Op::UConvert, Op::CopyObject};
  const bool onlyMoves = std::ranges::count(kStorageOps, inst.op) != 0;
  if (isInterpolation(inst.op) && scalarOf(inst.type) == Scalar::F16)
    features_.needExtension("SPV_AMD_gpu_shader_half_float");
  if (inst.op == Op::Dot && scalarOf(inst.type) == Scalar::BF16) features_.need(Capability::BFloat16DotProductKHR);
  const auto note = [&](TypeId type) {
    if (!onlyMoves || type >= TypeId::FirstInTable || isMatrix(type)) noteArithmetic(type);
  };
  note(inst.type);
  for (const ValueId value : inst.values()) note(module_.typeOf(value));
}

void FeatureRules::noteOperation(const Inst& inst, const InstructionInfo& info) {
  features_.need(info.requirement);
  noteImageOperation(inst);
  // The capability Groups brings its own reductions and scans.
  const bool isOfGroups =
      info.requirement.capabilities.count == 1 && info.requirement.capabilities.items()[0] == Capability::Groups;
  if (inst.literalCount != 0 && info.leadingIds < info.operands.count && !isOfGroups) {
    const OperandKind kind = info.operands.items()[info.leadingIds].kind;
    const bool isArithmetic = kind == OperandKind::GroupOperation && inst.op != Op::GroupNonUniformBallotBitCount &&
                              inst.literal(0) < indexOf(spv::GroupOperation::ClusteredReduce);
    if (isArithmetic) features_.need(Capability::GroupNonUniformArithmetic);
    features_.need(kind, inst.literal(0));
  }
  if (inst.op == Op::ImageRead || inst.op == Op::ImageSparseRead || inst.op == Op::ImageWrite) {
    const ir::ImageShape& image = module_.types[module_.typeOf(inst.value(0))].image;
    if (image.format != spv::ImageFormat::Unknown || image.dim == spv::Dim::SubpassData) return;
    features_.need(inst.op == Op::ImageWrite ? Capability::StorageImageWriteWithoutFormat
                                             : Capability::StorageImageReadWithoutFormat);
  } else if (inst.op >= Op::SDot && inst.op <= Op::SUDotAccSat) {
    const TypeId input = module_.typeOf(inst.value(0));
    const bool isFourBytes = rowsOf(input) == 4 && bitsOf(scalarOf(input)) == 8;
    const Capability forVectors = isFourBytes ? Capability::DotProductInput4x8Bit : Capability::DotProductInputAll;
    features_.need(isScalar(input) ? Capability::DotProductInput4x8BitPacked : forVectors);
  } else if (info.operands.count > 2 && info.operands.items()[1].kind == OperandKind::IdScope &&
             module_.types.isPointer(module_.typeOf(inst.value(0)))) {
    noteAtomic(inst);
  }
}

void FeatureRules::noteImageOperation(const Inst& inst) {
  using Mask = spv::ImageOperands;
  const auto has = [&](uint32_t bits) { return inst.literalCount != 0 && (inst.literal(0) & bits) != 0; };
  switch (inst.op) {
    case Op::ImageRead:
    case Op::ImageSparseRead:
    case Op::ImageWrite:
      if (has(Mask::Lod)) features_.need(Capability::ImageReadWriteLodAMD);
      break;
    case Op::ImageGather:
    case Op::ImageSparseGather:
      if (has(Mask::Lod | Mask::Bias)) features_.need(Capability::ImageGatherBiasLodAMD);
      break;
    case Op::ImageGatherQCOM:
      if (!module_.isConstant(inst.value(3))) break;
      features_.need(module_.bitsOf(inst.value(3)) == 0 ? Capability::ImageGatherLinearQCOM
                                                        : Capability::ImageGatherExtendedModesQCOM);
      break;
    case Op::ImageSampleWeightedQCOM: mark(inst.value(2), Decoration::WeightTextureQCOM); break;
    case Op::ImageBlockMatchSADQCOM:
    case Op::ImageBlockMatchSSDQCOM:
    case Op::ImageBlockMatchGatherSADQCOM:
    case Op::ImageBlockMatchGatherSSDQCOM:
    case Op::ImageBlockMatchWindowSADQCOM:
    case Op::ImageBlockMatchWindowSSDQCOM: {
      const bool hasWindow = inst.op == Op::ImageBlockMatchWindowSADQCOM || inst.op == Op::ImageBlockMatchWindowSSDQCOM;
      features_.need(Capability::TextureBlockMatchQCOM);
      for (const uint32_t operand : {0U, 2U}) mark(inst.value(operand), Decoration::BlockMatchTextureQCOM, hasWindow);
      break;
    }
    default: break;
  }
}

// Validators look at the pointer itself, and drivers at the variable that it points into.
void FeatureRules::mark(ValueId sampledImage, Decoration ofImage, bool marksSampler) {
  const auto markSource = [&](ValueId loaded, Decoration decoration) {
    while (module_[loaded].op == Op::CopyObject) loaded = module_[loaded].value(0);
    if (module_[loaded].op != Op::Load) return;
    const ValueId pointer = module_[loaded].value(0);
    const ValueId root = rootOf(module_, pointer);
    if (pointer != root) addOnce(marks_, {pointer, decoration});
    if (!hasDecoration(module_.symbolOf(root).decorations, decoration)) addOnce(marks_, {root, decoration});
  };
  const Inst& combined = module_[sampledImage];
  const bool isSeparate = combined.op == Op::SampledImage;
  markSource(isSeparate ? combined.value(0) : sampledImage, ofImage);
  if (marksSampler) markSource(isSeparate ? combined.value(1) : sampledImage, Decoration::BlockMatchSamplerQCOM);
}

void FeatureRules::noteAtomic(const Inst& inst) {
  using enum Capability;
  const TypeId type = pointeeOf(module_, inst.value(0));
  if (isInteger(scalarOf(type)) && bitsOf(scalarOf(type)) == 64) features_.need(Int64Atomics);
  if (bitsOf(scalarOf(type)) == 64 && storageOf(module_, inst.value(0)) == StorageClass::Image) {
    features_.need(Int64ImageEXT);
  }
  if (isVector(type)) {
    features_.need(AtomicFloat16VectorNV);
  } else if (inst.op == Op::AtomicFAddEXT) {
    features_.need(byWidth(type, AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT));
    features_.needExtension("SPV_EXT_shader_atomic_float_add");
  } else if (inst.op == Op::AtomicFMinEXT || inst.op == Op::AtomicFMaxEXT) {
    features_.need(byWidth(type, AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT));
  }
}

void FeatureRules::noteAccess(const Inst& chain) {
  const ir::Types& types = module_.types;
  const ir::Type& pointer = types[module_.typeOf(chain.value(0))];
  const StorageClass storage = pointer.storage;
  if (!ir::isVaryingClass(storage)) {
    if (!isArray(types, pointer.element) || module_.isConstant(chain.value(1))) return;
    const TypeId element = innermostElement(types, pointer.element);
    if (element >= TypeId::FirstInTable) noteDescriptorIndex(chain, element, storage);
    return;
  }
  const bool isPerVertex = isArray(types, pointer.element);
  const TypeId block = isPerVertex ? types.partType(pointer.element) : pointer.element;
  const uint32_t memberAt = isPerVertex ? 2 : 1;
  if (!isStruct(types, block) || memberAt >= chain.valueCount) return;
  const ir::Member& member = types.structOf(block).members[module_.bitsOf(chain.value(memberAt))];
  if (const ir::Decoration* builtIn = findDecoration(member.decorations, Decoration::BuiltIn)) {
    noteBuiltIn(static_cast<BuiltIn>(builtIn->literal));
  }
}

void FeatureRules::noteDescriptorIndex(const Inst& chain, TypeId descriptor, StorageClass storage) {
  const ir::Type& type = module_.types[descriptor];
  Indexing needs = opaqueIndexing(type);
  if (type.kind == TypeKind::Struct) {
    if (type.structure->decorations.empty()) return;
    if (storage == StorageClass::StorageBuffer || isStructWith(module_.types, descriptor, Decoration::BufferBlock)) {
      needs.nonUniform = Capability::StorageBufferArrayNonUniformIndexing;
    } else if (storage == StorageClass::Uniform) {
      needs.nonUniform = Capability::UniformBufferArrayNonUniformIndexing;
    }
  }
  uint32_t dimensions = 0;
  for (TypeId part = pointeeOf(module_, chain.value(0)); part != descriptor; part = module_.types.partType(part)) {
    ++dimensions;
  }
  features_.need(selectsNonUniformly(module_, chain, dimensions) ? needs.nonUniform : needs.dynamic);
  if (type.holdsOpaque) addOnce(indexed_, needs.nonUniform);
}

void FeatureRules::noteNonUniform(TypeId type) {
  if (module_.types.holdsOpaque(type)) addOnce(marked_, opaqueIndexing(module_.types[type]).nonUniform);
}

}  // namespace burnish::spirv
