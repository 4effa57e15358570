// flags: --emit=glsl --glsl-version=310es
#version 450
layout(binding = 0, rgba8) uniform image2D picture;  // expect-error: neither 'readonly' nor 'writeonly'
void main() { imageStore(picture, ivec2(0), imageLoad(picture, ivec2(1))); }
