// flags: --target-env=vulkan1.2
// needs-new-validator: 8-bit inputs
// check-count: 1 OpCapability Int8
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
layout(location = 0) flat in i8vec2 given;
layout(location = 0) out u8vec4 color;
void main() { color = u8vec4(given, given); }
