// flags: --target-env=vulkan1.2
// result: 1 0
#version 460
#extension GL_ARB_shader_ballot : require
layout(binding = 0) buffer Result { uvec2 words; };
void main() { words = unpackUint2x32(ballotARB(true) & gl_SubGroupLeMaskARB); }
