// The layout of the stage, and the sizes that follow from it, may be in another source.
// flags: link --separable %dir/built-ins.inc
// output: -O0 -S
// check-count: 1 BuiltIn PrimitiveId
// check-count: 1 Location 3
// check: OpExecutionMode %{{[a-z0-9_]+}} Triangles
#version 450
layout(location = 3) in Shading { vec4 colour; } shading[];
layout(triangle_strip, max_vertices = 3) out;
void emit(int vertex);
void main() {
  gl_ClipDistance[0] = shading[2].colour.a + float(gl_PrimitiveIDIn);
  for (int i = 0; i < 3; ++i) emit(i);
}
