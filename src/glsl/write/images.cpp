// The built-in functions that take a sampler or an image, under their old names too.
#include "glsl/language/constants.h"
#include "glsl/write/operations.h"

namespace burnish::glsl::write {
namespace {

using Mask = spv::ImageOperands;

// An instruction's image operands, by name.
struct ImageOperands {
  ImageOperands(const Inst& inst, uint32_t first) : mask(inst.literalCount == 0 ? 0 : inst.literal(0)) {
    const auto take = [&](uint32_t bits) { return (mask & bits) != 0 ? inst.value(first++) : ValueId::None; };
    bias = take(Mask::Bias);
    lod = take(Mask::Lod);
    gradients[0] = take(Mask::Grad);
    gradients[1] = take(Mask::Grad);
    offset = take(Mask::ConstOffset | Mask::Offset | Mask::ConstOffsets);
    sample = take(Mask::Sample);
    minLod = take(Mask::MinLod);
  }

  uint32_t mask;
  ValueId bias;
  ValueId lod;
  ValueId gradients[2];
  ValueId offset;
  ValueId sample;
  ValueId minLod;
};

std::string_view dimensionName(spv::Dim dim) {
  switch (dim) {
    case spv::Dim::Dim1D: return "1D";
    case spv::Dim::Dim3D: return "3D";
    case spv::Dim::Cube: return "Cube";
    case spv::Dim::Rect: return "2DRect";
    case spv::Dim::Buffer: return "Buffer";
    default: return "2D";
  }
}

// An offset that was not a constant expression in the source has not been checked.
bool isBeyondOffsets(Module& module, ValueId offset) {
  if (offset == ValueId::None || !module.isConstant(offset)) return false;
  const TypeId type = module.typeOf(offset);
  for (uint32_t i = 0; i < rowsOf(type); ++i) {
    const int64_t lane = module.integerOf(isScalar(type) ? offset : module.partOf(offset, i));
    if (lane < kMinTexelOffset || lane > kMaxTexelOffset) return true;
  }
  return false;
}

}  // namespace

void Operations::addArgument(ValueId value) {
  if (value == ValueId::None) return;
  out_ << ", ";
  writeValue(value);
}

void Operations::addSigned(ValueId value) {
  if (value == ValueId::None || !isNumeric(module_.typeOf(value))) return addArgument(value);
  out_ << ", ";
  writeAs(value, withScalar(module_.typeOf(value), Scalar::I32));
}

// The name with whichever suffix this shader has it under.
std::string_view Operations::legacyName(std::string_view family, const ir::ImageShape& shape, std::string_view rest) {
  TextBuffer name(module_.arena);
  name << family << dimensionName(shape.dim) << (shape.arrayed ? "Array" : "") << rest;
  if (name.from() == legacyStem_) return legacyName_;
  const uint32_t stem = name.size();
  for (const bool mayEnable : {false, true}) {
    for (const std::string_view suffix : {"", "EXT", "ARB"}) {
      name << suffix;
      if (mayEnable ? dialect_.obtainFunction(name.from()) : dialect_.hasFunction(name.from())) {
        legacyName_ = name.from();
        legacyStem_ = legacyName_.substr(0, stem);
        return legacyName_;
      }
      name.truncate(stem);
    }
  }
  dialect_.refuseName(name.from());
}

std::string_view Operations::sampleName(const Inst& inst, SampleKind kind, uint32_t mask) {
  const ir::ImageShape& shape = module_.types[module_.typeOf(inst.value(0))].image;
  const bool isSparse = givesPair(module_, inst);
  scratch_.truncate(0);
  scratch_ << (isSparse ? "sparseT" : "t") << (kind.fetches ? "exelFetch" : "exture");
  const uint32_t stem = scratch_.size();
  if (kind.gathers) scratch_ << "Gather";
  if (kind.projects) scratch_ << "Proj";
  if (!kind.fetches && (mask & Mask::Lod) != 0) scratch_ << "Lod";
  if ((mask & Mask::Grad) != 0) scratch_ << "Grad";
  if ((mask & (Mask::ConstOffset | Mask::Offset | Mask::ConstOffsets)) != 0) scratch_ << "Offset";
  if ((mask & Mask::ConstOffsets) != 0) scratch_ << 's';
  if ((mask & Mask::MinLod) != 0) scratch_ << "Clamp";
  if (isSparse || (mask & Mask::MinLod) != 0) scratch_ << "ARB";
  // `uniform sampler2D texture;` leaves only the old name.
  const bool isHidden = !kind.compares && !kind.fetches && names_.isKept(scratch_.from());
  if (!kind.gathers && (dialect_.isLegacy() || isHidden || (kind.compares && isVector(inst.type)))) {
    return legacyName(kind.fetches ? "texelFetch" : kind.compares ? "shadow" : "texture", shape, scratch_.from(stem));
  }
  dialect_.needFunction(scratch_.from());
  return scratch_.from();
}

Binding Operations::writeSample(ValueId id, SampleKind kind) {
  const Inst& inst = module_[id];
  const ir::ImageShape& shape = module_.types[module_.typeOf(inst.value(0))].image;
  ImageOperands operands(inst, kind.compares || kind.gathers ? 3 : 2);
  if (kind.gathers && (operands.mask & (Mask::Bias | Mask::Lod)) != 0)
    dialect_.refuse("a gather with a bias or a level");
  if (shape.depth != kind.compares) dialect_.refuse("a sampler that is read both with and without a comparison");
  const bool isShadowArray = shape.depth && shape.arrayed && shape.dim != spv::Dim::Dim1D;
  const bool lacksLod = shape.dim == spv::Dim::Rect || isShadowArray || (shape.depth && shape.dim == spv::Dim::Cube);
  // Outside a fragment shader `texture` reads the base level too.
  if (lacksLod && !kind.fetches && module_.entry.stage != Stage::Fragment &&
      operands.lod == module_.zero(TypeId::Float)) {
    operands.lod = ValueId::None;
    operands.mask &= ~uint32_t{Mask::Lod};
  }
  if ((lacksLod && shape.depth && operands.lod != ValueId::None) || (isShadowArray && operands.bias != ValueId::None)) {
    dialect_.need(with(Extension::EXT_texture_shadow_lod), "a level of detail for this shadow sampler");
  }
  if (operands.offset != ValueId::None && !module_.isConstant(operands.offset)) {
    dialect_.need(kind.gathers ? kGpuShader5 : kInNoVersion, "a texel offset that is not constant");
  }
  if (dialect_.translates && !kind.gathers && isBeyondOffsets(module_, operands.offset)) {
    dialect_.refuse(format(module_.arena, "a texel offset outside {} to {}", kMinTexelOffset, kMaxTexelOffset));
  }
  out_ << unhidden(sampleName(inst, kind, operands.mask)) << '(';
  writeValue(inst.value(0));
  kind.fetches ? addSigned(inst.value(1)) : addArgument(inst.value(1));
  if (kind.compares && hasOwnReference(shape, kind.gathers)) addArgument(inst.value(2));
  const bool hasLevels = shape.dim != spv::Dim::Rect && shape.dim != spv::Dim::Buffer && !shape.multisampled;
  if (kind.fetches && hasLevels && operands.lod == ValueId::None) operands.lod = module_.intConstant(0);
  kind.fetches ? addSigned(operands.lod) : addArgument(operands.lod);
  addSigned(operands.sample);
  for (const ValueId gradient : operands.gradients) addArgument(gradient);
  addSigned(operands.offset);
  addArgument(operands.minLod);
  if (givesPair(module_, inst)) out_ << ", " << plan_.local(plan_.localOf(id) + 1).spelling;
  addArgument(operands.bias);
  if (kind.gathers && !kind.compares && module_.bitsOf(inst.value(2)) != 0) {
    dialect_.need(since(400, 310, Extension::ARB_gpu_shader5), "gathering a component other than the first");
    addSigned(inst.value(2));
  }
  out_ << ')';
  if (kind.compares && dialect_.isLegacy() && !dialect_.isEs() && isScalar(inst.type)) out_ << ".x";
  return Binding::Postfix;
}

Binding Operations::writeImageFunction(ValueId id) {
  const Inst& inst = module_[id];
  if (const SampleKind kind = sampleKindOf(inst.op); kind.isSample) return writeSample(id, kind);
  const ir::ImageShape& shape = module_.types[module_.typeOf(inst.value(0))].image;
  std::string_view name;
  switch (inst.op) {
    case Op::ImageQuerySize:
    case Op::ImageQuerySizeLod: name = shape.storage ? "imageSize" : "textureSize"; break;
    case Op::ImageQuerySamples: name = shape.storage ? "imageSamples" : "textureSamples"; break;
    case Op::ImageQueryLevels: name = "textureQueryLevels"; break;
    case Op::ImageQueryLod: name = dialect_.language.atLeast(400, 100) ? "textureQueryLod" : "textureQueryLOD"; break;
    case Op::ImageRead: name = "imageLoad"; break;
    case Op::ImageSparseRead: name = "sparseImageLoadARB"; break;
    case Op::ImageWrite: name = "imageStore"; break;
    default: refuseOperation(inst.op);
  }
  if (name == "textureSize" && dialect_.isLegacy()) name = legacyName(name, shape, "");
  dialect_.needFunction(name);
  const bool isQuery = inst.op != Op::ImageRead && inst.op != Op::ImageSparseRead && inst.op != Op::ImageWrite;
  // SPIR-V may ask for unsigned sizes, and for fewer lanes of a texel.
  const bool convertsResult =
      isQuery ? scalarOf(inst.type) == Scalar::U32 : isNumeric(inst.type) && rowsOf(inst.type) < 4;
  if (convertsResult) openConstructor(inst.type);
  out_ << unhidden(name) << '(';
  writeValue(inst.value(0));
  if (inst.valueCount > 1) inst.op == Op::ImageQueryLod ? addArgument(inst.value(1)) : addSigned(inst.value(1));
  const ImageOperands operands(inst, inst.op == Op::ImageWrite ? 3 : 2);
  if (operands.lod != ValueId::None || operands.offset != ValueId::None) refuseOperation(inst.op);
  addSigned(operands.sample);
  if (inst.op == Op::ImageSparseRead) out_ << ", " << plan_.local(plan_.localOf(id) + 1).spelling;
  if (inst.op == Op::ImageWrite) addArgument(inst.value(2));
  out_ << (convertsResult ? "))" : ")");
  return Binding::Postfix;
}

}  // namespace burnish::glsl::write
