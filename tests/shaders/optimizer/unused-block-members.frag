// Only -Os removes members, and not when names are kept.
// check-count: 3 Offset
// output: -Os -S
// check-count: 1 Offset
// check: Offset 32
// output: -Os -fkeep-names -S
// check-count: 3 Offset
#version 450
layout(binding = 0) uniform Palette { vec4 red; vec4 green; vec4 blue; };
layout(location = 0) out vec4 colour;

void main() { colour = blue; }
