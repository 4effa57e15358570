#include <algorithm>

#include "glsl/language/builtin_structs.h"
#include "glsl/language/signatures.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using spv::Dim;

class Describer {
 public:
  Describer(Module& module, std::span<const TypeId> arguments, Signature& signature)
      : module_(module), arguments_(arguments), signature_(signature) {}

  bool describe() {
    const Passing passing = row_.form == Form::ImageAtomic ? Passing::Handle : Passing::Value;
    signature_.add({.type = arguments_[0], .passing = passing, .role = Role::Image});
    signature_.op = row_.ops.of(shape_.sampled);
    if (row_.form == Form::Fragments) return describeFragments();
    if (is(Dim::SubpassData) != (row_.form == Form::SubpassLoad) || is(Dim::TileImageDataEXT)) return false;
    if (shape_.storage != (row_.form >= Form::ImageSize)) return false;
    if (has(kLegacy) && !takesLegacySampler(row_, shape_)) return false;
    if (is(ir::gl::kExternal) && !fitsExternal()) return false;
    switch (row_.form) {
      case Form::Sample: return has(kFetch) ? describeFetch() : describeSample();
      case Form::Footprint: return describeFootprint();
      case Form::QueryLod:
        add(Role::Coordinate, Scalar::F32, dimensionsOf(shape_));
        signature_.result = numericType(Scalar::F32, 2);
        return isCombined_ && hasLevels();
      case Form::TextureSize:
      case Form::ImageSize: return describeSize();
      case Form::QueryLevels:
      case Form::TextureSamples:
      case Form::ImageSamples:
        allowWithoutSampler();
        signature_.result = TypeId::Int;
        return row_.form == Form::QueryLevels ? hasLevels() : shape_.multisampled;
      case Form::Texture4:
        add(Role::Coordinate, Scalar::F32, 2);
        signature_.result = numericType(Scalar::F32, 4);
        return shape_ == ir::ImageShape{};
      case Form::SamplesIdentical:
        add(Role::Coordinate, Scalar::I32, 2 + layers());
        signature_.result = TypeId::Bool;
        return shape_.multisampled;
      default: return describeAccess();
    }
  }

 private:
  bool has(uint32_t features) const { return (row_.detail & features) != 0; }
  bool is(Dim dim) const { return shape_.dim == dim; }
  bool hasLevels() const { return !is(Dim::Rect) && !is(Dim::Buffer) && !shape_.multisampled && !shape_.storage; }
  uint32_t layers() const { return shape_.arrayed ? 1 : 0; }
  bool hasMoreArguments() const { return arguments_.size() > signature_.count; }

  void add(Role role, TypeId type, bool isConstant = false) {
    signature_.add({.type = type, .isConstant = isConstant, .givesPrecision = false, .role = role});
  }
  void add(Role role, Scalar scalar, uint32_t lanes = 1) { add(role, numericType(scalar, lanes)); }

  bool fitsExternal() {
    if (!has(kLegacy)) signature_.condition = with(OES_EGL_image_external_essl3);
    if (row_.form != Form::Sample) return row_.form == Form::TextureSize;
    return !has(kLod | kGrad | kGather | kOffset | kSparse | kClamp);
  }

  void allowWithoutSampler() {
    if (!isCombined_ && !shape_.storage && !is(Dim::Buffer)) {
      signature_.condition = with(EXT_samplerless_texture_functions);
    }
  }

  // A sparse function returns the residency code, and the texel through a parameter.
  bool addTexel() {
    const TypeId texel = shape_.depth && !has(kGather) && (!has(kLegacy) || has(kLegacyScalar))
                             ? numericType(shape_.sampled)
                             : numericType(shape_.sampled, 4);
    signature_.result = has(kSparse) ? TypeId::Int : texel;
    if (!has(kSparse)) return true;
    signature_.add({.type = texel, .passing = Passing::Out, .givesPrecision = false, .role = Role::Texel});
    return !is(Dim::Dim1D) && !is(Dim::Buffer);
  }

  bool addOffset() {
    if (!has(kOffset | kOffsets)) return true;
    const TypeId offset = numericType(Scalar::I32, dimensionsOf(shape_));
    if (has(kOffsets)) {
      add(Role::Offsets, module_.arrayType(offset, 4), true);
    } else {
      add(Role::Offset, offset, !has(kGather));
    }
    return !is(Dim::Cube) && !is(Dim::Buffer) && !shape_.multisampled;
  }

