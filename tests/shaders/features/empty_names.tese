// A block without an instance name has an empty one, and gl_PerVertex is whole for a geometry stage that may follow.
// check-count: 0 OpName
// check-count: 2 BuiltIn CullDistance
// output: -O0 -S
// check-count: 3 OpName %{{[^ ]+}} ""
#version 460
layout(isolines) in;
layout(binding = 0) uniform Camera { mat4 view; };
layout(push_constant) uniform Push { vec4 shift; };
void main() { gl_Position = view * gl_in[0].gl_Position + shift; }
