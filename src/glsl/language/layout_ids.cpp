#include "glsl/language/layout_ids.h"

#include <algorithm>

#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;
using Format = spv::ImageFormat;
using Mode = spv::ExecutionMode;
using Takes = LayoutRow::Takes;

constexpr uint32_t kAny = INT32_MAX;

constexpr LayoutRow number(LayoutId id, Availability availability = kAlways, uint32_t highest = kAny) {
  return {id, Takes::Number, highest, availability};
}

constexpr LayoutRow positive(LayoutId id, Availability availability, uint32_t highest = kAny) {
  return {id, Takes::Positive, highest, availability};
}

template <typename Value = bool>
constexpr LayoutRow word(LayoutId id, Availability availability, Value value = true) {
  return {id, Takes::Nothing, static_cast<uint32_t>(value), availability};
}

constexpr LayoutRow esFormat(Format format) {
  return word(LayoutId::Format, since(420, 310, ARB_shader_image_load_store), format);
}

constexpr LayoutRow desktopFormat(Format format) {
  return word(LayoutId::Format, since(420, kNever, ARB_shader_image_load_store, NV_image_formats), format);
}

constexpr LayoutRow primitive(Primitive value, StageMask stages) {
  return word(LayoutId::Primitive, kAlways.in(stages), value);
}

constexpr LayoutRow kNotInVulkan = {.takes = Takes::Refused};

constexpr StageMask kGeometry = maskOf(Stage::Geometry);
constexpr StageMask kEvaluation = maskOf(Stage::TessEvaluation);
constexpr StageMask kMesh = maskOf(Stage::Mesh);
constexpr StageMask kFragment = maskOf(Stage::Fragment);
constexpr Availability kEnhanced = since(440, kNever, ARB_enhanced_layouts);
constexpr Availability kXfb =
    kEnhanced.in(maskOf(Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry));
constexpr Availability kWorkgroup = kAlways.in(kWorkgroupStages);
constexpr Availability kDepth = since(420, kNever, ARB_conservative_depth).in(kFragment);
constexpr Availability kConventions = since(150, kNever, ARB_fragment_coord_conventions).in(kFragment);
constexpr Availability kInterlock = with(ARB_fragment_shader_interlock).in(kFragment);
constexpr Availability kQuadControl = with(EXT_shader_quad_control);
constexpr Availability kGroups = with(KHR_compute_shader_derivatives).in(kWorkgroupStages);
constexpr Availability kGroupsNv = with(NV_compute_shader_derivatives).in(maskOf(Stage::Compute));
constexpr Availability kTiles = with(EXT_shader_tile_image).in(kFragment);
constexpr StageMask kLayered = maskOf(Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry);
constexpr Availability kRateInterlock = with(NV_shading_rate_image).in(kFragment);
constexpr Availability kEarlyAndLate = with(AMD_shader_early_and_late_fragment_tests).in(kFragment);
constexpr Availability kTileRate = with(QCOM_tile_shading).in(maskOf(Stage::Compute));
constexpr Availability kLocation = since(330, 300, ARB_explicit_attrib_location, ARB_separate_shader_objects);

