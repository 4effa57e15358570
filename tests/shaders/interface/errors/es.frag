#version 310 es
precision highp float;
layout(binding = 0, rgba8) uniform highp image2D a;           // expect-error: 'readonly' or 'writeonly'
layout(binding = 0, rg8) uniform readonly highp image2D b;    // expect-error: 'rg8'
layout(location = 0) in float c[2][2];                        // expect-error: cannot have the type
layout(location = 4) in D { float d; };                       // expect-error: an input or output block
layout(location = 5) invariant in float e;                    // expect-error: 'invariant' cannot qualify an input
layout(input_attachment_index = 0, binding = 0) uniform highp subpassInput fine;
layout(binding = 0) uniform highp subpassInput f;             // expect-error: input_attachment_index
void main() {}
