// flags: --target-env=vulkan1.2
// Both stores to the buffer stay, since only the first has an effect on a demoted invocation.
// output: -O --emit=ir
// check-count: 3 Store
// check-count: 1 i32 = Load
// check-count: 2 bool = Load
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) buffer Log { int state; int seen; };
layout(location = 0) out vec4 colour;

void main() {
  colour = vec4(seen, gl_HelperInvocation, 0, 0);
  state = 1;
  demote;
  colour.zw = vec2(seen + state, gl_HelperInvocation);
  state = 2;
}
