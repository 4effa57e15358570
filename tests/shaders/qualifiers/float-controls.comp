// Nothing that runs is folded, but constant expressions keep their values.
// flags: --target-env=vulkan1.2
// check-count: 1 OpFDiv
// check-count: 1 OpFAdd
// check-count: 1 OpFMul
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(capabilities = [4468], 4463, 32);  // RoundingModeRTZ
layout(binding = 0) buffer Result { float values[int(1.5 * 2.0)]; };
float start = 1.0 / 4.0;

void main() {
  float three = 3.0;
  values[0] = start / three;
  values[1] += 0.0;
  values[2] *= 0.0;
}
