#version 450
layout(location = 2) in mat2 d;
layout(location = 3) in float e;                   // expect-error: 'e' overlaps 'd' at location 3
layout(location = 4) in float f;
layout(location = 4, component = 1) flat in int g; // expect-error: shares location 4
layout(location = 4000) in float k[100];           // expect-error: does not fit below location
in P { layout(location = 9) vec4 p; vec4 q; };     // expect-error: 'q' needs a location
in R { layout(location = 10) vec4 x; } r[2];       // expect-error: an array of blocks
void main() {}
