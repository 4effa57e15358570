// flags: --target-env=vulkan1.2
// needs-new-validator: GL_INTEL_shader_integer_functions2
// check-count: 1 OpAbsISubINTEL
// check-count: 1 OpUAverageRoundedINTEL
// check-count: 1 OpISubSatINTEL
// check-count: 1 OpUCountLeadingZerosINTEL
#version 460
#extension GL_INTEL_shader_integer_functions2 : require
layout(binding = 0) buffer Data { int a; uint b; };
void main() { b = averageRounded(absoluteDifference(a, subtractSaturate(3, 4)), countLeadingZeros(b)); }
