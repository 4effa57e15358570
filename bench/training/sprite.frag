#version 450

layout(set = 1, binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec3 bulge;
layout(location = 1) in vec3 spriteTint;
layout(location = 2) in vec2 atlasPlace;
layout(location = 3) in vec3 toLamp;

layout(location = 0) out vec4 shaded;

layout(constant_id = 0) const bool kIsCutOut = false;

void main() {
  vec4 texel = texture(atlas, atlasPlace);
  if (kIsCutOut && texel.a < 0.5) {
    discard;
  }
  // Smoke lets light wrap around it, and glows at its thin edge.
  vec3 outwards = normalize(bulge);
  float wrapped = max(dot(outwards, normalize(toLamp)) * 0.5 + 0.5, 0.1);
  float rim = pow(1.0 - outwards.z, 3.0) / length(toLamp);
  shaded = vec4(texel.rgb * spriteTint * wrapped + rim, texel.a);
}
