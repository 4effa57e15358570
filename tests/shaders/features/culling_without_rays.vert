// check-count: 0 Ray
// check-count: 0 OpExtension
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require
layout(primitive_culling);
void main() { gl_Position = vec4(1); }
