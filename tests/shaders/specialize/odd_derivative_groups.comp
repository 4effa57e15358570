// flags: --specialize 2=3
// expect-error@*: derivative groups do not divide
#version 460
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2, local_size_x_id = 2, derivative_group_quadsKHR) in;
void main() {}
