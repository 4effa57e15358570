// flags: --target-env=opengl --emit=glsl
// output: -O
// check: #extension GL_ARB_shader_ballot : require
// check: ballotARB(
// check-count: 1 gl_SubGroupLtMaskARB
// check-count: 1 readFirstInvocationARB(
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_ballot : require
flat in uint id;
out uvec2 peers;
void main() { peers = unpackUint2x32(ballotARB(id == readFirstInvocationARB(id)) & gl_SubGroupLtMaskARB); }
