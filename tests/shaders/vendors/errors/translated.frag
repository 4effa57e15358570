// flags: --target-env=vulkan1.2 --emit=glsl
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in float corner;  // expect-error: __explicitInterpAMD
layout(location = 0) out float color;
void main() { color = corner; }
