#version 100
// Loops and indices that must stay within Appendix A although values change their precision around them.
precision mediump float;
uniform vec4 knobs;
uniform float weights[5];
varying vec2 uv;

void main() {
  const highp float kStep = 0.03125;
  highp float wide = uv.x * knobs.x;
  float narrow = uv.y, twin = uv.y;
  int last = 0;
  for (int i = 0; i < 3000; i += 100) {
    wide = fract(wide * 3.0);
    last = i + 100;
    if (wide > 0.875) break;
    wide = uv.y * knobs.y;
  }
  for (float t = 0.0; t < 1.0; t += kStep) {
    narrow = twin = narrow + t * 0.015625;
    if (t > uv.x * 2.0) {
      twin = 0.25;
      break;
    }
  }
  float sums[5];
  for (int i = 0; i < 4; i++) sums[i + 1] += weights[i > 0 && i / 2 < 1 ? 4 : i + 1] * uv.x;
  for (int i = 2; i < 5; i++) {
    narrow += sums[i];
    break;
  }
  gl_FragColor = vec4(wide, fract(narrow), twin, float(last) / 4096.0);
}
