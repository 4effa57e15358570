// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadEXT float a;
layout(location = 0) rayPayloadInEXT float b;     // expect-error: 'b' overlaps 'a'
layout(location = 0) hitAttributeEXT float c;     // expect-error: 'location' cannot qualify
layout(location = 1) rayPayloadEXT float d[];     // expect-error: needs a size
layout(shaderRecordEXT) buffer E { int x; } e[2]; // expect-error: cannot be an array
void main() {}
