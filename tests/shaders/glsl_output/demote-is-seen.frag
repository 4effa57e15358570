// Only the extension lets a shader ask whether it was demoted.
// output: -O --emit=glsl
// check: #extension GL_EXT_demote_to_helper_invocation : require
// check: demote;
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) in float fade;
layout(location = 0) out float color;

void main() {
  if (fade < 0.5) demote;
  color = dFdx(helperInvocationEXT() ? 0.0 : fade);
}
