#include "glsl/language/builtin_structs.h"

namespace burnish::glsl {
namespace {

constexpr char kStructNames[][28] = {
    "gl_DepthRangeParameters", "gl_PointParameters",      "gl_MaterialParameters", "gl_LightSourceParameters",
    "gl_LightModelParameters", "gl_LightModelProducts",   "gl_LightProducts",      "gl_FogParameters",
    "gl_TextureFootprint2DNV", "gl_TextureFootprint3DNV",
};

// Members of one type, whose names are parted by spaces.
struct MemberRun {
  BuiltInStruct owner;
  uint8_t lanes;
  char names[136];
  Scalar scalar = Scalar::F32;
};

constexpr MemberRun kMemberRuns[] = {
    {BuiltInStruct::DepthRange, 1, "near far diff"},
    {BuiltInStruct::Point, 1,
     "size sizeMin sizeMax fadeThresholdSize distanceConstantAttenuation distanceLinearAttenuation "
     "distanceQuadraticAttenuation"},
    {BuiltInStruct::Material, 4, "emission ambient diffuse specular"},
    {BuiltInStruct::Material, 1, "shininess"},
    {BuiltInStruct::LightSource, 4, "ambient diffuse specular position halfVector"},
    {BuiltInStruct::LightSource, 3, "spotDirection"},
    {BuiltInStruct::LightSource, 1,
     "spotExponent spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation"},
    {BuiltInStruct::LightModel, 4, "ambient"},
    {BuiltInStruct::LightModelProducts, 4, "sceneColor"},
    {BuiltInStruct::LightProducts, 4, "ambient diffuse specular"},
    {BuiltInStruct::Fog, 4, "color"},
    {BuiltInStruct::Fog, 1, "density start end scale"},
    {BuiltInStruct::Footprint2D, 2, "anchor offset mask", Scalar::U32},
    {BuiltInStruct::Footprint2D, 1, "lod granularity", Scalar::U32},
    {BuiltInStruct::Footprint3D, 3, "anchor offset", Scalar::U32},
    {BuiltInStruct::Footprint3D, 2, "mask", Scalar::U32},
    {BuiltInStruct::Footprint3D, 1, "lod granularity", Scalar::U32},
};

}  // namespace

std::string_view nameOf(BuiltInStruct which) {
  return kStructNames[indexOf(which)];
}

bool exists(BuiltInStruct which, const Language& language) {
  if (which >= BuiltInStruct::Footprint2D) return language.has(Extension::NV_shader_texture_footprint);
  return language.has(which == BuiltInStruct::DepthRange ? Extension::TEXT_only : Extension::TEXT_fixed_function);
}

ir::Struct describeStruct(BuiltInStruct which, Arena& arena) {
  List<ir::Member> members(arena);
  for (const MemberRun& run : kMemberRuns) {
    if (run.owner != which) continue;
    for (std::string_view rest = run.names; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      members.push({ir::numericType(run.scalar, run.lanes), name});
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
  }
  return {.name = nameOf(which), .members = members.span()};
}

}  // namespace burnish::glsl
