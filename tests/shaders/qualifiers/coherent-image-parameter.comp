// The global gets what a parameter adds, however many calls lie between.
// check-count: 1 {{OpDecorate .* Coherent}}
#version 460
layout(binding = 0, r32ui) uniform uimage2D flags;
layout(binding = 1, r32ui) uniform uimage2D other;

uint poll(coherent layout(r32ui) uimage2D image) { return imageLoad(image, ivec2(0)).x; }
uint relay(layout(r32ui) uimage2D image) { return poll(image); }

void main() { imageStore(other, ivec2(0), uvec4(relay(flags))); }
