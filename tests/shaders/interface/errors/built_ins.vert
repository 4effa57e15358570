#version 450
out gl_PerVertex {
  vec3 gl_Position;  // expect-error: with the type 'vec4'
  float gl_ClipDistance[];
  float gl_Other;  // expect-error: not a member of 'gl_PerVertex'
};
out gl_PerVertex { vec4 gl_Position; };          // expect-error: only once
in gl_PerVertex { vec4 gl_Position; } gl_in[];   // expect-error: no such built-in block
in int gl_VertexIndex;                           // expect-error: cannot be redeclared
layout(location = 0) out float gl_Mine;          // expect-error: reserved
layout(xfb_stride = 8) out;
layout(xfb_stride = 12) out;                     // expect-error: has the stride 8 already
layout(location = 0) in float given;
invariant given;                                 // expect-error: not an output
layout(location = 1) out float used;
void early() { used = gl_FragCoord.x; }          // expect-error: 'gl_FragCoord'
invariant used;                                  // expect-error: after it is used
void main() {
  gl_PointSize = 1.0;                     // expect-error: not in the redeclared block
  gl_ClipDistance[gl_VertexIndex] = 1.0;  // expect-error: before it has a variable index
  used = gl_BaseVertexARB;                // expect-error: GL_ARB_shader_draw_parameters
}
