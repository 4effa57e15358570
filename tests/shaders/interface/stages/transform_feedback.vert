// output: -O0 -S
// check-count: 1 OpExecutionMode %{{[^ ]+}} Xfb
// check-count: 1 1 Offset 8
// check-count: 2 Offset 16
// check-count: 1 XfbBuffer 1
// check-count: 1 XfbStride 32
// check-count: 1 XfbStride 24
// check-count: 2 XfbBuffer
#version 450
layout(xfb_buffer = 1) out;
layout(location = 0, xfb_offset = 16) out vec4 single;
layout(location = 1) out vec4 ignored;
layout(location = 2, xfb_buffer = 2, xfb_offset = 0) out Block { float narrow; double wide; float last; } block;
void main() {}
