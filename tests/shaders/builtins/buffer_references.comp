// flags: --target-env=vulkan1.2
// output: -O0 -S
// check: OpConstant %{{[a-z0-9_]+}} 32
// check: OpConvertPtrToU
// check: OpSDiv
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 32) buffer Node { int value; };
layout(buffer_reference) buffer Other { float value; };
layout(push_constant) uniform Push { Node first; Node last; uint64_t address; uvec2 halves; int step; };
void main() {
  Node node = step + first - 1u;
  node += 2;
  node.value = int(last - first) + Node(address).value + Node(halves).value;
  Other(node).value = float(uvec2(node).x + uint64_t(last));
}
