#include "glsl/language/type_names.h"

#include <array>

#include "glsl/language/scalars.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"
#include "support/static_map.h"
#include "support/text_buffer.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using enum ir::Scalar;
using enum spv::Dim;

constexpr BuiltInType numeric(Scalar scalar, uint32_t rows, uint32_t columns, Availability availability) {
  const TypeKind kind = columns > 1 ? TypeKind::Matrix : rows > 1 ? TypeKind::Vector : TypeKind::Scalar;
  return {.kind = kind, .numeric = numericType(scalar, rows, columns), .availability = availability};
}

enum Variant : uint32_t { kPlain = 0, kArray = 1, kMultisample = 2, kShadow = 4, kStorage = 8 };

constexpr BuiltInType opaque(TypeKind kind, Scalar sampled, spv::Dim dim, uint32_t variant, Availability availability) {
  const ir::ImageShape shape = {.sampled = sampled,
                                .depth = (variant & kShadow) != 0,
                                .arrayed = (variant & kArray) != 0,
                                .multisampled = (variant & kMultisample) != 0,
                                .storage = (variant & kStorage) != 0,
                                .dim = dim};
  return {.kind = kind, .image = shape, .availability = availability};
}

constexpr BuiltInType shadow(spv::Dim dim, uint32_t variant, Availability availability) {
  return opaque(TypeKind::SampledImage, F32, dim, variant | kShadow, availability);
}

constexpr BuiltInType ofHalves(TypeKind kind, spv::Dim dim, uint32_t variant, StageMask stages = kAllStages) {
  return opaque(kind, F16, dim, variant, with(AMD_gpu_shader_half_float_fetch).in(stages));
}

constexpr BuiltInType handle(Op declaration, Availability availability) {
  return {.kind = TypeKind::Handle, .handle = declaration, .availability = availability};
}

constexpr Availability kInt8 = with(EXT_shader_explicit_arithmetic_types_int8, EXT_shader_8bit_storage);
constexpr Availability kInt16 = with(EXT_shader_explicit_arithmetic_types_int16, EXT_shader_16bit_storage);
constexpr Availability kInt32 = with(EXT_shader_explicit_arithmetic_types_int32);
constexpr Availability kFloat16 = with(EXT_shader_explicit_arithmetic_types_float16, EXT_shader_16bit_storage);
constexpr Availability kFloat32 = with(EXT_shader_explicit_arithmetic_types_float32);
constexpr Availability kFloat64 = with(EXT_shader_explicit_arithmetic_types_float64);

constexpr Availability kDesktop = since(110, kNever);
constexpr Availability kArrays = since(130, 300);
constexpr Availability kRect = since(140, kNever, ARB_texture_rectangle);
constexpr Availability kBuffer = since(140, 320, OES_texture_buffer);
constexpr Availability kCubeArray = since(400, 320, ARB_texture_cube_map_array, OES_texture_cube_map_array);
constexpr Availability kSamples = since(150, 310, ARB_texture_multisample);
constexpr Availability kSampleArrays =
    since(150, 320, ARB_texture_multisample, OES_texture_storage_multisample_2d_array);
constexpr Availability kImage = since(420, 310, ARB_shader_image_load_store);
constexpr Availability kDesktopImage = since(420, kNever, ARB_shader_image_load_store);
constexpr Availability kSubpass = kAlways.in(maskOf(Stage::Fragment));

// clang-format off
#define VECTORS(scalarName, prefix, scalar, availability) \
  {scalarName, numeric(scalar, 1, 1, availability)}, \
  {prefix "vec2", numeric(scalar, 2, 1, availability)}, \
  {prefix "vec3", numeric(scalar, 3, 1, availability)}, \
  {prefix "vec4", numeric(scalar, 4, 1, availability)}

