// flags: --target-env=vulkan1.2
// input: -2 200
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int results[]; };
layout(std430, binding = 1) buffer Input { int minusTwo; uint twoHundred; };

int pick(float x) { return 1; }
int pick(double x) { return 2; }
int pick(int x) { return 3; }

void main() {
  // Widening extends by the sign of the source, whatever the target's is.
  // result: -56 200 65534 -1 0 254
  results[0] = int8_t(twoHundred);
  results[1] = int16_t(uint8_t(twoHundred));
  results[2] = uint16_t(int8_t(minusTwo));
  results[3] = int(uint64_t(minusTwo) >> 32);
  results[4] = int(int64_t(uint(minusTwo)) >> 32);
  results[5] = uint8_t(int64_t(minusTwo));
  // Operands of one narrow type are not promoted.
  // result: 144 400
  results[6] = uint8_t(twoHundred) + uint8_t(twoHundred);
  results[7] = uint8_t(twoHundred) + 200;
  // result: 1 3 1 2
  results[8] = pick(twoHundred);
  results[9] = pick(int16_t(minusTwo));
  results[10] = pick(float16_t(minusTwo));
  results[11] = pick(int64_t(minusTwo));
  // result: 0x00c8fffe -1
  results[12] = pack32(i16vec2(minusTwo, twoHundred));
  results[13] = unpack8(minusTwo).w;
}
