#version 300 es
precision highp float;
precision highp int;
uniform vec4 knobs;
flat in uint seed;
out vec4 color;

uint scramble(uint state, int rounds) {
  do {
    switch (state & 3u) {
      case 0u: state ^= state >> 7;
      case 1u: state = state * 747796405u + 1u; break;
      case 2u:
        for (int i = 0; i < int(knobs.z); ++i) {
          state += uint(i) << 9;
          if ((state & 0x1f00u) == 0u) return state;
        }
        state -= 1u;
        break;
      default: state = ~state * 3u + (state >> 16);
    }
  } while (--rounds > 0);
  return state;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  uint bits = scramble(seed ^ uint(pixel.x * 131 + pixel.y * 7919), int(knobs.w));
  int steps = 0;
  for (int n = pixel.x + 16 * pixel.y + 1; n != 1 && steps < 200; ++steps) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
  color = vec4(uvec4(bits, bits >> 8, bits >> 16, steps) & 255u) / 255.0;
}
