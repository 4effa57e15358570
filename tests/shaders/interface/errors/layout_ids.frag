#version 450
layout(constant_id = 0) const int kSpecialized = 1;
layout(bindng = 0, binding = 0) uniform sampler a;     // expect-error: did you mean 'binding'?
layout(binding) uniform sampler b;                     // expect-error: needs a value
layout(binding = -1) uniform sampler c;                // expect-error: must be from 0 to
layout(binding = 1.5) uniform sampler d;               // expect-error: integer
layout(binding = kSpecialized) uniform sampler e;      // expect-error: specialization constant
layout(binding = 0, std140 = 1) uniform F { int f; };  // expect-error: takes no value
layout(binding = 0, packed) uniform G { int g; };      // expect-error: Vulkan does not have
layout(binding = 0, align = 3) uniform H { int h; };   // expect-error: power of two
layout(binding = 0, scalar) uniform I { int i; };      // expect-error: GL_EXT_scalar_block_layout
layout(binding = 0, std430) uniform J { int j; };      // expect-error: 'std430' on a uniform block
layout(BINDING = 0) uniform sampler anyCase;
layout(local_size_x = 1) in;                           // expect-error: 'local_size_x'
layout(location = 0) in;                               // expect-error: cannot qualify 'in' on its own
layout(binding = 0) uniform;                           // expect-error: the defaults for blocks
layout(std140);                                        // expect-error: on their own
void main() {}
