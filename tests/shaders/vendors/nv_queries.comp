// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_displacement_micromap
// check-count: 1 OpFetchMicroTriangleVertexPositionNV
// check-count: 2 OpRayQueryIsLSSHitNV
#version 460
#extension GL_NV_displacement_micromap : require
#extension GL_EXT_ray_query : require
#extension GL_NV_linear_swept_spheres : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Found { vec3 corner; bool before; bool after; };
void main() {
  corner = fetchMicroTriangleVertexPositionNV(scene, 0, 1, 2, ivec2(1, 0));
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 0, 255, vec3(0), 0.0, vec3(1), 5.0);
  before = rayQueryIsLSSHitNV(query, true);
  rayQueryProceedEXT(query);
  after = rayQueryIsLSSHitNV(query, true);
}
