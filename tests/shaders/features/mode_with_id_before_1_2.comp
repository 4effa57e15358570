// expect-error@*: requires SPIR-V 1.2
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode_id(38, 2, 2, 1);
void main() {}
