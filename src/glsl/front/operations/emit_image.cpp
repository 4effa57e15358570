#include "glsl/front/operations/call_emitter.h"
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
    const bool usesSampler = row_.form == Form::QueryLod || (row_.form == Form::Sample && !has(kFetch));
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
    if (texel == arguments_.size()) return finish(overload_.result, literals);

    const TypeId type = emitter_.pairOf(TypeId::Int, typeAt(texel));
    const Operand pair = {finish(type, literals), type};
    arguments_[texel] = emitter_.extract(pair, 1).value;
    // The residency code is opaque, so it needs all its bits.
    return emitter_.builder.emit(Op::CompositeExtract, TypeId::Int, {pair.value}, {0});
  }

 private:
  bool has(uint32_t features) const { return (row_.detail & features) != 0; }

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

    // Only fragment shaders have the derivatives that choose a level.
    const bool takesBaseLevel = !has(kLod | kGrad) && emitter_.context.language.stage != Stage::Fragment &&
                                emitter_.context.language.dialect.becomesSpirv && !hasDerivativeGroups(module_);
    if (takesBaseLevel) {
      push(emitter_.number(TypeId::Float, 0));
      mask_ |= Mask::Lod;
    }
    op_ = kSampleOps[(has(kSparse) ? 8 : 0) | (has(kProj) ? 4 : 0) | (type_.image.depth ? 2 : 0) |
                     (has(kLod | kGrad) || takesBaseLevel ? 1 : 0)];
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
