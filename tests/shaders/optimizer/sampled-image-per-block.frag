// The combination is one value in the IR, and is made again in each block that samples.
// check-count: 2 OpSampledImage
#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler filtering;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
  vec4 c = texture(sampler2D(picture, filtering), uv);
  if (c.a > 0.5) c += textureLod(sampler2D(picture, filtering), uv.yx, 0.0);
  colour = c;
}
