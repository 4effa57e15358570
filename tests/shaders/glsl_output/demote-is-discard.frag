// No derivative follows, so nothing needs the invocation to run on.
// output: -O --emit=glsl --glsl-version=100
// check-count: 0 {{demote|discards}}
// check: texture2D(
// check: discard;
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = texture(picture, uv);
  if (color.a < 0.5) demote;
}
