#version 450

layout(location = 0) in vec3 center;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 atlasCell;
layout(location = 3) in vec3 tint;

layout(set = 0, binding = 0) uniform Camera {
  mat4 viewToClip;
  mat4 worldToView;
  vec4 lamp;
} camera;

layout(push_constant) uniform Emitter {
  mat4 toWorld;
} emitter;

layout(location = 0) out vec3 bulge;
layout(location = 1) out vec3 spriteTint;
layout(location = 2) out vec2 atlasPlace;
layout(location = 3) out vec3 toLamp;

out gl_PerVertex {
  vec4 gl_Position;
};

void main() {
  spriteTint = tint;
  atlasPlace = atlasCell.xy + atlasCell.zw * corner;
  // The corner is added in view space, so that the sprite faces the camera.
  vec4 seen = camera.worldToView * emitter.toWorld * vec4(center, 1.0);
  seen.xy += corner;
  gl_Position = camera.viewToClip * seen;
  bulge = vec3(corner, 0.5);
  toLamp = mat3(camera.worldToView) * camera.lamp.xyz - seen.xyz;
}