// clang-format off
constexpr Named<LayoutRow> kRows[] = {
    {"location", number(LayoutId::Location, kLocation, kLocationLimit - 1)},
    {"component", number(LayoutId::Component, kEnhanced, 3)},
    {"index", number(LayoutId::Index, kLocation.in(kFragment), 1)},
    {"binding", number(LayoutId::Binding, since(420, 310, ARB_shading_language_420pack))},
    {"set", number(LayoutId::Set)},
    {"offset", number(LayoutId::Offset)},
    {"align", {LayoutId::Align, Takes::PowerOfTwo, kAny}},
    {"input_attachment_index", number(LayoutId::InputAttachmentIndex, kAlways.in(kFragment))},
    {"constant_id", number(LayoutId::ConstantId)},
    {"xfb_buffer", number(LayoutId::XfbBuffer, kXfb, kXfbBuffers - 1)},
    {"xfb_offset", number(LayoutId::XfbOffset, kXfb)},
    {"xfb_stride", number(LayoutId::XfbStride, kXfb)},
    {"stream", number(LayoutId::Stream, since(150, kNever).in(kGeometry), 3)},

    {"std140", word(LayoutId::Packing, kAlways, Packing::Std140)},
    {"std430", word(LayoutId::Packing, since(430, 310, ARB_shader_storage_buffer_object, EXT_scalar_block_layout),
                    Packing::Std430)},
    {"scalar", word(LayoutId::Packing, with(EXT_scalar_block_layout), Packing::Scalar)},
    {"shared", kNotInVulkan},
    {"packed", kNotInVulkan},
    {"row_major", word(LayoutId::RowMajor, kAlways, true)},
    {"column_major", word(LayoutId::RowMajor, kAlways, false)},
    {"push_constant", word(LayoutId::PushConstant, kAlways)},
    {"shaderRecordEXT", word(LayoutId::ShaderRecord, with(EXT_ray_tracing).in(kRayStages))},
    {"hitObjectShaderRecordEXT", word(LayoutId::HitObjectShaderRecord, with(EXT_shader_invocation_reorder),
                                      spv::Decoration::HitObjectShaderRecordBufferEXT)},
    {"buffer_reference", word(LayoutId::BufferReference, with(EXT_buffer_reference))},
    {"buffer_reference_align", {LayoutId::BufferReferenceAlign, Takes::PowerOfTwo, kAny, with(EXT_buffer_reference)}},

    {"descriptor_heap", word(LayoutId::DescriptorHeap, with(EXT_descriptor_heap))},
    {"descriptor_stride", {LayoutId::DescriptorStride, Takes::PowerOfTwo, kAny, with(EXT_descriptor_heap)}},
    {"descriptor_size", positive(LayoutId::DescriptorSize, with(EXT_structured_descriptor_heap))},
    {"heap_offset", number(LayoutId::HeapOffset, with(EXT_structured_descriptor_heap))},
    {"buffer_type", word(LayoutId::BufferType, with(EXT_structured_descriptor_heap))},
    {"derivative_group_quadsKHR", word(LayoutId::DerivativeQuads, kGroups, Mode::DerivativeGroupQuadsKHR)},
    {"derivative_group_quadsNV", word(LayoutId::DerivativeQuads, kGroupsNv, Mode::DerivativeGroupQuadsKHR)},
    {"derivative_group_linearKHR", word(LayoutId::DerivativeLinear, kGroups, Mode::DerivativeGroupLinearKHR)},
    {"derivative_group_linearNV", word(LayoutId::DerivativeLinear, kGroupsNv, Mode::DerivativeGroupLinearKHR)},
    {"non_coherent_color_attachment_readEXT",
     word(LayoutId::NonCoherentColor, kTiles, Mode::NonCoherentColorAttachmentReadEXT)},
    {"non_coherent_depth_attachment_readEXT",
     word(LayoutId::NonCoherentDepth, kTiles, Mode::NonCoherentDepthAttachmentReadEXT)},
    {"non_coherent_stencil_attachment_readEXT",
     word(LayoutId::NonCoherentStencil, kTiles, Mode::NonCoherentStencilAttachmentReadEXT)},
    {"local_size_x", positive(LayoutId::LocalSizeX, kWorkgroup)},
    {"local_size_y", positive(LayoutId::LocalSizeY, kWorkgroup)},
    {"local_size_z", positive(LayoutId::LocalSizeZ, kWorkgroup)},
    {"local_size_x_id", number(LayoutId::LocalSizeXId, kWorkgroup)},
    {"local_size_y_id", number(LayoutId::LocalSizeYId, kWorkgroup)},
    {"local_size_z_id", number(LayoutId::LocalSizeZId, kWorkgroup)},
    {"vertices", positive(LayoutId::Vertices, kAlways.in(maskOf(Stage::TessControl)))},
    {"max_vertices", number(LayoutId::MaxVertices, kAlways.in(kGeometry | kMesh))},
    {"max_primitives", number(LayoutId::MaxPrimitives, kAlways.in(kMesh))},
    {"invocations", positive(LayoutId::Invocations, since(400, 310, ARB_gpu_shader5).in(kGeometry))},
    {"points", primitive(Primitive::Points, kGeometry | kMesh)},
    {"lines", primitive(Primitive::Lines, kGeometry | kMesh)},
    {"lines_adjacency", primitive(Primitive::LinesAdjacency, kGeometry)},
    {"triangles", primitive(Primitive::Triangles, kGeometry | kEvaluation | kMesh)},
    {"triangles_adjacency", primitive(Primitive::TrianglesAdjacency, kGeometry)},
    {"line_strip", primitive(Primitive::LineStrip, kGeometry)},
    {"triangle_strip", primitive(Primitive::TriangleStrip, kGeometry)},
    {"quads", primitive(Primitive::Quads, kEvaluation)},
    {"isolines", primitive(Primitive::Isolines, kEvaluation)},
    {"equal_spacing", word(LayoutId::Spacing, kAlways.in(kEvaluation), Mode::SpacingEqual)},
    {"fractional_even_spacing", word(LayoutId::Spacing, kAlways.in(kEvaluation), Mode::SpacingFractionalEven)},
    {"fractional_odd_spacing", word(LayoutId::Spacing, kAlways.in(kEvaluation), Mode::SpacingFractionalOdd)},
    {"cw", word(LayoutId::Winding, kAlways.in(kEvaluation), Mode::VertexOrderCw)},
    {"ccw", word(LayoutId::Winding, kAlways.in(kEvaluation), Mode::VertexOrderCcw)},
    {"point_mode", word(LayoutId::PointMode, kAlways.in(kEvaluation), Mode::PointMode)},
    {"primitive_culling", word(LayoutId::PrimitiveCulling, with(EXT_ray_flags_primitive_culling))},

    {"origin_upper_left", word(LayoutId::OriginUpperLeft, kConventions)},
    {"pixel_center_integer", kNotInVulkan},
    {"depth_any", word(LayoutId::Depth, kDepth, Mode::DepthReplacing)},
    {"depth_greater", word(LayoutId::Depth, kDepth, Mode::DepthGreater)},
    {"depth_less", word(LayoutId::Depth, kDepth, Mode::DepthLess)},
    {"depth_unchanged", word(LayoutId::Depth, kDepth, Mode::DepthUnchanged)},
    {"early_fragment_tests", word(LayoutId::EarlyFragmentTests,
                                  since(420, 310, ARB_shader_image_load_store).in(kFragment),
                                  Mode::EarlyFragmentTests)},
    {"post_depth_coverage", word(LayoutId::PostDepthCoverage,
                                 with(ARB_post_depth_coverage, EXT_post_depth_coverage).in(kFragment),
                                 Mode::PostDepthCoverage)},
    {"pixel_interlock_ordered", word(LayoutId::Interlock, kInterlock, Mode::PixelInterlockOrderedEXT)},
    {"pixel_interlock_unordered", word(LayoutId::Interlock, kInterlock, Mode::PixelInterlockUnorderedEXT)},
    {"sample_interlock_ordered", word(LayoutId::Interlock, kInterlock, Mode::SampleInterlockOrderedEXT)},
    {"sample_interlock_unordered", word(LayoutId::Interlock, kInterlock, Mode::SampleInterlockUnorderedEXT)},
    {"quad_derivatives", word(LayoutId::QuadDerivatives, kQuadControl.in(kFragment), Mode::QuadDerivativesKHR)},
    {"full_quads", word(LayoutId::FullQuads, kQuadControl.in(kFragment), Mode::RequireFullQuadsKHR)},

    {"shaderRecordNV", word(LayoutId::ShaderRecord, with(NV_ray_tracing).in(kRayStages))},
    {"hitObjectShaderRecordNV", word(LayoutId::HitObjectShaderRecord, with(NV_shader_invocation_reorder),
                                     spv::Decoration::HitObjectShaderRecordBufferNV)},
    {"num_views", positive(LayoutId::ViewCount, with(OVR_multiview).in(maskOf(Stage::Vertex)))},
    {"viewport_relative", word(LayoutId::ViewportRelative, with(NV_viewport_array2).in(kLayered))},
    {"secondary_view_offset", number(LayoutId::SecondaryViewOffset, with(NV_stereo_view_rendering).in(kLayered))},
    {"passthrough", word(LayoutId::Passthrough, with(NV_geometry_shader_passthrough).in(kGeometry))},
    {"override_coverage", word(LayoutId::OverrideCoverage, with(NV_sample_mask_override_coverage).in(kFragment))},
    {"bank", number(LayoutId::Bank, with(NV_push_constant_bank))},
    {"member_offset", number(LayoutId::MemberOffset, with(NV_push_constant_bank))},
    {"shading_rate_interlock_ordered", word(LayoutId::Interlock, kRateInterlock, Mode::ShadingRateInterlockOrderedEXT)},
    {"shading_rate_interlock_unordered",
     word(LayoutId::Interlock, kRateInterlock, Mode::ShadingRateInterlockUnorderedEXT)},
    {"early_and_late_fragment_tests_amd",
     word(LayoutId::EarlyAndLateTests, kEarlyAndLate, Mode::EarlyAndLateFragmentTestsAMD)},
    {"stencil_ref_unchanged_front_amd", word(LayoutId::FrontStencil, kEarlyAndLate, Mode::StencilRefUnchangedFrontAMD)},
    {"stencil_ref_greater_front_amd", word(LayoutId::FrontStencil, kEarlyAndLate, Mode::StencilRefGreaterFrontAMD)},
    {"stencil_ref_less_front_amd", word(LayoutId::FrontStencil, kEarlyAndLate, Mode::StencilRefLessFrontAMD)},
    {"stencil_ref_unchanged_back_amd", word(LayoutId::BackStencil, kEarlyAndLate, Mode::StencilRefUnchangedBackAMD)},
    {"stencil_ref_greater_back_amd", word(LayoutId::BackStencil, kEarlyAndLate, Mode::StencilRefGreaterBackAMD)},
    {"stencil_ref_less_back_amd", word(LayoutId::BackStencil, kEarlyAndLate, Mode::StencilRefLessBackAMD)},
    {"tile_attachmentQCOM",
     word(LayoutId::TileAttachment, with(QCOM_tile_shading).in(kFragment | maskOf(Stage::Compute)))},
    {"non_coherent_attachment_readQCOM",
     word(LayoutId::NonCoherentTile, with(QCOM_tile_shading).in(kFragment), Mode::NonCoherentTileAttachmentReadQCOM)},
    {"shading_rate_xQCOM", {LayoutId::TileRateX, Takes::PowerOfTwo, kAny, kTileRate}},
    {"shading_rate_yQCOM", {LayoutId::TileRateY, Takes::PowerOfTwo, kAny, kTileRate}},
    {"shading_rate_zQCOM", positive(LayoutId::TileRateZ, kTileRate)},

    {"rgba32f", esFormat(Format::Rgba32f)},          {"rgba16f", esFormat(Format::Rgba16f)},
    {"r32f", esFormat(Format::R32f)},                {"rgba8", esFormat(Format::Rgba8)},
    {"rgba8_snorm", esFormat(Format::Rgba8Snorm)},   {"rgba32i", esFormat(Format::Rgba32i)},
    {"rgba16i", esFormat(Format::Rgba16i)},          {"rgba8i", esFormat(Format::Rgba8i)},
    {"r32i", esFormat(Format::R32i)},                {"rgba32ui", esFormat(Format::Rgba32ui)},
    {"rgba16ui", esFormat(Format::Rgba16ui)},        {"rgba8ui", esFormat(Format::Rgba8ui)},
    {"r32ui", esFormat(Format::R32ui)},              {"rg32f", desktopFormat(Format::Rg32f)},
    {"rg16f", desktopFormat(Format::Rg16f)},         {"r11f_g11f_b10f", desktopFormat(Format::R11fG11fB10f)},
    {"r16f", desktopFormat(Format::R16f)},           {"rgba16", desktopFormat(Format::Rgba16)},
    {"rgb10_a2", desktopFormat(Format::Rgb10A2)},    {"rg16", desktopFormat(Format::Rg16)},
    {"rg8", desktopFormat(Format::Rg8)},             {"r16", desktopFormat(Format::R16)},
    {"r8", desktopFormat(Format::R8)},               {"rgba16_snorm", desktopFormat(Format::Rgba16Snorm)},
    {"rg16_snorm", desktopFormat(Format::Rg16Snorm)}, {"rg8_snorm", desktopFormat(Format::Rg8Snorm)},
    {"r16_snorm", desktopFormat(Format::R16Snorm)},  {"r8_snorm", desktopFormat(Format::R8Snorm)},
    {"rg32i", desktopFormat(Format::Rg32i)},         {"rg16i", desktopFormat(Format::Rg16i)},
    {"rg8i", desktopFormat(Format::Rg8i)},           {"r16i", desktopFormat(Format::R16i)},
    {"r8i", desktopFormat(Format::R8i)},             {"rgb10_a2ui", desktopFormat(Format::Rgb10a2ui)},
    {"rg32ui", desktopFormat(Format::Rg32ui)},       {"rg16ui", desktopFormat(Format::Rg16ui)},
    {"rg8ui", desktopFormat(Format::Rg8ui)},         {"r16ui", desktopFormat(Format::R16ui)},
    {"r8ui", desktopFormat(Format::R8ui)},
    {"r64i", word(LayoutId::Format, with(EXT_shader_image_int64), Format::R64i)},
    {"r64ui", word(LayoutId::Format, with(EXT_shader_image_int64), Format::R64ui)},
};
// clang-format on

