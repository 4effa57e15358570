// flags: --target-env=vulkan1.1
// check: OpCapability AbortKHR
// check: 1 Offset 12
// check: 2 Offset 24
// check: 3 Offset 32
// check: OpConstantDataKHR
// check-count: 3 OpAbortKHR
// check-count: 1 OpStore
#version 450
#extension GL_EXT_abort : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { vec2 point; double weight; uint count; };

uint checked(uint value) {
  if (value > 9u) abortEXT("%v2f %f %u", point, weight, value > 20u);
  return value;
}

void main() {
  if (count == 1u) abortEXT(), count = 5u;
  for (uint i = 0u; i < 4u; i += checked(count)) point.x += 1.0;
  abortEXT("done");
  count = 7u;
}
