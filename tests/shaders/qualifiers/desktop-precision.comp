// Only GLSL ES gives these results less than full precision.
// check-not: RelaxedPrecision
// output: -O0 -S
// check-not: RelaxedPrecision
#version 460
layout(binding = 0) buffer Result { uint packed; int bits; vec4 colour; };

void main() {
  bits = bitCount(packed) * findLSB(packed) - findMSB(packed) * 1000;
  colour = unpackSnorm4x8(packed) * unpackUnorm4x8(packed) + unpackHalf2x16(packed).xyxy * 2.0;
}
