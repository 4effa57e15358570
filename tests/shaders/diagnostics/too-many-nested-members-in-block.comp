#version 450
#define FOUR(Name, Part) struct Name { Part a, b, c, d; };
FOUR(S1, float) FOUR(S2, S1) FOUR(S3, S2) FOUR(S4, S3) FOUR(S5, S4) FOUR(S6, S5) FOUR(S7, S6)
layout(binding = 0) buffer Fits { S7 a, b, c; } fits;
layout(binding = 1) buffer Beyond { S7 a, b, c, d; } beyond;  // expect-error: more than 65535 members
void main() {}
