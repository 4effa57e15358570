// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_descriptor_heap : require
layout(buffer_reference) buffer Node { int value; };
layout(location = 0) flat in Node node;  // expect-error: cannot have the type
layout(location = 1) flat in bfloat16_t brain;  // expect-error: cannot have the type
layout(binding = 0) buffer Nibbles { floate2m1_t nibble; };  // expect-error: cannot lie in
layout(descriptor_heap) uniform sampler2D combined[];  // expect-error: combined samplers
layout(descriptor_heap) uniform sampler one;  // expect-error: must be an array
void main() {
  bfloat16_t b = bfloat16_t(1.0);
  b = b + b;  // expect-error: cannot be applied
  b = -b;  // expect-error: cannot be applied
  floate2m1_t(gl_FragCoord.x);  // expect-error: only a constant
  bool(b);  // expect-error: 'bool'
  vector<float, 5> five = vector<float, 5>(1.0, 2.0);  // expect-error: too few
  five[5] = 1.0;  // expect-error: out of range
  five + vector<float, 6>(1.0);  // expect-error: cannot be applied
  cross(five, five);  // expect-error: no matching overload
}
