// An access through a reference states the alignment that its path keeps.
// flags: --target-env=vulkan1.2
// output: -O0 -S
// check: OpStore {{.*}} Aligned 32
// check: OpStore {{.*}} Aligned 4
// check: OpStore {{.*}} Aligned 16
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 32, std430) buffer Node { int first, second; Node next; vec4 rest[]; };
layout(push_constant) uniform Start { Node head; };

void main() {
  head.first = 1;
  head.next.second = 2;
  head.rest[gl_WorkGroupID.x] = vec4(3);
}
