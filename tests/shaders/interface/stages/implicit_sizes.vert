// output: -O0 -S
// check: OpConstant %{{[^ ]+}} 6
// check-count: 1 OpCapability ClipDistance
// check-count: 0 OpCapability CullDistance
// check-count: 0 OpTypeRuntimeArray
#version 450
layout(binding = 0) uniform Block { float early[]; float after; };
layout(binding = 1) uniform sampler2D textures[];
// check-count: 1 1 Offset 48
void main() { gl_ClipDistance[5] = early[2] + after + textureLod(textures[3], vec2(0.0), 0.0).x; }
