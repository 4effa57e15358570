#version 450
// Blends four joints for each vertex. Its outputs are the inputs of lighting.frag.

layout(set = 0, binding = 1) uniform Camera { mat4 viewProjection; } camera;
layout(set = 2, binding = 0) readonly buffer Skeleton { mat4 joints[]; } skeleton;
layout(push_constant) uniform Object { mat4 model; } object;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in uvec4 jointIndices;
layout(location = 4) in vec4 jointWeights;

layout(location = 0) out vec3 worldPosition;
layout(location = 1) out vec3 worldNormal;
layout(location = 2) out vec2 texCoord;

mat4 blendJoints() {
  mat4 blend = mat4(0.0);
  for (int i = 0; i < 4; ++i) blend += jointWeights[i] * skeleton.joints[jointIndices[i]];
  return blend;
}

void main() {
  mat4 toWorld = object.model * blendJoints();
  vec4 world = toWorld * vec4(position, 1.0);
  worldPosition = world.xyz;
  worldNormal = mat3(toWorld) * normal;
  texCoord = uv;
  gl_Position = camera.viewProjection * world;
}
