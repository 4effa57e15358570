// From SPIR-V 1.6 a discarded pixel goes on as a helper, so that its neighbours keep their derivatives.
// output: -O -S --target-env=vulkan1.3
// check: OpDemoteToHelperInvocation
// check: OpFwidth
// check-count: 0 OpTerminateInvocation
// output: -O -S --target-env=vulkan1.3 --discard-is-terminate
// check: OpTerminateInvocation
// check-count: 0 OpDemoteToHelperInvocation
// output: -O -S --target-env=vulkan1.2
// check: OpKill
#version 450
layout(location = 0) in float coverage;
layout(location = 0) out float edge;

float kept(float value) {
  if (value > 0.25) return value;
  discard;
}

void main() { edge = fwidth(kept(coverage)); }
