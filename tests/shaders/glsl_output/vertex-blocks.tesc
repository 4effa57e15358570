// Only a redeclaration gives a member of gl_in its size, or makes one of gl_out invariant.
// output: -O --emit=glsl
// check: in gl_PerVertex {
// check: float gl_ClipDistance[2];
// check: } gl_in[];
// check: out gl_PerVertex {
// check: invariant vec4 gl_Position;
// check-not: gl_PointSize
// check: } gl_out[];
#version 450
layout(vertices = 2) out;
in gl_PerVertex { float gl_ClipDistance[2]; } gl_in[];
out gl_PerVertex { invariant vec4 gl_Position; float gl_PointSize; } gl_out[];
void main() { gl_out[gl_InvocationID].gl_Position = vec4(gl_in[0].gl_ClipDistance[gl_InvocationID]); }
