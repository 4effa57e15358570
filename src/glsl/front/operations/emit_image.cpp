#include <algorithm>

#include "glsl/front/operations/call_emitter.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/signatures.h"

namespace burnish::glsl {
namespace {

using Mask = spv::ImageOperands;

// By sparse, projective, depth reference and explicit level, each one bit from the highest.
constexpr Op kSampleOps[] = {
    Op::ImageSampleImplicitLod,         Op::ImageSampleExplicitLod,           Op::ImageSampleDrefImplicitLod,
    Op::ImageSampleDrefExplicitLod,     Op::ImageSampleProjImplicitLod,       Op::ImageSampleProjExplicitLod,
    Op::ImageSampleProjDrefImplicitLod, Op::ImageSampleProjDrefExplicitLod,   Op::ImageSparseSampleImplicitLod,
    Op::ImageSparseSampleExplicitLod,   Op::ImageSparseSampleDrefImplicitLod, Op::ImageSparseSampleDrefExplicitLod,
};

class ImageCall : CallEmitter {
 public:
  using CallEmitter::CallEmitter;

  ValueId emit() {
    if (row_.form == Form::ImageStore && type_.image.sampled == Scalar::F16) {
      arguments_.back() = emitConversion(emitter_, operand(arguments_.size() - 1), numericType(Scalar::F32, 4));
    }
    const bool usesSampler =
        row_.form == Form::QueryLod || row_.form == Form::Footprint || (row_.form == Form::Sample && !has(kFetch));
    const bool dropsSampler = type_.kind == TypeKind::SampledImage && !usesSampler;
    push(dropsSampler ? emitter_.emit(Op::Image, type_.element, {arguments_[0]}) : arguments_[0]);
    if (op_ == Op::None) {
      pushSampleOperands();
    } else {
      pushOperands();
    }
    pushImageOperands();
    if (emitter_.qualifiers != 0) pushAccessOperands();
    const Literals literals = std::span<const uint32_t>(&mask_, mask_ == 0 ? 0 : 1);
    const size_t texel = indexOfRole(Role::Texel);
    if (texel == arguments_.size()) {
      const TypeId wide = widened(overload_.result);
      return narrowed({hasVaryingOffsets() ? finishFourGathers(wide) : finish(wide, literals), wide}, overload_.result);
    }
    if (row_.form == Form::Footprint) return finishFootprint(texel, literals);

    const TypeId type = emitter_.pairOf(TypeId::Int, widened(typeAt(texel)));
    const Operand pair = {finish(type, literals), type};
    arguments_[texel] = narrowed(emitter_.extract(pair, 1), typeAt(texel));
    // The residency code is opaque, so it needs all its bits.
    return emitter_.builder.emit(Op::CompositeExtract, TypeId::Int, {pair.value}, {0});
  }

 private:
  bool has(uint32_t features) const { return (row_.detail & features) != 0; }

  // Vulkan has no images of 16-bit floats: see widenHalfImages.
  static TypeId widened(TypeId type) { return scalarOf(type) == Scalar::F16 ? withScalar(type, Scalar::F32) : type; }
  ValueId narrowed(Operand texel, TypeId type) const {
    return texel.type == type ? texel.value : emitConversion(emitter_, texel, type);
  }

  bool hasVaryingOffsets() const {
    if (!has(kOffsets)) return false;
    const ValueId offsets = arguments_[indexOfRole(Role::Offsets)];
    return !module_.isConstant(offsets) && !module_.isSpecialized(offsets);
  }

  // Vulkan takes four offsets only as constants. Each names the texel that a gather with it has in its last lane.
  ValueId finishFourGathers(TypeId type) {
    const Operand offsets = operand(indexOfRole(Role::Offsets));
    ValueId* const slot = std::find(values_, values_ + count_, offsets.value);
    const uint32_t mask = (mask_ & ~uint32_t{Mask::ConstOffsets}) | Mask::Offset;
    return emitter_.assemble(type, [&](uint32_t i) {
      *slot = emitter_.builder.extract(offsets.value, i);
      return emitter_.extract({finish(type, {mask}), type}, 3).value;
    });
  }

  // SPIR-V's struct has the function's result before the footprint's members.
  ValueId finishFootprint(size_t argument, Literals literals) {
    List<ir::Member> members(module_.arena);
    members.push({TypeId::Bool});
    members.append(module_.types.structOf(typeAt(argument)).members);
    const TypeId type = module_.types.addStruct({.members = members.span()});
    const Operand whole = {finish(type, literals), type};
    arguments_[argument] =
        emitter_.assemble(typeAt(argument), [&](uint32_t i) { return emitter_.extract(whole, i + 1).value; });
    return emitter_.extract(whole, 0).value;
  }

