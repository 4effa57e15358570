#version 450
struct Holder { sampler2D inside; };
uniform float a;                                         // expect-error: inside a uniform block
uniform sampler2D b;                                     // expect-error: needs 'layout(binding = N)'
layout(binding = 0) uniform Holder c;                    // expect-error: holds opaque types
layout(binding = 0) uniform image2D d;                   // expect-error: without a format
layout(binding = 0, r32i) uniform image2D e;             // expect-error: kind of texel
layout(binding = 0) readonly uniform sampler2D f;        // expect-error: 'readonly' cannot qualify
layout(push_constant) uniform H { int h; };
layout(push_constant) uniform I { int i; };              // expect-error: only one push_constant block
layout(location = 0) in float j;                         // expect-error: cannot declare 'in' variables
layout(constant_id = 1) const int k = 1;
layout(constant_id = 1) const int l = 1;                 // expect-error: constant_id 1 is used already
layout(constant_id = 2) const ivec2 m = ivec2(1);        // expect-error: a scalar that is 'const'
layout(constant_id = 3) const int n = k + 1;             // expect-error: of known value
layout(binding = 0) uniform sampler2D unsized[];
layout(local_size_z = 65) in;                            // expect-error: from 1 to 64
const uint kWidth = gl_WorkGroupSize.x;
layout(local_size_x = 2) in;                             // expect-error: before gl_WorkGroupSize is used
void main() {
  textureSize(unsized[h], 0);  // expect-error: GL_EXT_nonuniform_qualifier
}
