// flags: --target-env=vulkan1.2
// check: BuiltIn WorldRayDirection
// check: IncomingRayPayloadKHR
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 sky;
void main() { sky = gl_WorldRayDirectionEXT; }
