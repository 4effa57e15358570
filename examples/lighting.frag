#version 450
// Point lights on a textured surface, with a microfacet highlight.

const int kLightCount = 4;
const float kPi = 3.14159265;

struct Light {
  vec4 positionAndRadius;
  vec4 color;
};

layout(set = 0, binding = 0) uniform Scene {
  vec4 eye;
  Light lights[kLightCount];
} scene;
layout(set = 1, binding = 0) uniform sampler2D albedoMap;
layout(push_constant) uniform Material {
  layout(offset = 64) float roughness;
  float alphaCutoff;
} material;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec2 texCoord;
layout(location = 0) out vec4 color;

float highlight(vec3 normal, vec3 halfway) {
  float width = pow(material.roughness, 4.0);
  float cosine = max(dot(normal, halfway), 0.0);
  float spread = cosine * cosine * (width - 1.0) + 1.0;
  return width / (kPi * spread * spread);
}

vec3 shade(Light light, vec3 albedo, vec3 normal, vec3 toEye) {
  vec3 toLight = light.positionAndRadius.xyz - worldPosition;
  float reach = 1.0 - length(toLight) / light.positionAndRadius.w;
  if (reach <= 0.0) return vec3(0.0);
  toLight = normalize(toLight);
  vec3 reflected = albedo / kPi + 0.04 * highlight(normal, normalize(toLight + toEye));
  return reflected * light.color.rgb * max(dot(normal, toLight), 0.0) * reach * reach;
}

void main() {
  vec4 albedo = texture(albedoMap, texCoord);
  if (albedo.a < material.alphaCutoff) discard;
  vec3 normal = normalize(worldNormal);
  vec3 toEye = normalize(scene.eye.xyz - worldPosition);
  vec3 sum = 0.03 * albedo.rgb;
  for (int i = 0; i < kLightCount; ++i) sum += shade(scene.lights[i], albedo.rgb, normal, toEye);
  color = vec4(sum / (sum + 1.0), albedo.a);
}
