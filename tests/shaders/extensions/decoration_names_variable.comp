// flags: --target-env=vulkan1.2
// check: OpDecorateId %{{[0-9]+}} CounterBuffer
// check-count: 2 OpVariable
#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Counter { uint next; } counter;
layout(binding = 1) spirv_decorate_id(5634, counter) buffer Items { uint first; } items;
void main() { items.first = 1u; }
