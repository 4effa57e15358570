// output: -O --emit=glsl --glsl-version=330
// check: layout(location = 2) in vec4 position;
// check: flat out int varying0;
// check: invariant gl_Position;
// check: gl_VertexID + (gl_InstanceID + burnish_BaseInstance)
// output: -O --emit=glsl --glsl-version=310es
// check: layout(location = 0) flat out int number;
#version 450
layout(location = 2) in vec4 position;
layout(location = 0) out int number;
invariant gl_Position;

void main() {
  number = gl_VertexIndex + gl_InstanceIndex;
  gl_Position = position;
}
