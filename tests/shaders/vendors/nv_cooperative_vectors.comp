// flags: --target-env=vulkan1.3
// needs-new-validator: GL_NV_cooperative_vector
// check-count: 1 OpCooperativeVectorMatrixMulAddNV
// check-count: 2 OpCooperativeVectorLoadNV
// check-count: 1 OpCooperativeVectorReduceSumAccumulateNV
// check-count: 1 OpCooperativeVectorOuterProductAccumulateNV
// check-count: 0 LongVectorEXT
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Network { float16_t numbers[]; };
const int kHalf = gl_ComponentTypeFloat16NV;
void main() {
  coopvecNV<float16_t, 3> inputs;
  coopvecNV<float16_t, 16> layer;
  coopVecLoadNV(inputs, numbers, 0);
  coopVecMatMulAddNV(layer, inputs, kHalf, numbers, 64, kHalf, numbers, 512, kHalf, 16, 3,
                     gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
  layer = max(layer * float16_t(2), coopvecNV<float16_t, 16>(0));
  coopVecReduceSumAccumulateNV(layer, numbers, 0);
  coopVecLoadNV(inputs, numbers, 0);
  coopVecOuterProductAccumulateNV(inputs, layer, numbers, 64, 0, gl_CooperativeVectorMatrixLayoutTrainingOptimalNV, kHalf);
  coopVecStoreNV(layer, numbers, 1024);
}
