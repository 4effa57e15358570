// flags: --target-env=vulkan1.2
// input: 2.75
// result: 3 -2 44 1
#version 460
#extension GL_NV_explicit_typecast : require
#extension GL_NV_gpu_shader5 : require
#extension GL_NV_desktop_lowp_mediump : require
layout(binding = 0) buffer Result { int sum; int negated; uint wrapped; bool agrees; };
layout(binding = 1) buffer Input { float given; };
void main() {
  sum = (int)given + (int)1.5;
  negated = (int)-given;
  wrapped = (uint8_t)(298 + (uint)given);
  agrees = allThreadsNV((bool)given);
}
