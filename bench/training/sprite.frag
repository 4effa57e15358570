#version 450

layout(set = 1, binding = 0) uniform sampler2D colorMap;

layout(location = 0) in vec3 inNormal;
layout(location = 1) in vec3 inColor;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec3 inToEye;
layout(location = 4) in vec3 inToLight;

layout(location = 0) out vec4 outColor;

layout(constant_id = 0) const bool kIsCutOut = false;

void main() {
  vec4 color = texture(colorMap, inUV) * vec4(inColor, 1.0);
  if (kIsCutOut && color.a < 0.5) {
    discard;
  }
  vec3 N = normalize(inNormal);
  vec3 L = normalize(inToLight);
  vec3 V = normalize(inToEye);
  vec3 diffuse = max(dot(N, L), 0.15) * color.rgb;
  float specular = pow(max(dot(reflect(-L, N), V), 0.0), 16.0) * 0.75;
  outColor = vec4(diffuse + specular, color.a);
}
