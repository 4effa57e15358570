// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_ray_tracing_motion_blur
// check-count: 1 OpTraceRayMotionNV
// check-count: 1 BuiltIn CurrentRayTimeNV
// check-count: 1 OpCapability RayTracingKHR
#version 460
#extension GL_NV_ray_tracing_motion_blur : require
#extension GL_EXT_ray_tracing : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec4 color;
void main() { traceRayMotionNV(scene, 0, 255, 0, 0, 0, vec3(0), 0.0, vec3(1), 5.0, gl_CurrentRayTimeNV, 0); }
