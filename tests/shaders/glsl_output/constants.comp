// Each reads back as the same bits.
// result: 0x80000000 0x80000000 0x7f800000 0x3dcccccd 0x7f7fffff 0x00800000 0x4b800001 0xffffffff
// output: -O --emit=glsl
// check: (-2147483647 - 1)
// check: -0.0
// check: uintBitsToFloat(0x7f800000u)
// check: 3.4028235e38
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int lowest; float floats[6]; uint highest; };

void main() {
  lowest = int(0x80000000u);
  floats[0] = -0.0;
  floats[1] = uintBitsToFloat(0x7f800000u);
  floats[2] = 0.1;
  floats[3] = 3.40282347e38;
  floats[4] = 1.17549435e-38;
  floats[5] = 16777218.0;
  highest = ~0u;
}
