// expect-error@*: SPV_EXT_mesh_shader requires SPIR-V 1.4
#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in vec4 tint;
layout(location = 0) out vec4 colour;
void main() { colour = tint; }
