// A device may lack highp, so a source without it gets none: not for a value of bools and constants, a table, a long
// loop, or the lanes of an index.
// flags: --target-env=opengl --emit=glsl
// output: -O0
// check-count: 0 highp
// output: -O
// check-count: 0 highp
// output: -Os --minify
// check-count: 0 highp
#version 100
#extension GL_EXT_frag_depth : enable
precision mediump float;
uniform int lane;
uniform vec4 tint;
varying vec2 uv;

void main() {
  const vec4 kWeights = vec4(0.1, 0.3, 0.7, 0.9);
  float side = gl_FrontFacing ? 0.1 : -0.3;
  float lit = float(uv.y > 0.25) * 0.3;
  float sum = tint[lane] * float(gl_MaxDrawBuffers);  // expect-warning: is taken to be
  for (int i = 0; i < 5000; i++) sum += sin(sum) * kWeights[i / 2000];
  float range = gl_DepthRange.far - gl_DepthRange.near;
  gl_FragDepthEXT = range * range;
  gl_FragColor = vec4(side * side, lit * lit, sum, side);
}
