// flags: --specialize 1=3
// expect-error@*: make 'weights' overlap 'tag' at location 2
#version 460
layout(vertices = 4) out;
layout(constant_id = 1) const int kWeights = 2;
layout(location = 0) out vec2 weights[][kWeights];
layout(location = 2) patch out float tag;
void main() { weights[gl_InvocationID][0] = vec2(tag = 1.0); }
