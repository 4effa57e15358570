// output: -O -S --target-env=vulkan1.3
// check-count: 1 Volatile
// check-count: 2 OpLoad
// check-count: 1 EarlyFragmentTests
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(early_fragment_tests) in;
layout(location = 0) out vec2 colour;
void main() {
  colour.x = float(gl_HelperInvocation);
  demote;
  colour.y = float(gl_HelperInvocation);
}
