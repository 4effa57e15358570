// SPIR-V 1.6 forbids OpTypeSampledImage of a buffer.
// flags: --target-env=vulkan1.3
// check-not: OpTypeSampledImage
#version 450
layout(binding = 0) buffer Result { vec4 sum; };
layout(binding = 1) uniform samplerBuffer combined;
layout(binding = 2) uniform utextureBuffer alone;
layout(binding = 3) uniform sampler plain;
void main() {
  sum = texelFetch(combined, textureSize(combined)) + texelFetch(alone, 0) + texelFetch(usamplerBuffer(alone, plain), 1);
}
