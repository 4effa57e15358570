// flags: --target-env=vulkan1.3
// check: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// check: OpCooperativeMatrixLoadKHR
// check: OpCooperativeMatrixMulAddKHR {{.*}} MatrixASignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR
// check: OpCooperativeMatrixLengthKHR
// check: OpCooperativeMatrixStoreKHR {{.*}} Aligned 4
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const uint kSize = 16;
layout(buffer_reference) buffer Floats { float values[]; };
layout(binding = 0) buffer Data { Floats target; uint steps; uvec4 packed[]; };
shared uint tile[256];
#define MATRIX(T, USE) coopmat<T, gl_ScopeSubgroup, kSize, kSize, USE>
#define SUM(T) MATRIX(T, gl_MatrixUseAccumulator)
const SUM(float) kHalves = SUM(float)(0.5);

void accumulate(inout SUM(int) sum, uint step) {
  MATRIX(int8_t, gl_MatrixUseA) a;
  MATRIX(uint8_t, gl_MatrixUseB) b;
  coopMatLoad(a, packed, step * kSize, 1, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoad(b, tile, 0, 4, gl_CooperativeMatrixLayoutColumnMajor);
  sum = coopMatMulAdd(a, b, sum);
}

void main() {
  SUM(int) sums[2] = {SUM(int)(0), SUM(int)(1)};
  for (uint step = 0; step < steps; ++step) accumulate(sums[1], step);
  SUM(float) scaled = 2.0 * SUM(float)(sums[0] - sums[1]) / -kHalves;
  for (int i = 0; i < scaled.length(); ++i) scaled[i] = max(scaled[i], kHalves[1]);
  coopMatStore(scaled, target.values, 0, kSize, gl_CooperativeMatrixLayoutRowMajor);
}
