// The search for a counter must not visit each of the 2^40 samplers before it.
// flags: --target-env=opengl
#version 450
#define PAIR(Name, Half) struct Name { Half a, b; };
struct S0 { sampler2D a; };
PAIR(S1, S0) PAIR(S2, S1) PAIR(S3, S2) PAIR(S4, S3) PAIR(S5, S4)
PAIR(S6, S5) PAIR(S7, S6) PAIR(S8, S7) PAIR(S9, S8) PAIR(S10, S9)
PAIR(S11, S10) PAIR(S12, S11) PAIR(S13, S12) PAIR(S14, S13) PAIR(S15, S14)
PAIR(S16, S15) PAIR(S17, S16) PAIR(S18, S17) PAIR(S19, S18) PAIR(S20, S19)
PAIR(S21, S20) PAIR(S22, S21) PAIR(S23, S22) PAIR(S24, S23) PAIR(S25, S24)
PAIR(S26, S25) PAIR(S27, S26) PAIR(S28, S27) PAIR(S29, S28) PAIR(S30, S29)
PAIR(S31, S30) PAIR(S32, S31) PAIR(S33, S32) PAIR(S34, S33) PAIR(S35, S34)
PAIR(S36, S35) PAIR(S37, S36) PAIR(S38, S37) PAIR(S39, S38) PAIR(S40, S39)
struct Whole { S40 many; atomic_uint counter; };
uniform Whole whole;  // expect-error: cannot be in a struct
void main() {}
