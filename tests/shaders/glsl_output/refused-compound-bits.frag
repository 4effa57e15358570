// flags: --emit=glsl --glsl-version=100
#version 450
layout(location = 0) in float fade;
layout(location = 0) out vec4 color;

void main() {
  int bits = int(fade);
  for (float step = 0.0; step < fade; step++) bits ^= 5;  // expect-error: an operator on the bits of integers
  color = vec4(bits);
}
