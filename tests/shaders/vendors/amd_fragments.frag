// flags: --target-env=vulkan1.2
// needs-new-validator: GL_AMD_shader_explicit_vertex_parameter
// check-count: 1 InterpolateAtVertexAMD
// check-count: 1 ExplicitInterpAMD
// check-count: 1 EarlyAndLateFragmentTestsAMD
// check-count: 1 StencilRefLessFrontAMD
// check-count: 1 StencilRefGreaterBackAMD
// check-count: 1 OpFragmentMaskFetchAMD
// check-count: 1 OpFragmentFetchAMD
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_AMD_shader_fragment_mask : require
layout(early_and_late_fragment_tests_amd) in;
layout(stencil_ref_less_front_amd, stencil_ref_greater_back_amd) out int gl_FragStencilRefARB;
layout(location = 0) __explicitInterpAMD in vec2 corner;
layout(binding = 0) uniform sampler2DMS samples;
layout(location = 0) out vec4 color;
void main() {
  ivec2 place = ivec2(interpolateAtVertexAMD(corner, 2).yx * gl_BaryCoordSmoothAMD);
  color = fragmentFetchAMD(samples, place, fragmentMaskFetchAMD(samples, place) & 15);
  gl_FragStencilRefARB = 1;
}
