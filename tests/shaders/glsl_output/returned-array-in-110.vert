// flags: --target-env=opengl --emit=glsl
// output: -O0
// check: = spread(
#version 110
struct Taps { vec2 at[2]; };
varying vec2 between;

Taps spread(vec2 center) {
  Taps taps;
  taps.at[0] = center - 1.0;
  taps.at[1] = center + 1.0;
  return taps;
}

void main() {
  Taps taps = spread(gl_Vertex.xy);
  between = taps.at[0] * taps.at[1];
}
