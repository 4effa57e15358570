// flags: --target-env=vulkan1.3
// check: Shader64BitIndexingEXT
// check: 4294967296
// check: OpUConvert
// check: OpArrayLength
// check: OpCooperativeMatrixStoreKHR
// check-count: 3 OpStore
// check-count: 0 OpSConvert
#version 450
#extension GL_EXT_shader_64bit_indexing : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#pragma shader_64bit_indexing
#pragma promote_uint32_indices
layout(local_size_x = 32) in;
layout(push_constant) uniform Push { uint at; };
layout(binding = 0) buffer Data { float cells[]; };
void main() {
  cells[at] = 1.0;
  cells[0] = 2.0;
  cells[0x100000000l] = 3.0;  // Its low word is that of the index before.
  const float first = cells[0];
  coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(first), cells, cells.length64() - 64l, 8,
               gl_CooperativeMatrixLayoutRowMajor);
}
