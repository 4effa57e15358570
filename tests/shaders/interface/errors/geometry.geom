#version 450
layout(location = 0) in float single;   // expect-error: must be an array
layout(location = 1) in float pair[2];  // expect-error: must have 3 elements
layout(location = 2) in float open[];   // expect-error: indexed with 3
float fourth() { return open[3]; }
layout(triangles) in;
layout(lines) in;       // expect-error: contradicts
layout(triangles) out;  // expect-error: not a primitive for 'out'
layout(location = 0, stream = 1) out Block { layout(stream = 2) float member; };  // expect-error: 'stream' of its block
void main() {}
