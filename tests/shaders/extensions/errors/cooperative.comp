// flags: --target-env=vulkan1.3
#version 450
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#define MATRIX(ROWS, USE) coopmat<float, gl_ScopeSubgroup, ROWS, 8, USE>
layout(binding = 0) readonly buffer Data { float values[]; };
shared MATRIX(8, 0) kept;  // expect-error: cannot lie in
coopmat<float, 8> few;  // expect-error: takes a number type
tensorViewNV<2, false, 1, 1> view;  // expect-error: an order of the dimensions
int wrong(const in float a, const in float b) { return 0; }
void main() {
  MATRIX(8, gl_MatrixUseA) a;
  MATRIX(16, gl_MatrixUseB) b;
  MATRIX(8, gl_MatrixUseAccumulator) c;
  float own[64];
  coopMatMulAdd(a, b, c);  // expect-error: MxK
  coopMatMulAdd(c, b, c);  // expect-error: gl_MatrixUseA
  coopMatLoad(a, own, 0, 8, 0);  // expect-error: in a buffer block or in shared memory
  coopMatLoad(a, values, 0, 8);  // expect-error: argument 5 of 'coopMatLoad' is missing
  coopMatStore(a, values, 0, 8, 0);  // expect-error: readonly
  coopMatReduceNV(c, c, 1, wrong);  // expect-error: must return 'float'
  c = c + 1.0;  // expect-error: cannot be applied
  c = MATRIX(8, gl_MatrixUseAccumulator)(a);  // expect-error: only an accumulator
  c[0] = wrong;  // expect-error: cannot assign
}
