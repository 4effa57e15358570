// flags: --target-env=vulkan1.3
// needs-new-validator: GL_EXT_float_e4m3
// check-count: 1 SaturatedToLargestFloat8NormalConversionEXT
// check-count: 1 OpSpecConstantOp {{%[0-9]+}} CooperativeMatrixLengthKHR
#version 460
#extension GL_EXT_float_e4m3 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint words[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> wide;
  coopmat<floate4m3_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> narrow;
  coopMatLoad(wide, words, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  float own[wide.length()];
  for (int i = 0; i < wide.length(); ++i) own[i] = wide[i];
  wide[0] = own[words[0]];
  saturatedConvertEXT(narrow, wide);
  coopMatStore(narrow, words, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
