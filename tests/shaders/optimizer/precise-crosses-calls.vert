// check-count: 2 NoContraction
// check: OpFMul
// check: OpFAdd
// output: -O0 -S
// check-count: 2 NoContraction
#version 450
layout(location = 0) in float x;
layout(location = 0) precise out float exact;
layout(location = 1) out float loose;

void scale(float by, out float product) { product = x * by; }

void main() {
  float product;
  scale(0.0, product);
  exact = product + 0.0;
  loose = x + 0.0;
}
