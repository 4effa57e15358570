// flags: --emit=glsl --glsl-version=300es
#version 450
layout(location = 0) flat in int bits;
layout(location = 0) out int count;
void main() {
  count = bitCount(bits);  // expect-error: 'bitCount' cannot be written in GLSL ES 3.00
}
