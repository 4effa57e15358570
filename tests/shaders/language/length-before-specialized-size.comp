// An array may get its size after a use of length(), and that size may be a specialization constant.
// flags: --target-env=opengl
// output: -O0 -S
// check-count: 2 OpSpecConstant %
// check-count: 2 OpStore
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int kSigned = 3;
layout(constant_id = 1) const uint kUnsigned = 5u;
shared int results[2];

float own[];
shared float ofGroup[];

void measure() {
  results[0] = own.length();
  results[1] = ofGroup.length();
}

float own[kSigned];
shared float ofGroup[kUnsigned];

void main() { measure(); }
