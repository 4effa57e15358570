#version 100
attribute vec2 corner;
varying vec2 uv;
varying mediump vec3 tints[2];
invariant gl_Position;

void main() {
  uv = corner * 0.5 + 0.5;
  for (int i = 0; i < 2; ++i) tints[i] = vec3(uv, 0.25) * float(i + 1) * 0.5;
  gl_Position = vec4(corner, 0.0, 1.0);
}
