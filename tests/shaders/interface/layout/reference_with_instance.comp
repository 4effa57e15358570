// output: -O0 --emit=ir
// check-count: 1 "head" [DescriptorSet 0, Binding 2]
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, binding = 2) buffer Node { int value; Node next; } head;
void main() { head.value = head.next.value; }
