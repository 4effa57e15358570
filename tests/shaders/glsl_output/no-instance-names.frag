// output: -O --emit=glsl --glsl-version=140
// check: uniform Light {
// check: vec4 light_tint;
// check: };
// check: color = light_tint;
#version 450
layout(binding = 0) uniform Light { vec4 tint; } light;
layout(location = 0) out vec4 color;
void main() { color = light.tint; }
