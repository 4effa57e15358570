#version 300 es
precision mediump float;
uniform vec3 tint;
in float depth;
out vec4 color;

float fog(float distance, float density) {
  if (density == 0.0) return 1.0;
  return exp2(-distance * density);
}

void main() {
  vec3 sum = vec3(0.0);
  for (int layer = 0; layer < 2; ++layer) {
    sum += tint * fog(depth, float(layer));
  }
  color = vec4(sum, 1.0);
}
