#version 450
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

#define GROUP 32
#define SCALAR float

layout(local_size_x = GROUP) in;
layout(constant_id = 0) const uint kRows = 2;

struct Nibbles {
  float16_t scale;
  uint8_t pairs[GROUP / 2];
};
#if defined(FIVE_BITS)
struct Quintets {
  float16_t scale;
  uint high;
  uint8_t pairs[GROUP / 2];
};
#define WEIGHTS Quintets
#else
#define WEIGHTS Nibbles
#endif

layout(binding = 0) readonly buffer A { WEIGHTS weights[]; };
layout(binding = 1) readonly buffer B { SCALAR inputs[]; };
layout(binding = 2) writeonly buffer C { SCALAR outputs[]; };
layout(push_constant) uniform Shape {
  uint columns;
  uint rows;
  uint inputStride;
  uint outputStride;
} shape;

shared SCALAR partial[kRows][GROUP];

vec2 unpackPair(uint block, uint index) {
  const uint bits = uint(weights[block].pairs[index]);
  return (vec2(bits & 0xF, bits >> 4) - 8.0f) * SCALAR(weights[block].scale);
}

void main() {
  const uint lane = gl_LocalInvocationID.x;
  const uint firstRow = gl_WorkGroupID.x * kRows;
  if (firstRow >= shape.rows) {
    return;
  }
  const uint base = gl_WorkGroupID.y * shape.inputStride;
  [[unroll]] for (uint row = 0; row < kRows; ++row) {
    SCALAR sum = SCALAR(0);
    for (uint column = 2 * lane; column < shape.columns; column += 2 * GROUP) {
      const uint at = (firstRow + row) * shape.columns + column;
      const vec2 pair = unpackPair(at / GROUP, (at % GROUP) / 2);
      sum = fma(pair.x, inputs[base + column], fma(pair.y, inputs[base + column + 1], sum));
    }
    partial[row][lane] = sum;
  }
  barrier();
  [[unroll]] for (uint reach = GROUP / 2; reach > 0; reach >>= 1) {
    if (lane < reach) {
      for (uint row = 0; row < kRows; ++row) partial[row][lane] += partial[row][lane + reach];
    }
    barrier();
  }
  if (lane < kRows) outputs[gl_WorkGroupID.y * shape.outputStride + firstRow + lane] = partial[lane][0];
}
