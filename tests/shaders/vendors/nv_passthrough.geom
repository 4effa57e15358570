// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_geometry_shader_passthrough
// check-count: 3 PassthroughNV
// check-count: 1 OutputVertices 2
// check-count: 1 OutputLineStrip
#version 460
#extension GL_NV_geometry_shader_passthrough : require
layout(lines) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];
layout(location = 0, passthrough) in vec2 place[];
void main() { gl_Layer = 1; }
