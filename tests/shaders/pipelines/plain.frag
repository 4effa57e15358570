#version 450
struct Light { vec3 direction; float power; };
layout(binding = 1) uniform sampler2D image;
layout(location = 0) in Surface { vec3 normal; flat ivec2 cell; mat2 turn; Light light; } surface;
layout(location = 6, component = 1) in vec2 texCoord;
layout(location = 7) noperspective in float weights[3];
layout(location = 10) in vec4 fixedColor;
layout(location = 0) out vec4 color;

void main() {
  color = texture(image, surface.turn[1] + interpolateAtCentroid(texCoord)) * fixedColor;
  color.x += weights[surface.cell.y] * surface.light.power;
  color.y += surface.normal.z;
}
