#version 450
layout(location = 0, xfb_offset = 0) out vec2 a;
layout(location = 1, xfb_offset = 4) out float b;     // expect-error: 'b' lies inside 'a'
layout(location = 2, xfb_offset = 20) out double c;   // expect-error: a multiple of 8
layout(xfb_buffer = 1, xfb_stride = 8) out;
layout(location = 3, xfb_offset = 0) out vec3 d;      // expect-error: past the stride
layout(xfb_buffer = 2, xfb_stride = 6) out;           // expect-error: a multiple of 4
void main() {}
