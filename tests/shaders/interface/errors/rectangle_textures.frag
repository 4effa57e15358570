#version 450
layout(binding = 0) uniform sampler2DRect screen;  // expect-error: Vulkan has no rectangle textures
layout(binding = 1, r32f) uniform image2DRect depths[2];  // expect-error: Vulkan has no rectangle textures
void main() {}
