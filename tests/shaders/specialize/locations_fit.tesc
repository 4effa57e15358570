// The array of vertices takes no locations, and another component is no obstacle.
// flags: --specialize 1=3
// check: Location 3
#version 460
layout(vertices = 4) out;
layout(constant_id = 1) const int kWeights = 2;
layout(location = 0) out vec2 weights[][kWeights];
layout(location = 2, component = 2) out float beside[];
layout(location = 3) out float after[];
void main() { weights[gl_InvocationID][0] = vec2(beside[gl_InvocationID] = after[gl_InvocationID] = 1.0); }
