// flags: --target-env=vulkan1.2
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_NV_cooperative_vector : require
#extension GL_NV_explicit_typecast : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(location = 0) in float usual;
layout(location = 1) __explicitInterpAMD in float corner;
layout(binding = 0, rgba8) uniform image2D bytes;
layout(binding = 1) buffer Data { coopvecNV<float, 8> kept; };  // expect-error: cannot lie in a block
struct Single { float only; };
void main() {
  interpolateAtVertexAMD(usual, 0);             // expect-error: __explicitInterpAMD
  interpolateAtCentroid(corner);                // expect-error: __explicitInterpAMD
  interpolateAtVertexAMD(corner, uint(usual));  // expect-error: must be a constant
  (Single)usual;                                // expect-error: cannot be cast to a struct
  coopvecNV<float, 8> layer;
  layer == layer;                               // expect-error: cannot be applied
  float local[8];
  coopVecLoadNV(layer, local, 0);               // expect-error: in a buffer block or in shared memory
  min3(1, 2, 3);                                // expect-error: GL_AMD_shader_trinary_minmax
}
