#version 100
precision highp float;
uniform vec4 knobs;
uniform float weights[5];
varying vec2 uv;

float firstAbove(float limit) {
  for (int i = 0; i < 40; i++) {
    for (int j = 4; j >= 0; j--) {
      if (weights[j] * float(i) > limit) return float(i * 5 + j);
      if (j == 2 && uv.y > 0.5) break;
    }
    if (uv.x < 0.25) continue;
    limit -= 0.125;
  }
  return -1.0;
}

float earlyOut(float x) {
  if (x > 0.75) {
    if (uv.y > 0.5) return 0.0;
    x *= 0.5;
  }
  if (x < knobs.x) return 1.0;
  return x;
}

void main() {
  float sum = 0.0;
  bool found = false;
  for (float t = 0.0; t < 1.0; t += 0.015625) {
    if (t < uv.x) continue;
    sum += t * 0.03125;
    if (sum > uv.y) {
      found = true;
      break;
    }
  }
  float older = uv.x, newer = uv.y;
  for (int i = 0; i < 100; i++) {
    if (i >= 61) break;
    float next = fract(older + newer);
    older = newer;
    newer = next;
  }
  gl_FragColor = vec4(firstAbove(uv.x * 4.0) / 64.0, found ? sum : 1.0 - sum, newer, earlyOut(uv.x));
}
