// A function that an instruction names stays whole, and so does the store to the global that it reads.
// flags: --target-env=vulkan1.3
// check: OpExtension "SPV_NV_cooperative_matrix2"
// check-not: maintenance1
// check: OpVariable {{.*}} Private
// check: OpCooperativeMatrixLoadTensorNV {{.*}} TensorView|DecodeFunc|DecodeVectorFunc
// check: OpCooperativeMatrixReduce
// check: OpStore
// check: OpCooperativeMatrixPerElementOp
// check: OpCooperativeMatrixTransposeNV
// check: OpCooperativeMatrixStoreTensorNV
// check-count: 0 OpFunctionCall
// check-count: 5 OpFunctionEnd
#version 450
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const uint kClamp = gl_CooperativeMatrixClampModeConstantNV;
layout(buffer_reference) buffer Block { float values[4]; };
layout(binding = 0) buffer Data { float scale; vec4 blocks[]; };
#define MATRIX(USE) coopmat<float, gl_ScopeWorkgroup, 32, 32, USE>
float bias;

float decode(const in Block block, const in uint which[2], const in uint within[2]) { return block.values[within[1]]; }
vec2 decodePair(const in Block block, const in uint which[2], const in uint within[2]) {
  return vec2(block.values[within[1]], block.values[within[1] + 1]);
}
float larger(const in float a, const in float b) { return max(a, b); }
float shifted(const in uint row, const in uint column, const in float x, const in float most, const in float by) {
  return (x - most) * by + bias;
}

void main() {
  tensorLayoutNV<2, kClamp> shape = setTensorLayoutBlockSizeNV(createTensorLayoutNV(2, kClamp), 1, 4);
  shape = sliceTensorLayoutNV(setTensorLayoutDimensionNV(shape, 64, 64), 0, 32, 32, 32);
  MATRIX(gl_MatrixUseAccumulator) loaded, most;
  coopMatLoadTensorNV(loaded, blocks, 0, shape, createTensorViewNV(2, false, 1, 0), decode, decodePair);
  coopMatReduceNV(most, loaded, gl_CooperativeMatrixReduceRowNV, larger);
  bias = scale;
  coopMatPerElementNV(loaded, loaded, shifted, most, 2);
  MATRIX(gl_MatrixUseB) turned;
  coopMatTransposeNV(turned, loaded);
  coopMatStoreTensorNV(turned + MATRIX(gl_MatrixUseB)(most), blocks, 0, shape);
}
