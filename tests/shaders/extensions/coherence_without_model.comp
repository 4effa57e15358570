// Without the Vulkan model the variable carries the qualifier, and the access nothing.
// check: OpMemoryModel Logical GLSL450
// check: Coherent
// check-not: MakePointer
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) workgroupcoherent buffer Counts { uint count; };
void main() { count += 1u; }
