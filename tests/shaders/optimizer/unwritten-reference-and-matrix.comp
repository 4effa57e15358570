// flags: --target-env=vulkan1.1
// check-not: OpUndef
#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(buffer_reference) buffer Node { float value; };
layout(std430, binding = 0) buffer Data { Node head; int wanted; float data[]; };

void main() {
  Node node;
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sum;
  data[1] = sum[0];
  if (wanted != 0) {
    node = head;
    coopMatLoad(sum, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  }
  coopMatStore(sum, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  head = node;
}
