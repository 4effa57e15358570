// Each vertex needs its own store, though the second overwrites the first.
// check-count: 2 OpStore
#version 450
layout(points) in;
layout(points, max_vertices = 2) out;

void main() {
  gl_Position = vec4(1.0);
  EmitVertex();
  gl_Position = vec4(2.0);
  EmitVertex();
}
