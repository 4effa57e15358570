// flags: --target-env=vulkan1.3
// check: OpExtension "SPV_EXT_cooperative_matrix_maintenance1"
// check: CooperativeMatrixTransposeEXT
// check: OpCooperativeMatrixConvertUseEXT
// check: OpCooperativeMatrixReduceEXT
// check: OpCooperativeMatrixPerElementOpEXT
// check: OpConvertFToS
// check: OpCooperativeMatrixConvertUseEXT
// check: OpCooperativeMatrixGetCoordinateEXT
// check-count: 0 SPV_NV
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uvec2 where; float cells[]; };

float larger(const in float a, const in float b) { return max(a, b); }
float shifted(const in uint row, const in uint column, const in float cell) { return cell + float(row + column); }

void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> loaded;
  coopMatLoad(loaded, cells, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> sums =
      coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>(loaded);
  coopMatReduceEXT(sums, sums, gl_CooperativeMatrixReduceRowEXT, larger);
  coopMatPerElementEXT(sums, sums, shifted);
  coopmat<int, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> turned;
  coopMatTransposeEXT(turned, sums);
  coopMatStore(turned, cells, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  where = coopMatGetCoordinateEXT(turned, 1);
}
