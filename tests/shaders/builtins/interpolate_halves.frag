// check: OpExtension "SPV_AMD_gpu_shader_half_float"
// check: InterpolateAtSample
// check: InterpolateAtOffset
// needs-new-validator: it lets only 32-bit floats be interpolated
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_16bit_storage : require
layout(location = 0) in f16vec3 normal;
layout(location = 1) in float depth;
layout(location = 0) out vec4 color;

void main() {
  const f16vec2 corner = f16vec2(-0.5, 0.25);
  color.xyz = vec3(interpolateAtSample(normal, 3) - interpolateAtOffset(normal, corner));
  color.w = interpolateAtOffset(depth, corner) + float(interpolateAtCentroid(normal.y));
}
