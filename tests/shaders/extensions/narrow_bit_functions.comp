// They work within the operand's own width.
// input: 0x81
// result: 0x8100 2 0 6 7 -8 0x8d 8 -8 0x181
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { int results[]; };
layout(binding = 1) buffer Input { uint bits; };
void main() {
  int8_t negative = int8_t(bits);
  results[0] = bitfieldReverse(uint16_t(bits));
  results[1] = bitCount(negative);
  results[2] = findLSB(negative);
  results[3] = findMSB(negative);
  results[4] = findMSB(uint8_t(bits));
  results[5] = bitfieldExtract(negative, int8_t(4), int8_t(4));
  results[6] = bitfieldInsert(uint8_t(bits), uint8_t(3), int8_t(2), int8_t(2));
  results[7] = bitfieldExtract(uint16_t(bits), 4s, 4s);
  // With offsets of 32 bits, the value is promoted to int.
  results[8] = bitfieldExtract(uint16_t(bits), 4, 4);
  results[9] = bitfieldInsert(uint8_t(bits), uint8_t(1), 8, 1);
}
