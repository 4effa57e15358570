// A function is made once for each image format that it is given.
// flags: --target-env=vulkan1.2
// output: -O0 -S
// check-count: 2 OpImageWrite
#version 460
#extension GL_EXT_ray_query : require
layout(local_size_x = 1) in;
layout(binding = 0, rgba8) uniform writeonly image2D small;
layout(binding = 1, rgba32f) uniform writeonly image2D large;
layout(binding = 2) uniform sampler2D layers[3];
layout(binding = 3) uniform accelerationStructureEXT scene;

vec4 fetch(sampler2D one) { return textureLod(one, vec2(0.5), 0.0); }
vec4 fetchLast(sampler2D several[3]) { return fetch(several[2]); }
void put(writeonly image2D target, vec4 texel) { imageStore(target, ivec2(0), texel); }
bool advance(rayQueryEXT query) { return rayQueryProceedEXT(query); }

void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 0, 255, vec3(0), 0.0, vec3(1), 9.0);
  if (advance(query)) put(small, fetch(layers[gl_WorkGroupID.x]));
  put(large, fetchLast(layers));
}
