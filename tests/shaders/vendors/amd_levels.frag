// flags: --target-env=vulkan1.2
// needs-new-validator: GL_AMD_texture_gather_bias_lod
// check-count: 1 OpCapability ImageGatherBiasLodAMD
// check-count: 1 OpCapability ImageReadWriteLodAMD
// check-count: 0 Float16ImageAMD
// check-count: 1 OpImageGather {{.*}} Bias
// check-count: 1 OpImageGather {{.*}} Lod
// check-count: 1 OpImageSampleDrefImplicitLod
// check-count: 1 OpImageWrite {{.*}} Lod
#version 460
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform f16sampler2DShadow shadows;
layout(binding = 2, rgba8) uniform f16image2D levels;
layout(binding = 3) uniform f16texture2D layers[2];
layout(binding = 4) uniform sampler nearest;
f16vec4 corner(f16texture2D layer) { return texture(f16sampler2D(layer, nearest), f16vec2(0)); }
void main() {
  vec2 place = gl_FragCoord.xy;
  vec4 sum = textureGather(plane, place, 1, 0.5) + textureGatherLodOffsetAMD(plane, place, 1.0, ivec2(1), 2);
  sum *= texture(shadows, f16vec2(place), 0.25);
  imageStoreLodAMD(levels, ivec2(place), 1, f16vec4(sum) * corner(layers[1]) + imageLoadLodAMD(levels, ivec2(place), 0));
}
