// flags: --target-env=vulkan1.3
// needs-new-validator: GL_QCOM_cooperative_matrix_conversion
// check-count: 1 OpBitCastArrayQCOM
// check-count: 1 OpExtractSubArrayQCOM
// check-count: 1 OpCompositeConstructCoopMatQCOM
// check-count: 1 OpCompositeExtractCoopMatQCOM
// check-count: 1 MultipleWaitQueuesQCOM 3
#version 460
#extension GL_QCOM_cooperative_matrix_conversion : require
#extension GL_QCOM_multiple_wait_queues : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint rounds; uint words[16]; float row[8]; };
void main() {
  [[multiple_wait_queuesQCOM(3)]] for (uint i = 0; i < rounds; ++i) {
    uint part[8];
    float numbers[8];
    coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> matrix;
    extractSubArrayQCOM(words, 8, part);
    bitcastQCOM(part, numbers);
    vectorToCoopmatQCOM(numbers, matrix);
    coopmatToVectorQCOM(matrix * 2.0, row);
  }
}
