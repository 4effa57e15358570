#version 450
#extension GL_EXT_buffer_reference : require
layout(binding = 0) uniform A { layout(offset = 4) vec4 a; };                // expect-error: a multiple of 16
layout(binding = 0) uniform B { vec4 b; layout(offset = 8) float c; };       // expect-error: 'c' lies inside 'b'
layout(binding = 0) uniform B { int d; };                                    // expect-error: already a block named 'B'
layout(binding = 0) uniform E { int x; int x; } e;                           // expect-error: already has a member
layout(binding = 0) uniform F { sampler2D f; };                              // expect-error: opaque
layout(binding = 0) uniform G { buffer int g; };                             // expect-error: differs from the storage
layout(binding = 0) uniform H { layout(std140) int h; };                     // expect-error: 'std140' cannot qualify a member
layout(binding = 0) buffer I { int i[2][]; };                                // expect-error: size
layout(binding = 0) buffer J { dmat4 j[100000000]; };                        // expect-error: larger than
layout(push_constant, binding = 0) uniform K { int k; };                     // expect-error: a push_constant block
layout(buffer_reference) uniform L { int l; };                               // expect-error: only qualify a 'buffer' block
shared N { int n; };                                                         // expect-error: requires #extension GL_EXT_shared_memory_block
void main() {}
