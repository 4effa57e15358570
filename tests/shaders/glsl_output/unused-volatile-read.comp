// output: -O --emit=glsl
// check: volatile int ready;
// check: = ready;
#version 450
layout(binding = 0) buffer Signal { volatile int ready; };
void main() { int ignored = ready; }
