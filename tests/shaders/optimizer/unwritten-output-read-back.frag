// output: -O --emit=ir
// check: Store %0, f32x4(0.0, 0.0, 0.0, 0.0)
// check: Load
#version 450
layout(location = 0) in vec4 light;
layout(location = 0) out vec4 sum;

void main() {
  if (light.a > 0.5) sum = light;
  if (light.r > 0.5) return;
  sum += light;
}
