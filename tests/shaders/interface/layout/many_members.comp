// input: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
// result: 15 0 9
#version 450
layout(push_constant) uniform Input { int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; } given;
layout(binding = 0) buffer Result { ivec3 picked; };
void main() { picked = ivec3(given.p, given.a, given.j); }
