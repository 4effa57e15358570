#version 100
precision mediump float;
uniform vec4 knobs;
uniform float weights[5];
varying highp vec2 uv;
varying vec3 tints[2];

struct Blur {
  vec2 offsets[24];
  float gain;
};

void fill(out float values[24], float start) {
  for (int i = 0; i < 24; i++) values[i] = start + float(i) * 0.03125;
}

float total(float values[24]) {
  float sum = 0.0;
  for (int i = 0; i < 12; i++) sum += values[2 * i + 1] - values[2 * i] * 0.875;
  return sum;
}

void main() {
  float table[5];
  table[0] = 0.5;
  table[1] = 0.25;
  table[2] = 0.125;
  table[3] = 0.75;
  table[4] = 1.0;
  float ramp[24];
  fill(ramp, uv.x);
  Blur blur;
  blur.gain = knobs.x;
  for (int i = 0; i < 24; i++) blur.offsets[i] = vec2(ramp[i], ramp[23 - i]);
  vec4 color = vec4(0.0);
  for (int i = 0; i < 5; i++) {
    for (int lane = 0; lane < 4; lane++) {
      if (uv.y * 5.0 > float(i)) color[lane] += table[i] * weights[4 - i] * blur.offsets[i * 4 + lane].y * blur.gain;
    }
  }
  gl_FragColor = vec4(color.rg + tints[1].xy * 0.25, total(ramp) * 0.25, color.a + tints[0].z);
}
