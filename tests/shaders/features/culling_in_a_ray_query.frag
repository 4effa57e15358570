// Primitive culling belongs to both ray extensions, and brings in neither.
// flags: --target-env=vulkan1.2
// check-count: 1 OpCapability RayQueryKHR
// check-count: 1 OpCapability RayTraversalPrimitiveCullingKHR
// check-count: 1 OpCapability Geometry
// check-count: 0 RayTracingKHR
// check-count: 0 SPV_KHR_ray_tracing
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require
layout(primitive_culling);
layout(push_constant) uniform Push { uvec2 address; };
layout(location = 0) out int hit;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, accelerationStructureEXT(address), gl_RayFlagsSkipTrianglesEXT, 1u, vec3(0), 0.0,
                        vec3(1), 4.0);
  hit = rayQueryProceedEXT(query) ? gl_PrimitiveID : -1;
}