  bool describeSize() {
    allowWithoutSampler();
    if (hasLevels()) {
      add(Role::Plain, Scalar::I32);
      signature_.op = Op::ImageQuerySizeLod;
    }
    signature_.result = numericType(Scalar::I32, (is(Dim::Cube) ? 2 : dimensionsOf(shape_)) + layers());
    return true;
  }

  bool describeFetch() {
    allowWithoutSampler();
    add(Role::Coordinate, Scalar::I32, dimensionsOf(shape_) + layers());
    if (hasLevels()) add(Role::Lod, Scalar::I32);
    if (shape_.multisampled) add(Role::Sample, Scalar::I32);
    signature_.op = has(kSparse) ? Op::ImageSparseFetch : Op::ImageFetch;
    return !shape_.depth && !is(Dim::Cube) && addOffset() && addTexel();
  }

  // The depth reference is the coordinate's last lane where there is room, and the third lane at least.
  void addSampleCoordinate() {
    const uint32_t lanes = dimensionsOf(shape_) + layers();
    // A reference keeps its 32 bits beside a coordinate of 16.
    if (shape_.depth && shape_.sampled == Scalar::F16 && hasMoreArguments() && scalarOf(arguments_[1]) == Scalar::F16) {
      add(Role::Coordinate, Scalar::F32, std::max(lanes, 2U) + (has(kProj) ? 1 : 0));
      add(Role::Compare, Scalar::F32);
    } else if (has(kProj)) {
      const bool isWide = shape_.depth || (hasMoreArguments() && isVector(arguments_[1]) && rowsOf(arguments_[1]) == 4);
      add(Role::Coordinate, Scalar::F32, isWide ? 4 : lanes + 1);
    } else if (shape_.depth && !has(kGather) && lanes < ir::kMaxLanes) {
      add(Role::Coordinate, Scalar::F32, std::max(lanes + 1, 3U));
    } else {
      add(Role::Coordinate, Scalar::F32, lanes);
      if (shape_.depth) add(Role::Compare, Scalar::F32);
    }
  }

  bool describeSample() {
    if (!isCombined_ || is(Dim::Buffer) || shape_.multisampled) return false;
    if (has(kProj) && (shape_.arrayed || is(Dim::Cube))) return false;
    if (has(kLod | kClamp) && !hasLevels()) return false;
    const bool isShadowArray = shape_.depth && shape_.arrayed && !is(Dim::Dim1D);
    addSampleCoordinate();
    if (has(kLod)) {
      add(Role::Lod, Scalar::F32);
      if (isShadowArray || (shape_.depth && is(Dim::Cube))) signature_.condition = with(EXT_texture_shadow_lod);
    }
    if (has(kGrad)) {
      add(Role::Gradient, Scalar::F32, dimensionsOf(shape_));
      add(Role::Gradient, Scalar::F32, dimensionsOf(shape_));
    }
    if (!addOffset()) return false;
    if (has(kClamp)) add(Role::MinLod, Scalar::F32);
    if (!addTexel()) return false;
    if (has(kGather)) return finishGather();
    if (!has(kLod | kGrad) && hasLevels() && hasMoreArguments() && !is(ir::gl::kExternal)) {
      add(Role::Bias, Scalar::F32);
      signature_.condition = (isShadowArray ? with(EXT_texture_shadow_lod) : kAlways)
                                 .in(hasDerivativeGroups(module_) ? kAllStages : maskOf(Stage::Fragment));
    }
    return true;
  }

  bool finishGather() {
    // ARB_texture_gather alone has no comparisons, components or rectangles.
    const bool needsMore = shape_.depth || hasMoreArguments() || is(Dim::Rect);
    if (needsMore && dialectOf(module_.target.environment).hasOpenGlRules) {
      signature_.condition = since(400, 310, ARB_gpu_shader5);
    }
    if (!shape_.depth && hasMoreArguments()) add(Role::Component, TypeId::Int, true);
    if (has(kGatherPattern)) {
      signature_.op = Op::ImageGatherQCOM;
      return is(Dim::Dim2D) && !shape_.depth;
    }
    if (has(kLod) && shape_.depth) return false;
    if (!has(kLod) && !shape_.depth && hasLevels() && hasMoreArguments()) {
      add(Role::Bias, Scalar::F32);
      signature_.condition = with(AMD_texture_gather_bias_lod).in(maskOf(Stage::Fragment));
    }
    if (shape_.depth) {
      signature_.op = has(kSparse) ? Op::ImageSparseDrefGather : Op::ImageDrefGather;
    } else {
      signature_.op = has(kSparse) ? Op::ImageSparseGather : Op::ImageGather;
    }
    return !is(Dim::Dim1D) && !is(Dim::Dim3D);
  }

