// expect-error@*: requires --target-env=vulkan1.1
#version 450
#pragma use_vulkan_memory_model
void main() {}
