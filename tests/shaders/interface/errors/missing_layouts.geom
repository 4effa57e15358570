// expect-error@*: 'layout(triangles) in;'
// expect-error@*: 'layout(max_vertices = 3) out;'
#version 450
layout(points) out;
void main() {}
