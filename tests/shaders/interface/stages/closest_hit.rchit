// flags: --target-env=vulkan1.2
// check-count: 1 BuiltIn RayTmax
// check-count: 1 BuiltIn ObjectToWorld
// check: OpTranspose
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec4 payload;
hitAttributeEXT vec2 weights;
void main() {
  payload = gl_ObjectToWorld3x4EXT[gl_InstanceID] * gl_HitTEXT + gl_ObjectToWorldEXT[3].x * gl_RayTmaxEXT * weights.x;
}
