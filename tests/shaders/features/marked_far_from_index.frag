// The descriptor is indexed in one function and marked in another.
// check-count: 1 SampledImageArrayNonUniformIndexing
// check-count: 0 StorageImageArrayNonUniformIndexing
// output: -O0 -S
// check-count: 1 SampledImageArrayNonUniformIndexing
// check-count: 0 StorageImageArrayNonUniformIndexing
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture3D volumes[6];
layout(binding = 1) uniform sampler nearest;
layout(binding = 2, rgba8) uniform image2D layers[2];
layout(push_constant) uniform Push { int layer; };
layout(location = 0) flat in int volume;
layout(location = 0) out vec4 density;
vec4 centreOf(texture3D chosen) { return texture(nonuniformEXT(sampler3D(chosen, nearest)), vec3(0.5)); }
void main() { density = centreOf(volumes[volume]) + imageLoad(layers[layer], ivec2(0)); }
