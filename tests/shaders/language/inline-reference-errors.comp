// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#define EIGHT(name, inner) struct name { inner a, b, c, d, e, f, g, h; };
EIGHT(S1, int) EIGHT(S2, S1) EIGHT(S3, S2) EIGHT(S4, S3) EIGHT(S5, S4)
resourceheap Heap {
  layout(buffer_reference) buffer { int gl_count; } named;  // expect-error: reserved
  layout(buffer_reference) buffer { S5 x, y; } large;       // expect-error: more than 65535 members
} heap;
void main() {}
