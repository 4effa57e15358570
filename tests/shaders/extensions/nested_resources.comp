// flags: --target-env=vulkan1.2
// check-count: 1 OpConstant {{%[0-9]+}} 6
// check-count: 1 OpTypeRuntimeArray
// check-count: 1 OpCapability SampledImageArrayNonUniformIndexing
// check-count: 1 OpConstant {{%[0-9]+}} 5
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D pages[2][3];
layout(binding = 1) buffer Cell { vec4 color; } cells[][4];
vec4 corner(sampler2D page) { return textureLod(page, vec2(0), 0.0); }
void main() {
  uint i = gl_LocalInvocationIndex;
  cells[gl_WorkGroupID.x][1].color = corner(pages[1][2]) + corner(pages[nonuniformEXT(i)][1]);
}