#define MATRICES_WITH(columns, prefix, scalar, availability) \
  {prefix "mat" #columns, numeric(scalar, columns, columns, availability)}, \
  {prefix "mat" #columns "x2", numeric(scalar, 2, columns, availability)}, \
  {prefix "mat" #columns "x3", numeric(scalar, 3, columns, availability)}, \
  {prefix "mat" #columns "x4", numeric(scalar, 4, columns, availability)}

#define MATRICES(...) MATRICES_WITH(2, __VA_ARGS__), MATRICES_WITH(3, __VA_ARGS__), MATRICES_WITH(4, __VA_ARGS__)

#define OF_EACH_SCALAR(name, kind, ...) \
  {name, opaque(kind, F32, __VA_ARGS__)}, \
  {"i" name, opaque(kind, I32, __VA_ARGS__)}, \
  {"u" name, opaque(kind, U32, __VA_ARGS__)}

#define IMAGES(suffix, dim, variant, asTexture, asImage) \
  OF_EACH_SCALAR("sampler" suffix, TypeKind::SampledImage, dim, variant, asTexture), \
  OF_EACH_SCALAR("texture" suffix, TypeKind::Image, dim, variant, asTexture), \
  OF_EACH_SCALAR("image" suffix, TypeKind::Image, dim, (variant) | kStorage, asImage), \
  {"f16sampler" suffix, ofHalves(TypeKind::SampledImage, dim, variant)}, \
  {"f16texture" suffix, ofHalves(TypeKind::Image, dim, variant)}, \
  {"f16image" suffix, ofHalves(TypeKind::Image, dim, (variant) | kStorage)}, \
  {"i64image" suffix, opaque(TypeKind::Image, I64, dim, (variant) | kStorage, with(EXT_shader_image_int64))}, \
  {"u64image" suffix, opaque(TypeKind::Image, U64, dim, (variant) | kStorage, with(EXT_shader_image_int64))}

// The first name of a type is the one that diagnostics use.
constexpr Named<BuiltInType> kRows[] = {
    {"void", {}},
    VECTORS("float", "", F32, kAlways),
    VECTORS("int", "i", I32, kAlways),
    VECTORS("uint", "u", U32, arithmeticOf(U32)),
    VECTORS("bool", "b", Bool, kAlways),
    VECTORS("double", "d", F64, arithmeticOf(F64)),
    VECTORS("int8_t", "i8", I8, kInt8),
    VECTORS("uint8_t", "u8", U8, kInt8),
    VECTORS("int16_t", "i16", I16, kInt16),
    VECTORS("uint16_t", "u16", U16, kInt16),
    VECTORS("int32_t", "i32", I32, kInt32),
    VECTORS("uint32_t", "u32", U32, kInt32),
    VECTORS("int64_t", "i64", I64, arithmeticOf(I64)),
    VECTORS("uint64_t", "u64", U64, arithmeticOf(U64)),
    VECTORS("float16_t", "f16", F16, kFloat16),
    VECTORS("float32_t", "f32", F32, kFloat32),
    VECTORS("float64_t", "f64", F64, kFloat64),
    VECTORS("bfloat16_t", "bf16", BF16, arithmeticOf(BF16)),
    VECTORS("floate5m2_t", "fe5m2", E5M2, arithmeticOf(E5M2)),
    VECTORS("floate4m3_t", "fe4m3", E4M3, arithmeticOf(E4M3)),
    VECTORS("floate3m2_t", "fe3m2", E3M2, arithmeticOf(E3M2)),
    VECTORS("floate2m3_t", "fe2m3", E2M3, arithmeticOf(E2M3)),
    VECTORS("floate2m1_t", "fe2m1", E2M1, arithmeticOf(E2M1)),
    VECTORS("floatue8m0_t", "fue8m0", UE8M0, arithmeticOf(UE8M0)),
    VECTORS("floatmxint8_t", "fmxint8", MxInt8, arithmeticOf(MxInt8)),
    MATRICES("", F32, kAlways),
    MATRICES("d", F64, arithmeticOf(F64)),
    MATRICES("f16", F16, arithmeticOf(F16)),
    MATRICES("f32", F32, kFloat32),
    MATRICES("f64", F64, kFloat64),

    IMAGES("1D", Dim1D, kPlain, kDesktop, kDesktopImage),
    IMAGES("2D", Dim2D, kPlain, kAlways, kImage),
    IMAGES("3D", Dim3D, kPlain, since(110, 300, OES_texture_3D), kImage),
    IMAGES("Cube", Cube, kPlain, kAlways, kImage),
    IMAGES("2DRect", Rect, kPlain, kRect, kDesktopImage),
    IMAGES("Buffer", Buffer, kPlain, kBuffer, since(420, 320, ARB_shader_image_load_store, OES_texture_buffer)),
    IMAGES("1DArray", Dim1D, kArray, since(130, kNever), kDesktopImage),
    IMAGES("2DArray", Dim2D, kArray, kArrays, kImage),
    IMAGES("CubeArray", Cube, kArray, kCubeArray,
           since(420, 320, ARB_shader_image_load_store, OES_texture_cube_map_array)),
    IMAGES("2DMS", Dim2D, kMultisample, kSamples, kDesktopImage),
    IMAGES("2DMSArray", Dim2D, kMultisample | kArray, kSampleArrays, kDesktopImage),
    {"sampler1DShadow", shadow(Dim1D, kPlain, kDesktop)},
    {"sampler2DShadow", shadow(Dim2D, kPlain, since(110, 300))},
    {"samplerCubeShadow", shadow(Cube, kPlain, kArrays)},
    {"sampler2DRectShadow", shadow(Rect, kPlain, kRect)},
    {"sampler1DArrayShadow", shadow(Dim1D, kArray, since(130, kNever))},
    {"sampler2DArrayShadow", shadow(Dim2D, kArray, kArrays)},
    {"samplerCubeArrayShadow", shadow(Cube, kArray, kCubeArray)},
    {"f16sampler1DShadow", ofHalves(TypeKind::SampledImage, Dim1D, kShadow)},
    {"f16sampler2DShadow", ofHalves(TypeKind::SampledImage, Dim2D, kShadow)},
    {"f16samplerCubeShadow", ofHalves(TypeKind::SampledImage, Cube, kShadow)},
    {"f16sampler2DRectShadow", ofHalves(TypeKind::SampledImage, Rect, kShadow)},
    {"f16sampler1DArrayShadow", ofHalves(TypeKind::SampledImage, Dim1D, kArray | kShadow)},
    {"f16sampler2DArrayShadow", ofHalves(TypeKind::SampledImage, Dim2D, kArray | kShadow)},
    {"f16samplerCubeArrayShadow", ofHalves(TypeKind::SampledImage, Cube, kArray | kShadow)},
    {"f16subpassInput", ofHalves(TypeKind::Image, SubpassData, kStorage, kSubpass.stages)},
    {"f16subpassInputMS", ofHalves(TypeKind::Image, SubpassData, kStorage | kMultisample, kSubpass.stages)},
    OF_EACH_SCALAR("subpassInput", TypeKind::Image, SubpassData, kStorage, kSubpass),
    OF_EACH_SCALAR("subpassInputMS", TypeKind::Image, SubpassData, kStorage | kMultisample, kSubpass),
    OF_EACH_SCALAR("attachmentEXT", TypeKind::Image, TileImageDataEXT, kStorage, with(EXT_shader_tile_image)),
    {"sampler", opaque(TypeKind::Sampler, F32, Dim2D, kPlain, kAlways)},
    {"samplerShadow", opaque(TypeKind::Sampler, F32, Dim2D, kShadow, kAlways)},
    {"samplerExternalOES", opaque(TypeKind::SampledImage, F32, ir::gl::kExternal, kPlain,
                                  with(OES_EGL_image_external, OES_EGL_image_external_essl3))},
    {"atomic_uint", handle(Op::TypeAtomicCounter, with(ARB_shader_atomic_counters))},

    {"accelerationStructureEXT", handle(Op::TypeAccelerationStructureKHR, with(EXT_ray_tracing, EXT_ray_query))},
    {"accelerationStructureNV", handle(Op::TypeAccelerationStructureKHR, with(NV_ray_tracing))},
    {"hitObjectNV", handle(Op::TypeHitObjectNV, with(NV_shader_invocation_reorder))},
    {"rayQueryEXT", handle(Op::TypeRayQueryKHR, with(EXT_ray_query))},
    {"hitObjectEXT", handle(Op::TypeHitObjectEXT,
                            with(EXT_shader_invocation_reorder)
                                .in(maskOf(Stage::RayGeneration, Stage::ClosestHit, Stage::Miss)))},
};
// clang-format on

constexpr auto kTypes = makeStaticMap<kRows>();

// For each numeric type, its first row.
constexpr auto kRowOfNumeric = [] {
  std::array<uint16_t, indexOf(TypeId::FirstInTable)> rows = {};
  for (size_t row = kTypes.size(); row-- > 0;) {
    if (isNumeric(kTypes.valueAt(row).numeric)) rows[indexOf(kTypes.valueAt(row).numeric)] = static_cast<uint16_t>(row);
  }
  return rows;
}();

std::string_view nameOfElement(const ir::Types& types, TypeId type) {
  if (types.isPointer(type)) type = types.pointeeOf(type);
  if (type < TypeId::FirstInTable) return kTypes.nameAt(kRowOfNumeric[indexOf(type)]);
  if (types.kindOf(type) == TypeKind::Struct) {
    return types.structOf(type).name.empty() ? "struct" : types.structOf(type).name;
  }
  ir::ImageShape shape = types[type].image;
  shape.format = spv::ImageFormat::Unknown;
  const std::string_view name = kTypes.nameWhere([&](const BuiltInType& row) {
    if (row.kind != types.kindOf(type)) return false;
    return row.kind == TypeKind::Handle ? row.handle == types[type].declaration : row.image == shape;
  });
  return name.empty() ? "?" : name;
}

constexpr struct {
  Op declaration;
  char name[16];
} kParameterizedNames[] = {
    {Op::TypeCooperativeMatrixKHR, "coopmat"},
    {Op::TypeCooperativeMatrixNV, "coopmatNV"},
    {Op::TypeVector, "vector"},
    {Op::TypeVectorIdEXT, "vector"},
    {Op::TypeTensorLayoutNV, "tensorLayoutNV"},
    {Op::TypeTensorViewNV, "tensorViewNV"},
    {Op::TypeTensorARM, "tensorARM"},
    {Op::TypeFunction, "function"},
    {Op::Intrinsic, "spirv_type"},
};

std::string_view parameterizedTypeText(const Module& module, TypeId type) {
  if (module.types[type].declaration == Op::TypeBufferEXT) {
    return typeText(module, module.typeOf(module.parametersOf(type)[1]));
  }
  TextBuffer text(module.arena);
  const Op declaration = module.types[type].declaration;
  const bool isCooperativeVector =
      declaration == Op::TypeVectorIdEXT && module.isConstant(module.parametersOf(type)[1]);
  for (const auto& row : kParameterizedNames) {
    if (row.declaration == declaration) text << (isCooperativeVector ? "coopvecNV" : std::string_view(row.name));
  }
  std::string_view separator = "<";
  for (const ValueId parameter : module.parametersOf(type)) {
    const Inst& inst = module[parameter];
    text << std::exchange(separator, ", ");
    if (inst.op == Op::TypeOperand) {
      text << typeText(module, inst.type);
    } else if (inst.op == Op::SpecConstant && !module.symbolOf(parameter).name.empty()) {
      text << module.symbolOf(parameter).name;
    } else if (inst.op != Op::Constant && inst.op != Op::LiteralOperand) {
      text << "specialized";
    } else if (inst.type == TypeId::Bool) {
      text << (inst.literal(0) != 0 ? "true" : "false");
    } else {
      text << inst.literal(0);
    }
  }
  return (text << (separator == "<" ? "" : ">")).text();
}

}  // namespace

const BuiltInType* findBuiltInType(HashedName name) {
  return kTypes.find(name);
}

TypeId typeOf(Module& module, const BuiltInType& type) {
  switch (type.kind) {
    case TypeKind::Image: return module.types.image(type.image);
    case TypeKind::SampledImage:
      // SPIR-V 1.6 has no sampled buffers, so there a samplerBuffer is a textureBuffer.
      if (type.image.dim == Buffer && module.target.spirv >= SpirvVersion::V1_6) return module.types.image(type.image);
      return module.types.sampledImage(module.types.image(type.image));
    case TypeKind::Sampler: return module.types.sampler(type.image.depth);
    case TypeKind::Handle: return module.types.handle(type.handle);
    default: return type.numeric;
  }
}

std::string_view typeText(const Module& module, TypeId type) {
  if (type == TypeId::None) return "?";
  const ir::Types& types = module.types;
  const TypeId element = innermostElement(types, type);
  const std::string_view name =
      types.isParameterized(element) ? parameterizedTypeText(module, element) : nameOfElement(types, element);
  if (type == element) return name;
  TextBuffer text(module.arena);
  text << name;
  for (; type != element; type = types[type].element) {
    text << '[';
    if (types[type].count != 0) {
      text << types[type].count;
    } else if (types[type].kind == TypeKind::Array) {
      text << "specialized";
    }
    text << ']';
  }
  return text.text();
}

void offerBuiltInTypes(ClosestName& closest) {
  closest.considerAll(kTypes);
}

}  // namespace burnish::glsl
