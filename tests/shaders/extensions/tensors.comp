// flags: --target-env=vulkan1.3
// check: NonReadable
// check: OpTensorQuerySizeARM
// check: OpTensorReadARM {{.*}} OutOfBoundsValueARM %
// check: OpTensorWriteARM {{.*}} NontemporalARM
// check: OpTensorReadARM
#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<float, 2> source;
layout(binding = 1) writeonly uniform tensorARM<float, 2> target;
uint width(tensorARM<float, 2> tensor) { return tensorSizeARM(tensor, 1); }
void main() {
  uint at[2] = {0, width(source)};
  float run[4];
  tensorReadARM(source, at, run, gl_TensorOperandsOutOfBoundsValueARM, -1.0);
  tensorWriteARM(target, at, run, gl_TensorOperandsNonTemporalARM);
  tensorReadARM(source, at, run[0]);
  tensorWriteARM(target, at, run[0]);
}
