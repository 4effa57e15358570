// result: 3 1 3
// check-count: 1 OpAtomicIAdd
// check-count: 4 OpLoad
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int counter; int before; int after; };
layout(std430, binding = 1) volatile buffer Flag { int flag; };

void main() {
  counter = 1 + flag + flag;
  before = counter - flag;
  atomicAdd(counter, 2);
  after = counter;
}
