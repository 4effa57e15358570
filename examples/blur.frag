#version 450
// Averages a row of texels. shaders.json compiles it for several values of RADIUS.

#ifndef RADIUS
#define RADIUS 2
#endif

layout(binding = 0) uniform sampler2D frame;
layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 color;

void main() {
  vec2 texel = vec2(1.0 / float(textureSize(frame, 0).x), 0.0);
  vec4 sum = vec4(0.0);
  for (int i = -RADIUS; i <= RADIUS; ++i) sum += texture(frame, texCoord + float(i) * texel);
  color = sum / float(2 * RADIUS + 1);
}
