#include "glsl/language/extensions.h"

#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum Extension;

template <typename... Implied>
constexpr ExtensionInfo info(uint16_t desktop, uint16_t es, Implied... implied) {
  return {desktop, es, {implied...}};
}

// In the order of the enumeration.
constexpr Named<ExtensionInfo> kRows[] = {
    {"no extension", {}},
#define EXTENSION(name, ...) {"GL_" #name, info(__VA_ARGS__)},
#include "glsl/language/extensions.inc"
// The order matters.
#include "glsl/language/opengl_extensions.inc"
#undef EXTENSION
};

constexpr auto kExtensions = makeStaticMap<kRows>();

// Those of extensions.inc that OpenGL has too.
constexpr ExtensionSet kSharedWithOpenGl = [] {
  ExtensionSet set;
  const auto addRange = [&set](Extension first, Extension last) {
    for (auto i = static_cast<uint32_t>(first); i <= static_cast<uint32_t>(last); ++i) {
      set.add(static_cast<Extension>(i));
    }
  };
  addRange(GOOGLE_cpp_style_line_directive, OES_texture_storage_multisample_2d_array);
  addRange(KHR_shader_subgroup_arithmetic, KHR_shader_subgroup_vote);
  for (const Extension extension : {AMD_shader_trinary_minmax,
                                    ARB_fragment_shader_interlock,
                                    ARB_gpu_shader_int64,
                                    ARB_post_depth_coverage,
                                    ARB_shader_ballot,
                                    ARB_shader_clock,
                                    ARB_shader_stencil_export,
                                    ARB_shader_viewport_layer_array,
                                    ARB_sparse_texture2,
                                    ARB_sparse_texture_clamp,
                                    EXT_clip_cull_distance,
                                    EXT_demote_to_helper_invocation,
                                    EXT_post_depth_coverage,
                                    EXT_shader_image_load_formatted,
                                    EXT_shader_implicit_conversions,
                                    EXT_shader_non_constant_global_initializers,
                                    EXT_texture_shadow_lod,
                                    NV_shader_atomic_int64,
                                    NV_shader_noperspective_interpolation,
                                    OVR_multiview,
                                    OVR_multiview2}) {
    set.add(extension);
  }
  return set;
}();

}  // namespace

Extension findExtension(HashedName name) {
  const size_t row = kExtensions.rowOf(name);
  return row == kExtensions.size() ? None : static_cast<Extension>(row);
}

std::string_view nameOf(Extension extension) {
  return kExtensions.nameAt(static_cast<size_t>(extension));
}

const ExtensionInfo& infoOf(Extension extension) {
  return kExtensions.valueAt(static_cast<size_t>(extension));
}

bool existsIn(Extension extension, const Dialect& dialect) {
  if (extension >= TEXT_only) return dialect.hasOpenGlNames;
  return !dialect.hasOpenGlNames || kSharedWithOpenGl.has(extension);
}

bool existsIn(Extension extension, LanguageVersion version, const Dialect& dialect) {
  const ExtensionInfo& info = infoOf(extension);
  // OpenGL's drivers offer a desktop extension to older versions than its specification names, and shaders use that.
  const bool isAnyVersion = dialect.hasOpenGlRules && extension < TEXT_only && info.desktop != kNever;
  return existsIn(extension, dialect) && version.atLeast(isAnyVersion ? 0 : info.desktop, info.es);
}

bool hasExtensionMacro(HashedName name, LanguageVersion version, const Dialect& dialect) {
  const Extension extension = findExtension(name);
  // A shader for both ES versions tests these to choose between gl_FragDepthEXT and gl_FragDepth, and so on.
  const bool isForFirstEs =
      extension == EXT_frag_depth || extension == EXT_shader_texture_lod || extension == EXT_shadow_samplers;
  return existsIn(extension, version, dialect) && !(isForFirstEs && version.number >= 300);
}

}  // namespace burnish::glsl
