// A variable that changed a value's precision comes back, and nothing else needs highp.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: precision mediump float;
// check: uniform lowp vec4 tint;
// check: highp float wide = uv.x;
// check: texture(picture, uv) * tint
// check: wide * 100000.0
// check-count: 1 highp
#version 310 es
precision mediump float;
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) uniform lowp vec4 tint;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  lowp vec4 texel = texture(picture, uv) * tint;
  highp float wide = uv.x;
  color = vec4(texel.rgb, fract(wide * 100000.0));
}
