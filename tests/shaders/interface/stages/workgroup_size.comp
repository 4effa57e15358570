// specialize: 4=3
// result: 3 2 1 6
// check-count: 1 LocalSize 5 2 1
// check-count: 1 BuiltIn WorkgroupSize
#version 450
layout(local_size_x = 5, local_size_x_id = 4) in;
layout(local_size_y = 2) in;
layout(binding = 0) buffer Result { uvec3 size; uint invocations; };
void main() {
  size = gl_WorkGroupSize;
  atomicAdd(invocations, 1u);
}
