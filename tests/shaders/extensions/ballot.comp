// result: 1 1 9
#version 450
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { uint votes; uint own; uint first; };
void main() {
  votes = uint(ballotARB(true));
  own = uint(gl_SubGroupEqMaskARB);
  first = readFirstInvocationARB(gl_SubGroupInvocationARB + 9u);
}
