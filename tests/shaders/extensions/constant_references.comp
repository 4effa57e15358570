// flags: --target-env=vulkan1.2
// check: OpConstant %{{[a-z0-9_]+}} 16
// check: OpConvertUToPtr
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 8) buffer Node { int a, b, c; };
const Node kFirst = Node(4096ul);
const int kSize = int(uint64_t(kFirst + 1) - uint64_t(kFirst));
int sized[kSize];
void main() { kFirst[2].a = sized.length(); }