  size_t indexOfRole(Role role) const {
    size_t i = 1;
    while (i < arguments_.size() && overload_.parameters[i].role != role) ++i;
    return i;
  }

  bool pushAll(Role role) {
    const uint32_t before = count_;
    for (size_t i = 1; i < arguments_.size(); ++i) {
      if (overload_.parameters[i].role == role) push(arguments_[i]);
    }
    return count_ != before;
  }

  void pushOperands() {
    if (!pushAll(Role::Coordinate) && type_.image.dim == spv::Dim::SubpassData) {
      push(module_.zero(numericType(Scalar::I32, 2)));
    }
    pushAll(Role::Plain);
    if (has(kGather) && !pushAll(Role::Compare) && !pushAll(Role::Component)) push(module_.intConstant(0));
    if (has(kGatherPattern)) push(module_.uintConstant(((row_.detail & kGatherPattern) >> kGatherPatternShift) - 1));
    if (row_.form == Form::Footprint) pushBaseLevel();
  }

  void pushSampleOperands() {
    // The coordinate keeps its own precision, whatever the sampler's is.
    const Emitter exact = {emitter_.context, emitter_.builder};
    const Operand coordinate = operand(1);
    const uint32_t dimensions = dimensionsOf(type_.image);
    const uint32_t last = rowsOf(coordinate.type) - 1;
    if (has(kProj) && last > dimensions) {
      uint32_t lanes[] = {0, 1, 2};
      lanes[dimensions] = last;
      push(exact.emit(Op::VectorShuffle, numericType(Scalar::F32, dimensions + 1), {coordinate.value, coordinate.value},
                      std::span<const uint32_t>(lanes, dimensions + 1)));
    } else {
      push(coordinate.value);
    }
    if (type_.image.depth && !pushAll(Role::Compare)) push(exact.extract(coordinate, has(kProj) ? 2 : last).value);

    const bool takesBaseLevel = pushBaseLevel();
    op_ = kSampleOps[(has(kSparse) ? 8 : 0) | (has(kProj) ? 4 : 0) | (type_.image.depth ? 2 : 0) |
                     (has(kLod | kGrad) || takesBaseLevel ? 1 : 0)];
  }

  // Only fragment shaders have the derivatives that choose a level.
  bool pushBaseLevel() {
    const bool takesBaseLevel = !has(kLod | kGrad) && emitter_.context.language.stage != Stage::Fragment &&
                                emitter_.context.language.dialect.becomesSpirv && !hasDerivativeGroups(module_);
    if (takesBaseLevel) {
      push(emitter_.number(TypeId::Float, 0));
      mask_ |= Mask::Lod;
    }
    return takesBaseLevel;
  }

  void pushAccessOperands() {
    if (row_.form != Form::Sample && row_.form != Form::ImageLoad && row_.form != Form::ImageStore) return;
    const AccessOperands access =
        accessOperands(module_, Accessed::Texel, row_.form != Form::ImageStore, emitter_.qualifiers);
    mask_ |= access.words[0];
    if (access.scope != ValueId::None) push(access.scope);
  }

  void pushImageOperands() {
    if (arguments_.size() == 2 && overload_.parameters[1].role == Role::Coordinate) return;
    if (pushAll(Role::Bias)) mask_ |= Mask::Bias;
    if (pushAll(Role::Lod)) mask_ |= Mask::Lod;
    if (pushAll(Role::Gradient)) mask_ |= Mask::Grad;
    if (pushAll(Role::Offset)) {
      const ValueId offset = values_[count_ - 1];
      mask_ |= module_.isConstant(offset) || module_.isSpecialized(offset) ? Mask::ConstOffset : Mask::Offset;
    }
    if (pushAll(Role::Offsets)) mask_ |= Mask::ConstOffsets;
    if (pushAll(Role::Sample)) mask_ |= Mask::Sample;
    if (pushAll(Role::MinLod)) mask_ |= Mask::MinLod;
  }

  const ir::Type& type_ = module_.types[typeAt(0)];
  uint32_t mask_ = 0;
};

}  // namespace

ValueId emitImageCall(const Emitter& emitter, const BuiltInOverload& overload, std::span<ValueId> arguments) {
  return ImageCall(emitter, overload, arguments).emit();
}

}  // namespace burnish::glsl
