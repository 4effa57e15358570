#version 450
#include "palette.inc"
layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 color;

void main() {
  color = kSky * texCoord.y;
}
