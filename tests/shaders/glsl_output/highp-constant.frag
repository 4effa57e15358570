// A constant is enough to ask for highp.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: highp float
// check: pow(
#version 100
precision mediump float;
varying float fade;
const highp float kPower = 24.0;
void main() { gl_FragColor = vec4(fract(pow(fade, kPower))); }
