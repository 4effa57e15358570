// flags: --target-env=vulkan1.3
// check: DerivativeGroupQuads
// check: OpImageSampleImplicitLod
// check: OpDPdx
// needs-new-validator: it knows compute derivatives only as an extension of NVIDIA
#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in;
layout(binding = 0) uniform sampler2D image;
layout(binding = 1) buffer Data { vec4 values[]; };
void main() { values[gl_LocalInvocationIndex] = dFdx(texture(image, vec2(gl_LocalInvocationID))); }
