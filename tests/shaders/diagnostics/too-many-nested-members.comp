// Each struct doubles the one before, so that a walk of a few more would never end.
#version 450
#define PAIR(Name, Half) struct Name { Half a, b[2]; };
struct S0 { float a, b; };
PAIR(S1, S0) PAIR(S2, S1) PAIR(S3, S2) PAIR(S4, S3) PAIR(S5, S4) PAIR(S6, S5) PAIR(S7, S6)
PAIR(S8, S7) PAIR(S9, S8) PAIR(S10, S9) PAIR(S11, S10) PAIR(S12, S11) PAIR(S13, S12) PAIR(S14, S13)
struct AtTheLimit { S14 all; };
struct Beyond { S14 all; float more; };  // expect-error: more than 65535 members
void main() {}