constexpr auto kLayoutIds = makeStaticMap<kRows>();

constexpr LayoutRow blending(uint32_t bit) {
  return word(LayoutId::Blending, since(kNever, 320, KHR_blend_equation_advanced).in(kFragment), 1U << bit);
}

constexpr LayoutRow kNotInOpenGl = number(LayoutId::Set, with());
constexpr Availability kBlocks = since(140, 300, ARB_uniform_buffer_object);

// clang-format off
// A name here hides the same name above.
constexpr Named<LayoutRow> kOpenGlRows[] = {
    {"location", number(LayoutId::Location)},
    {"index", number(LayoutId::Index,
                     since(330, kNever, ARB_explicit_attrib_location, EXT_blend_func_extended, ARB_shader_subroutine))},
    {"binding", number(LayoutId::Binding)},
    {"stream", number(LayoutId::Stream, since(400, kNever, ARB_gpu_shader5).in(kGeometry), 3)},
    {"std140", word(LayoutId::Packing, kBlocks, Packing::Std140)},
    {"shared", word(LayoutId::Packing, with(TEXT_only), Packing::Shared)},
    {"packed", word(LayoutId::Packing, with(TEXT_only), Packing::Packed)},
    {"push_constant", kNotInOpenGl},
    {"input_attachment_index", kNotInOpenGl},
    {"pixel_center_integer", word(LayoutId::PixelCenterInteger, kConventions)},
    {"noncoherent", word(LayoutId::NonCoherent, with(EXT_shader_framebuffer_fetch_non_coherent).in(kFragment))},
    {"local_size_variable",
     word(LayoutId::VariableGroupSize, with(ARB_compute_variable_group_size).in(kWorkgroupStages))},
    {"inner_coverage", word(LayoutId::InnerCoverage, with(INTEL_conservative_rasterization).in(kFragment))},
    {"blend_support_multiply", blending(0)},        {"blend_support_screen", blending(1)},
    {"blend_support_overlay", blending(2)},         {"blend_support_darken", blending(3)},
    {"blend_support_lighten", blending(4)},         {"blend_support_colordodge", blending(5)},
    {"blend_support_colorburn", blending(6)},       {"blend_support_hardlight", blending(7)},
    {"blend_support_softlight", blending(8)},       {"blend_support_difference", blending(9)},
    {"blend_support_exclusion", blending(10)},      {"blend_support_hsl_hue", blending(11)},
    {"blend_support_hsl_saturation", blending(12)}, {"blend_support_hsl_color", blending(13)},
    {"blend_support_hsl_luminosity", blending(14)}, {"blend_support_all_equations", blending(15)},
};
// clang-format on

