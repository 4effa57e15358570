// A selection between composites by a specialization constant is made of scalar selections, which every driver reads.
// specialize: 0=0
// result: 4 6 7.0 2
// output: -O0 -S
// check-count: 0 OpSpecConstantOp %{{(_arr|v[234])[^ ]*}} Select
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const bool kFirst = true;
layout(std430, binding = 0) buffer Result { int a, b; float c; int d; };

const int kPicked[3] = kFirst ? int[](1, 2, 3) : int[](4, 5, 6);
const vec2 kPair = kFirst ? vec2(1.0, 2.0) : vec2(7.0, 8.0);

void main() {
  a = kPicked[0];
  b = kPicked[2];
  c = kPair.x;
  d = (kFirst ? ivec2(0, 1) : ivec2(3, 2)).y;
}
