// check-count: 1 PerVertexKHR
// check-count: 1 Location 1
#version 450
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) pervertexEXT in int corners[];
layout(location = 1) in float after;
layout(location = 0) out float colour;
void main() { colour = corners[2] * gl_BaryCoordEXT.z + after; }
