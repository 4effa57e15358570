// Only the optimizer promises zero, so what is checked is its output.
// check: OpConstantNull
// check: OpLoopMerge
// check: OpStore
// check-not: OpUndef
// output: -O --emit=ir
// check: Loop
// check: ptr<Function array<i32 4>> = Variable array<i32 4>(null) "partly"
// check: ptr<Function array<i32 40>> = Variable "counted"
// check: ptr<Function array<i32 3>> = Variable "listed"
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int count; int data[]; };

void main() {
  for (int trip = 0; trip < count; ++trip) {
    int partly[4];
    partly[data[0]] = trip;
    int counted[40];
    for (int i = 0; i < 40; ++i) counted[i] = data[i] * trip;
    int listed[3];
    listed[0] = data[1];
    listed[1] = data[2];
    listed[2] = trip;
    data[trip] = partly[trip] + counted[trip] + listed[trip];
  }
}
