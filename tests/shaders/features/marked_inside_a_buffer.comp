// Only an index into the buffer's memory is not uniform, which every device allows.
// check-count: 0 ArrayNonUniformIndexing
// output: -O0 -S
// check-count: 0 ArrayNonUniformIndexing
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Rows { uint cells[]; } rows[4];
void main() { rows[gl_WorkGroupID.x].cells[nonuniformEXT(gl_LocalInvocationIndex)] = 1u; }
