// GLSL ES 1.00 has no array constructors, and a device need not have highp.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: void main() {
// check: [0] = 0.1;
// check: [2] = 0.7;
// check: for (int i = 0; i < 300; i++) {
// check: [i / 100]
// check-count: 0 highp
#version 100
precision mediump float;
varying float fade;

void main() {
  float weights[3];
  weights[0] = 0.1;
  weights[1] = 0.2;
  weights[2] = 0.7;
  float sum = 0.0;
  for (int i = 0; i < 300; i++) sum = fract(sum + weights[i / 100] * fade);
  gl_FragColor = vec4(sum);
}
