// input: 5 2.75
// result: 11 0.75 2.0 5
// check: OpDecorate {{.*}} BuiltIn LocalInvocationIndex
// check: OpLoad {{.*}} Volatile
#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { int sum; float fraction; float whole; int loaded; };
layout(binding = 1) buffer Input { int five; float number; };
spirv_decorate(11, 29) in uint gl_Index;
spirv_instruction(id = 128) int add(int a, int b);
spirv_instruction(id = 61) int load(spirv_by_reference int from, spirv_literal int access);
spirv_instruction(set = "GLSL.std.450", id = 35) float split(float x, spirv_by_reference float whole);
void main() {
  sum = add(five, 6) + int(gl_Index);
  float part = 0.0;
  fraction = split(number, part);
  whole = part;
  loaded = load(five, 1);
}
