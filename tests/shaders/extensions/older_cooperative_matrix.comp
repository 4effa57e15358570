// flags: --target-env=vulkan1.1
// check: OpCapability CooperativeMatrixNV
// check: OpCooperativeMatrixLoadNV
// check: OpCooperativeMatrixMulAddNV
// check: OpCooperativeMatrixLengthNV
// check: OpCooperativeMatrixStoreNV
#version 450
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_AMD_gpu_shader_half_float : require
layout(binding = 0) buffer Halves { float16_t halves[]; };
layout(binding = 1) buffer Floats { float floats[]; };
#define MATRIX(BITS) fcoopmatNV<BITS, gl_ScopeSubgroup, 16, 16>
void main() {
  MATRIX(16) a;
  coopMatLoadNV(a, halves, 0, 16, true);
  MATRIX(32) sum = coopMatMulAddNV(a, a * 2.0hf, MATRIX(32)(1.0));
  coopMatStoreNV(sum, floats, sum.length(), 16, false);
}
