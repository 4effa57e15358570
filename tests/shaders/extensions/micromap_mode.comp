// flags: --target-env=vulkan1.2
// check: OpacityMicromapIdKHR
// check: SpecId 4
// check: OpSpecConstantFalse
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(constant_id = 4) gl_EnableOpacityMicromapEXT;
layout(local_size_x = 1) in;
void main() {}
