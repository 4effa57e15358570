// flags: --target-env=vulkan1.2
// check-count: 1 OpCapability RayTracingKHR
// check-count: 1 OpCapability RayTraversalPrimitiveCullingKHR
// check-count: 0 SPV_KHR_ray_query
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_flags_primitive_culling : require
layout(primitive_culling);
layout(location = 0) rayPayloadInEXT float distance;
void main() { distance = gl_RayTmaxEXT; }
