// Offsets follow the order of the redeclaration.
// check-count: 1 0 Offset 12
// check-count: 1 1 Offset 8
// check-count: 1 XfbStride 28
#version 450
layout(xfb_offset = 8) out gl_PerVertex {
  float gl_PointSize;
  vec4 gl_Position;
};
void main() {}
