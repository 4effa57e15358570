// flags: --target-env=vulkan1.1
// check-count: 1 OpCapability SubgroupBallotKHR
// check-count: 0 GroupNonUniform
#version 460
#extension GL_ARB_shader_ballot : require
layout(binding = 0) buffer Result { uint lane; };
void main() { lane = gl_SubGroupInvocationARB; }
