// flags: --target-env=vulkan1.2
#version 460
layout(binding = 0) uniform sampler2D pages[2][3];
vec4 first(sampler2D row[3]) { return textureLod(row[0], vec2(0), 0.0); }
void main() { first(pages[1]); }  // expect-error: only its elements can be used
