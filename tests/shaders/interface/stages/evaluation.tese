// check-count: 1 Quads
// check-count: 1 SpacingFractionalOdd
// check-count: 0 SpacingEqual
// check-count: 1 VertexOrderCcw
// check-count: 1 PointMode
#version 450
layout(quads, fractional_odd_spacing) in;
layout(point_mode, quads) in;
layout(location = 0) in Corner { vec4 offset; } corners[];
layout(location = 1) patch in Whole { float scale; };
void main() { gl_Position = gl_in[1].gl_Position * gl_TessCoord.x * scale + corners[2].offset; }
