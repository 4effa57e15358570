// input: 5 -6 7u 1.5
// specialize: 0=3 1=0.25
// result: 15 -6 7u 0.375 ~0.3333 _ 0x2a
// check: OpEntryPoint GLCompute
// check-not: OpFunctionCall
// check: OpStore %{{[A-Za-z0-9_]+}}
// check-count: 2 SpecId
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int kFactor = 1;
layout(constant_id = 1) const float kScale = 1.0;
layout(std430, binding = 0) buffer Result {
  int product;
  int negative;
  uint seven;
  float scaled;
  float third;
};
layout(std430, binding = 1) buffer Input { int five; };
layout(std140, binding = 2) uniform Uniforms { ivec4 words; };
layout(std430, binding = 3) buffer Alias { int sameMemory[]; };
layout(push_constant) uniform Push { layout(offset = 8) uint count; float size; };

void main() {
  product = five * kFactor;
  negative = words.y;
  seven = count;
  scaled = size * kScale;
  third = 0.5 / size;
  sameMemory[6] = 42;
}
