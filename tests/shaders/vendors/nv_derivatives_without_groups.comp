// flags: --target-env=vulkan1.2
// input: 3.0
// result: 1.0
#version 460
#extension GL_NV_compute_shader_derivatives : require
layout(binding = 0) buffer Result { float slope; };
layout(binding = 1) buffer Input { float given; };
void main() { slope = 1.0 + dFdx(given); }
