// flags: --emit=glsl --glsl-version=310es
#version 450
#extension GL_EXT_texture_offset_non_const : require
layout(binding = 0) uniform sampler2D map;
layout(location = 0) flat in ivec2 shift;
layout(location = 0) out vec4 color;
void main() {
  color = textureOffset(map, vec2(0.5), shift);  // expect-error: a texel offset that is not constant cannot be written
}
