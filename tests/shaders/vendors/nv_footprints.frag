// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_shader_texture_footprint
// check-count: 2 OpImageSampleFootprintNV
// check-count: 1 {{Bias.MinLod}}
#version 460
#extension GL_NV_shader_texture_footprint : require
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler3D volume;
layout(location = 0) out uvec4 found;
void main() {
  gl_TextureFootprint2DNV flatPrint;
  gl_TextureFootprint3DNV deepPrint;
  bool isSingle = textureFootprintClampNV(plane, gl_FragCoord.xy, 1.0, 3, true, flatPrint, 0.5);
  textureFootprintLodNV(volume, gl_FragCoord.xyz, 2.0, 1, false, deepPrint);
  found = uvec4(flatPrint.mask, deepPrint.anchor.z, isSingle);
}
