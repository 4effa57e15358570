// Each format's rounding, largest value and smallest value, folded to ordinary numbers.
// flags: --target-env=vulkan1.3
// check: 1.0078125
// check: OpConstant %{{[a-z0-9_]+}} 57344
// check: OpConstant %{{[a-z0-9_]+}} 448
// check: OpConstant %{{[a-z0-9_]+}} 0.001953125
// check: OpConstant %{{[a-z0-9_]+}} 6
// check: OpConstant %{{[a-z0-9_]+}} -2
// check: OpConstant %{{[a-z0-9_]+}} 7.5
// check: OpConstant %{{[a-z0-9_]+}} 28
// check: OpConstant %{{[a-z0-9_]+}} 64
// check: OpConstant %{{[a-z0-9_]+}} 1.984375
// check: OpConstant %{{[a-z0-9_]+}} 127
// check: OpConstant %{{[a-z0-9_]+}} 124
// check: OpConstant %{{[a-z0-9_]+}} 162
// check-not: OpFConvert
#version 450
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Result { float a, b, c, d, e, f, g, h, i, j; uint nan, infinity, pair; };
void main() {
  a = bfloat16_t(1.006);
  b = floate5m2_t(57000.0);
  c = floate4m3_t(450.0);
  d = floate4m3_t(0.002);
  e = 100.0fe2m1;
  f = floate2m1_t(-2.5);
  g = 8.0fe2m3;
  h = 30.0fe3m2;
  i = float(floatue8m0_t(100.0));
  j = float(floatmxint8_t(3.0));
  nan = floate4m3BitsToUintEXT(floate4m3_t(1000.0));
  infinity = floate5m2BitsToUintEXT(floate5m2_t(1e6));
  pair = packFloat2xfe2m1EXT(fe2m1vec2(1.0, -1.0));
}
