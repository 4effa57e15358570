// No derivative follows, so nothing needs the invocation to run on.
// flags: --target-env=vulkan1.3
// output: -O --emit=glsl --glsl-version=100
// check-count: 0 {{demote|discards}}
// check: texture2D(
// check: discard;
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = texture(picture, uv);
  if (color.a < 0.5) discard;
}
