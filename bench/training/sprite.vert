#version 450

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec3 inColor;

layout(set = 0, binding = 0) uniform Camera {
  mat4 projection;
  mat4 view;
  vec4 lightPosition;
} camera;

layout(push_constant) uniform Object {
  mat4 model;
} object;

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec3 outColor;
layout(location = 2) out vec2 outUV;
layout(location = 3) out vec3 outToEye;
layout(location = 4) out vec3 outToLight;

out gl_PerVertex {
  vec4 gl_Position;
};

void main() {
  outColor = inColor;
  outUV = inUV;
  vec4 position = camera.view * object.model * vec4(inPosition.xyz, 1.0);
  gl_Position = camera.projection * position;
  // The model has no uneven scale.
  outNormal = mat3(camera.view * object.model) * inNormal;
  outToLight = camera.lightPosition.xyz - position.xyz;
  outToEye = -position.xyz;
}
