// flags: --target-env=vulkan1.2
// input: 7 -3 5 2.5
// result: -3 7 5 7u 2.0
// check-count: 0 SPV_AMD
#version 460
#extension GL_AMD_shader_trinary_minmax : require
layout(binding = 0) buffer Result { int least; int most; int middle; uint unsignedMiddle; float ofFloats; };
layout(binding = 1) buffer Input { int a; int b; int c; float x; };
void main() {
  least = min3(a, b, c);
  most = max3(b, a, c);
  middle = mid3(c, a, b);
  unsignedMiddle = mid3(uint(a), uint(b), uint(c));
  ofFloats = mid3(x, 1.0, 2.0);
}
