#version 450
layout(triangles) in;
layout(location = 0) in vec4 control[];
layout(location = 1) patch in vec2 middle;
layout(location = 0) out Point { vec3 color; float size; } point;

void main() {
  gl_Position = control[0] * gl_TessCoord.x;
  point.color = vec3(middle, 1.0);
  point.size = control[2].z;
}
