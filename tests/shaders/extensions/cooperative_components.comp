// A matrix made from its own first component is not that matrix.
// flags: --target-env=vulkan1.3
// check: OpCooperativeMatrixLoadKHR
// check: OpAccessChain
// check: OpCompositeConstruct
// check: OpCooperativeMatrixStoreKHR
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { float values[]; };
#define MATRIX coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
void main() {
  MATRIX loaded;
  coopMatLoad(loaded, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(MATRIX(loaded[0]), values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
