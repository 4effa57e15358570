// Only the member that is indexed at run time stays in memory.
// input: 1
// result: 21
// output: -O --emit=ir
// check-count: 1 ptr<Function array<i32 2>> = Variable
// check-count: 0 ptr<Function $
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

struct Stack { int top; int items[2]; };

void main() {
  Stack stack;
  stack.top = given[0];
  stack.items[0] = 10 * given[0];
  stack.items[1] = 20 * given[0];
  result[0] = stack.items[stack.top] + stack.top;
}