  bool describeFootprint() {
    if (!isCombined_ || (shape_ != ir::ImageShape{} && (shape_ != ir::ImageShape{.dim = Dim::Dim3D} || has(kGrad))))
      return false;
    add(Role::Coordinate, Scalar::F32, dimensionsOf(shape_));
    if (has(kLod)) add(Role::Lod, Scalar::F32);
    for (int axis = 0; has(kGrad) && axis < 2; ++axis) add(Role::Gradient, Scalar::F32, 2);
    if (has(kClamp)) add(Role::MinLod, Scalar::F32);
    add(Role::Plain, Scalar::I32);
    add(Role::Plain, Scalar::Bool);
    // No struct of the shader's own can have this name.
    const std::string_view name = nameOf(is(Dim::Dim3D) ? BuiltInStruct::Footprint3D : BuiltInStruct::Footprint2D);
    const TypeId footprint = hasMoreArguments() ? arguments_[signature_.count] : TypeId::None;
    if (!isStruct(module_.types, footprint) || module_.types.structOf(footprint).name != name) return false;
    signature_.add({.type = footprint, .passing = Passing::Out, .givesPrecision = false, .role = Role::Texel});
    if (!has(kLod | kGrad) && hasMoreArguments()) {
      add(Role::Bias, Scalar::F32);
      signature_.condition = kAlways.in(maskOf(Stage::Fragment));
    }
    signature_.result = TypeId::Bool;
    return true;
  }

  bool describeFragments() {
    if (!is(Dim::SubpassData)) add(Role::Coordinate, Scalar::I32, 2 + layers());
    if (signature_.op == Op::FragmentFetchAMD) add(Role::Plain, Scalar::U32);
    signature_.result = signature_.op == Op::FragmentFetchAMD ? numericType(shape_.sampled, 4) : TypeId::Uint;
    return shape_.multisampled && (isCombined_ || is(Dim::SubpassData));
  }

  // The image's format gives the number of lanes.
  bool describeAtomicOnHalves() {
    const bool isPair = shape_.format == spv::ImageFormat::Rg16f;
    signature_.result = numericType(Scalar::F16, isPair ? 2 : 4);
    add(Role::Plain, signature_.result);
    return isPair || shape_.format == spv::ImageFormat::Rgba16f;
  }

  bool describeAccess() {
    // A cube's face and layer share the third coordinate.
    if (!is(Dim::SubpassData)) add(Role::Coordinate, Scalar::I32, std::min(dimensionsOf(shape_) + layers(), 3U));
    if (shape_.multisampled) add(Role::Sample, Scalar::I32);
    if (has(kLod)) {
      add(Role::Lod, Scalar::I32);
      if (is(Dim::Rect) || is(Dim::Buffer) || shape_.multisampled) return false;
    }
    if (row_.form == Form::ImageStore) {
      add(Role::Plain, shape_.sampled, 4);
      return true;
    }
    if (row_.form != Form::ImageAtomic) return addTexel();
    if (row_.generic.scalars == scalarMask(Scalar::F16)) return describeAtomicOnHalves();
    if (signature_.op == Op::AtomicCompareExchange) add(Role::Plain, shape_.sampled);
    if (signature_.op != Op::AtomicLoad) add(Role::Plain, shape_.sampled);
    if (signature_.op != Op::AtomicStore) signature_.result = numericType(shape_.sampled);
    return (row_.generic.scalars & scalarMask(shape_.sampled)) != 0;
  }

  Module& module_;
  std::span<const TypeId> arguments_;
  Signature& signature_;
  const FunctionRow& row_ = *signature_.row;
  const ir::ImageShape shape_ = module_.types[arguments_[0]].image;
  const bool isCombined_ = module_.types.kindOf(arguments_[0]) == TypeKind::SampledImage;
};

}  // namespace

bool describeImageFunction(Module& module, std::span<const TypeId> arguments, Signature& signature) {
  if (arguments.empty()) return false;
  const TypeKind kind = module.types.kindOf(arguments[0]);
  return (kind == TypeKind::Image || kind == TypeKind::SampledImage) &&
         Describer(module, arguments, signature).describe();
}

}  // namespace burnish::glsl
