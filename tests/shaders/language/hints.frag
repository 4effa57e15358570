// Attributes and pragmas become SPIR-V's controls.
// flags: --target-env=vulkan1.2
// output: -O0 -S
// check: OpLoopMerge {{.*}} DontUnroll|MaxIterations 8
// check: OpSelectionMerge {{.*}} Flatten
// check: OpSelectionMerge {{.*}} DontFlatten
// check: OpLoopMerge {{.*}} Unroll
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) flat in int count;
layout(location = 0) out float total;

void main() {
  total = 0.0;
  [[dont_unroll, max_iterations(4 * 2)]] for (int i = 0; i < count; ++i) total += 1.0;
  [[flatten]] if (count > 1) total *= 2.0;
  [[branch]] switch (count) { case 1: total = 3.0; }
#pragma unroll
  for (int i = 0; i < 2; ++i) total += 1.0;
}
