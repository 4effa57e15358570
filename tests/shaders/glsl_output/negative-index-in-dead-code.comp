// GLSL refuses a constant index out of range, even in code that never runs.
// flags: --emit=glsl --glsl-version=310es
// output: -O
// check: unsized[0]
#version 450
layout(binding = 0) buffer Data { int never; int unsized[]; };
int at(int i) { return unsized[i]; }
void main() {
  if (never != 0) never = at(-3);
}
