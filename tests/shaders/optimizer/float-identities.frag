// Inexact identities apply unless `precise` or -fstrict-float forbids them. Sums keep their order, and NaN tests stay.
// check-count: 0 OpFMul
// check-count: 2 OpFAdd
// check-count: 1 OpFSub
// check-count: 1 OpFUnordNotEqual
// check-count: 1 OpIsNan
// check-count: 0 Fma
// output: -O -S -fstrict-float
// check-count: 1 OpFMul
// check-count: 3 OpFAdd
#version 450
layout(location = 0) in float x;
layout(location = 0) out vec4 colour;

void main() {
  float zero = 0.0;
  colour = vec4(x * 1.0 + x * zero, (x + 2.0) + 3.0, x - x, float(x != x || isnan(x)));
}
