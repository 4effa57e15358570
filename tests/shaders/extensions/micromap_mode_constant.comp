// flags: --target-env=vulkan1.2
// check: OpacityMicromapIdKHR
// check: OpConstantTrue
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
const bool gl_EnableOpacityMicromapEXT = true;
layout(local_size_x = 1) in;
void main() {}
