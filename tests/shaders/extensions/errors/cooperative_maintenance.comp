// flags: --target-env=vulkan1.3
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require
layout(local_size_x = 32) in;
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> left;
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> sums;
  coopMatTransposeEXT(left, sums);                               // expect-error: not the transpose
  coopMatTransposeEXT(sums, sums);                               // expect-error: gl_MatrixUseA or gl_MatrixUseB
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB>(left);  // expect-error: must be the accumulator
}
