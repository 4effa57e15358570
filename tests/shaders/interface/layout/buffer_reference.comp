// flags: --target-env=vulkan1.2
// output: -O0 -S
#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Leaf;
layout(buffer_reference, buffer_reference_align = 32) buffer Node {
  int value;  // check: 0 Offset 0
  Node next;  // check: 1 Offset 8
  Leaf leaf;  // check: 2 Offset 16
};
layout(buffer_reference) buffer Leaf { float weights[]; };
layout(push_constant) uniform Roots { Node root; };
// check: OpTypeForwardPointer
// check: OpConstant %{{.*}} 32
void main() { (root + 1).next.leaf.weights[root.value] = 1.0; }
