// Past the growth budget a call stays, and a global that it writes stays in memory.
// input: 1
// result: 1025 1024
// check: OpFunctionCall
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

int calls = 0;
int f0(int a) {
  calls += given[0];
  return a + given[0];
}
#define TWICE(outer, inner) int outer(int a) { return inner(inner(a)); }
TWICE(f1, f0) TWICE(f2, f1) TWICE(f3, f2) TWICE(f4, f3) TWICE(f5, f4)
TWICE(f6, f5) TWICE(f7, f6) TWICE(f8, f7) TWICE(f9, f8) TWICE(f10, f9)

void main() {
  result[0] = f10(given[0]);
  result[1] = calls;
}
