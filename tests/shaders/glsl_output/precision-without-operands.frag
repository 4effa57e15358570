// An operation on bools and constants has the precision of what uses it, also once that variable is gone.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: highp float size =
// check: float(uv.y > 0.5) * 0.3
// check-count: 1 highp
#version 300 es
precision mediump float;
in vec2 uv;
out vec2 color;

void main() {
  highp float size = uv.x > 0.5 ? 300.0 : 200.0;
  color.x = fract(size * size / 7.0);
  float lit = float(uv.y > 0.5) * 0.3;
  color.y = lit * lit * uv.x;
}
