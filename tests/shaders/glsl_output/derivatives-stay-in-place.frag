// A sample with an implicit level moves neither past a discard nor into an operand that may be skipped.
// output: -O --emit=glsl
// check: vec4 early = texture(picture, uv);
// check: discard;
// check: float slope = dFdx(uv.x);
// check: ? slope :
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  vec4 early = texture(picture, uv);
  if (uv.y < 0.0) discard;
  float slope = dFdx(uv.x);
  color = early * (uv.x > 0.5 ? slope : 2.0);
}
