// A sample with an implicit level is neither sunk into the arm that uses it nor run speculatively.
// check: OpImageSampleImplicitLod
// check: OpSelectionMerge
// check: OpImageSampleExplicitLod
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
  vec4 base = texture(picture, uv);
  colour = vec4(0.0);
  if (uv.x > 0.5) colour = base + textureLod(picture, uv, 2.0);
}
