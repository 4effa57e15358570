// output: -O --emit=glsl --glsl-version=450
// check-count: 1 binding
// check: binding = 255
#version 450
layout(binding = 255) uniform sampler2D last;
layout(binding = 254) uniform sampler2D overhanging[3];
layout(binding = 300) uniform Material { vec4 tint; };
layout(location = 0) out vec4 color;

void main() {
  color = texture(last, tint.xy) + texture(overhanging[2], tint.zw);
}
