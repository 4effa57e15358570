#version 450
layout(triangles) in;
layout(points, max_vertices = 3) out;
layout(location = 0) in Point { vec3 color; float size; } corners[];
layout(location = 0) out vec3 shade;
layout(location = 1, xfb_offset = 0) out float captured;

void main() {
  for (int i = 0; i < 3; ++i) {
    gl_Position = gl_in[i].gl_Position;
    shade = corners[i].color;
    captured = corners[0].size;
    EmitVertex();
  }
}
