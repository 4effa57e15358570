// Other stages and the application rely on a block as it is declared, so no level removes a member.
// check-count: 5 Offset
// output: -Os -S
// check-count: 5 Offset
#version 450
layout(binding = 0) uniform Palette { vec4 red; vec4 green; vec4 blue; };
layout(push_constant) uniform Fade { float amount; float time; };
layout(location = 0) out vec4 colour;

void main() { colour = green * amount; }
