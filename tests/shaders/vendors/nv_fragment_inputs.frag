// flags: --target-env=vulkan1.1
// needs-new-validator: GL_NV_fragment_shader_barycentric
// check-count: 1 "SPV_NV_fragment_shader_barycentric"
// check-count: 1 "SPV_NV_shading_rate"
// check-count: 1 "SPV_NV_mesh_shader"
// check-count: 0 SPV_KHR
// check-count: 1 BuiltIn FullyCoveredEXT
// check-count: 2 OverrideCoverageNV
#version 460
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_NV_shading_rate_image : require
#extension GL_NV_mesh_shader : require
#extension GL_NV_conservative_raster_underestimation : require
#extension GL_NV_sample_mask_override_coverage : require
layout(location = 0) pervertexNV in float corners[];
layout(location = 1) perprimitiveNV in float face;
layout(location = 0) out vec4 color;
layout(override_coverage) out int gl_SampleMask[];
void main() {
  color = vec4(gl_BaryCoordNV.x * corners[2], face, gl_FragmentSizeNV / gl_InvocationsPerPixelNV);
  gl_SampleMask[0] = gl_FragFullyCoveredNV ? -1 : 1;
}