constexpr auto kOpenGlLayoutIds = makeStaticMap<kOpenGlRows>();

char lowerCase(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// The desktop versions ignore case.
const LayoutRow* findOpenGlRow(std::string_view name, const Language& language, Arena& arena) {
  const std::span<char> lowered = arena.copy(std::span(name));
  if (!language.isEs()) std::ranges::transform(lowered, lowered.begin(), lowerCase);
  const HashedName key = std::string_view(lowered.data(), lowered.size());
  if (const LayoutRow* own = kOpenGlLayoutIds.find(key)) return own;
  const LayoutRow* row = kLayoutIds.find(key);
  constexpr LayoutMask kOfSpirv = layoutMask(LayoutId::Set, LayoutId::ConstantId, LayoutId::LocalSizeXId,
                                             LayoutId::LocalSizeYId, LayoutId::LocalSizeZId);
  return row != nullptr && (layoutMask(row->id) & kOfSpirv) != 0 && !language.dialect.becomesSpirv ? &kNotInOpenGl
                                                                                                   : row;
}

}  // namespace

const LayoutRow* findLayoutRow(HashedName name, const Language& language, Arena& arena) {
  if (language.dialect.hasOpenGlNames) return findOpenGlRow(name.text(), language, arena);
  if (const LayoutRow* row = kLayoutIds.find(name)) return row;
  // Early versions of GLSL ignore the case of these names, and shaders of every version rely on that.
  for (size_t row = 0; row < kLayoutIds.size(); ++row) {
    if (std::ranges::equal(name.text(), kLayoutIds.nameAt(row), {}, lowerCase, lowerCase))
      return &kLayoutIds.valueAt(row);
  }
  return nullptr;
}

void offerLayoutNames(ClosestName& closest) {
  closest.considerAll(kLayoutIds);
}

std::string_view spellLayout(LayoutId id, uint32_t value) {
  const auto matches = [&](const LayoutRow& row) {
    return row.id == id && (row.takes != Takes::Nothing || row.value == value);
  };
  const std::string_view name = kLayoutIds.nameWhere(matches);
  return name.empty() ? kOpenGlLayoutIds.nameWhere(matches) : name;
}

Availability availabilityOfLayout(std::string_view name) {
  const LayoutRow* row = kLayoutIds.find(name);
  return row != nullptr ? row->availability : with();
}

}  // namespace burnish::glsl
