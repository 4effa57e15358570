// flags: --specialize 1=2
// expect-error@*: larger than its stride, 8
#version 460
layout(constant_id = 1) const int kExtra = 1;
layout(binding = 0) buffer Grid { uint rows[][kExtra + 1]; };
void main() { rows[1][0] = 1u; }
