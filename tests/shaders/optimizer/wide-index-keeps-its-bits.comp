// flags: --target-env=vulkan1.3
// check: OpConstant %{{[0-9]+}} 18446744069414584321
// check: OpConstant %{{[0-9]+}} 4294967298
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_64bit_indexing : require
layout(binding = 0) buffer Cells { int cells[]; };

void main() {
  int64_t far = 0x100000000l;
  cells[1 - far] = 1;
  cells[far + 2] = 2;
}
