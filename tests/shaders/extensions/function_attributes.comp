// flags: --target-env=vulkan1.3
// check: MaximallyReconvergesKHR
// check: OpAssumeTrueKHR
// check: OpExpectKHR
// check: OpControlBarrierArrive
// check: DontInline
// check-count: 1 OpFunctionCall
#version 450
#extension GL_EXT_function_control_attributes : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_split_barrier : require
layout(binding = 0) buffer Data { int value; };
[[noinline]] int apart(int x) { return x + 1; }
int within(int x) [[inline]] { return x * 2; }
void main() [[maximally_reconverges]] {
  assumeEXT(value > 0);
  if (expectEXT(value == 1, false)) value = apart(within(value));
  controlBarrierArrive();
  controlBarrierWait();
}
