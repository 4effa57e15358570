// Every function on numbers, for each scalar and shape that it takes.
// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require
layout(location = 0) in vec4 p;
layout(location = 0) out float sum;

#define USE(call) sum += float(call)
#define ORDERED(T, S) \
  T a = T(p), b = T(p.wzyx); S s = S(p.y); \
  USE(min(a, b)); USE(min(a, s)); USE(max(a, b)); USE(max(a, s)); USE(clamp(a, b, b)); USE(clamp(a, s, s))
#define FLOAT(T, S, B, I) \
  ORDERED(T, S); I e; \
  USE(sqrt(a)); USE(inversesqrt(a)); USE(abs(a)); USE(sign(a)); USE(floor(a)); USE(ceil(a)); USE(fract(a)); \
  USE(trunc(a)); USE(round(a)); USE(roundEven(a)); USE(mod(a, b)); USE(mod(a, s)); USE(modf(a, b)); \
  USE(mix(a, b, a)); USE(mix(a, b, s)); USE(mix(a, b, B(p))); USE(step(a, b)); USE(step(s, b)); \
  USE(smoothstep(a, b, a)); USE(smoothstep(s, s, a)); USE(isnan(a)); USE(isinf(a)); USE(fma(a, b, a)); \
  USE(frexp(a, e)); USE(ldexp(a, e)); USE(length(a)); USE(distance(a, b)); USE(dot(a, b)); USE(normalize(a)); \
  USE(faceforward(a, b, a)); USE(reflect(a, b)); USE(refract(a, b, s))
#define SINGLE(T, S, B, I) \
  FLOAT(T, S, B, I); \
  USE(radians(a)); USE(degrees(a)); USE(sin(a)); USE(cos(a)); USE(tan(a)); USE(asin(a)); USE(acos(a)); USE(atan(a)); \
  USE(atan(a, b)); USE(sinh(a)); USE(cosh(a)); USE(tanh(a)); USE(asinh(a)); USE(acosh(a)); USE(atanh(a)); \
  USE(pow(a, b)); USE(exp(a)); USE(log(a)); USE(exp2(a)); USE(log2(a)); USE(dFdx(a)); USE(dFdy(a)); USE(fwidth(a)); \
  USE(dFdxFine(a)); USE(dFdyFine(a)); USE(fwidthFine(a)); USE(dFdxCoarse(a)); USE(dFdyCoarse(a)); USE(fwidthCoarse(a))
#define UNSIGNED(T, S, B, I) ORDERED(T, S); USE(mix(a, b, B(p)))
#define SIGNED(T, S, B, I) UNSIGNED(T, S, B, I); USE(abs(a)); USE(sign(a))
#define BITS \
  USE(bitfieldExtract(a, 1, 2)); USE(bitfieldInsert(a, b, 1, 2)); USE(bitfieldReverse(a)); USE(bitCount(a)); \
  USE(findLSB(a)); USE(findMSB(a))
#define INT(T, S, B, I) SIGNED(T, S, B, I); BITS; imulExtended(a, b, a, b); USE(a + b); USE(intBitsToFloat(a))
#define UINT(T, S, B, I) \
  UNSIGNED(T, S, B, I); BITS; umulExtended(a, b, a, b); USE(uaddCarry(a, b, b)); USE(usubBorrow(a, b, b)); \
  USE(uintBitsToFloat(a))
#define RELATIONS \
  USE(any(lessThan(a, b))); USE(all(lessThanEqual(a, b))); USE(not(greaterThan(a, b))); USE(greaterThanEqual(a, b)); \
  USE(equal(equal(a, b), notEqual(a, b)))
#define SHAPES(FUNCTIONS, S, V) \
  { FUNCTIONS(S, S, bool, int); } { FUNCTIONS(V##2, S, bvec2, ivec2); RELATIONS; } \
  { FUNCTIONS(V##3, S, bvec3, ivec3); RELATIONS; } { FUNCTIONS(V##4, S, bvec4, ivec4); RELATIONS; }
#define MATRICES(M, V) \
  USE(cross(V##3(p), V##3(p.wzy))); USE(determinant(M##2(p))); USE(inverse(M##3(p.x))); USE(inverse(M##4(p.x))); \
  USE(matrixCompMult(transpose(M##2x3(p.x)), outerProduct(V##2(p), V##3(p))))
#define DOTS(S, U, Sum, UnsignedSum) \
  USE(dotEXT(S(p), S(p))); USE(dotEXT(U(p), U(p))); USE(dotEXT(S(p), U(p))); USE(dotEXT(U(p), S(p))); \
  USE(dotAccSatEXT(S(p), S(p), Sum(1))); USE(dotAccSatEXT(U(p), U(p), UnsignedSum(1))); \
  USE(dotAccSatEXT(U(p), S(p), Sum(1)))

void main() {
  sum = 0;
  SHAPES(SINGLE, float, vec) SHAPES(SINGLE, float16_t, f16vec) SHAPES(FLOAT, double, dvec)
  SHAPES(INT, int, ivec) SHAPES(SIGNED, int8_t, i8vec) SHAPES(SIGNED, int16_t, i16vec) SHAPES(SIGNED, int64_t, i64vec)
  SHAPES(UINT, uint, uvec) SHAPES(UNSIGNED, uint8_t, u8vec) SHAPES(UNSIGNED, uint16_t, u16vec)
  SHAPES(UNSIGNED, uint64_t, u64vec)
  MATRICES(mat, vec); MATRICES(dmat, dvec); MATRICES(f16mat, f16vec);
  DOTS(i8vec4, u8vec4, int, uint); DOTS(i16vec2, u16vec2, int, uint); DOTS(ivec3, uvec3, int, uint);
  DOTS(i64vec2, u64vec2, int64_t, uint64_t);

  uint u = floatBitsToUint(p.x);
  int i = floatBitsToInt(p.y);
  USE(dotPacked4x8EXT(u, i)); USE(dotPacked4x8EXT(u, u)); USE(dotPacked4x8AccSatEXT(i, i, i));
  USE(packUnorm2x16(unpackSnorm2x16(u))); USE(packSnorm2x16(unpackHalf2x16(u))); USE(packHalf2x16(unpackUnorm2x16(u)));
  USE(packUnorm4x8(unpackSnorm4x8(u))); USE(packSnorm4x8(unpackUnorm4x8(u))); USE(packDouble2x32(unpackDouble2x32(p.x)));
  USE(packFloat2x16(-unpackFloat2x16(u))); USE(packInt2x16(-unpackInt2x16(i))); USE(packUint2x16(~unpackUint2x16(u)));
  USE(packInt4x16(-unpackInt4x16(i))); USE(packUint4x16(~unpackUint4x16(u))); USE(packInt2x32(-unpackInt2x32(i)));
  USE(packUint2x32(~unpackUint2x32(u))); USE(unpack32(pack64(unpack16(uint64_t(u))))); USE(pack16(unpack8(int16_t(i))));
  USE(int64BitsToDouble(-doubleBitsToInt64(p.x))); USE(uint64BitsToDouble(~doubleBitsToUint64(p.x)));
  USE(int16BitsToHalf(-halfBitsToInt16(float16_t(p.x)))); USE(uint16BitsToFloat16(~float16BitsToUint16(float16_t(p.x))));
  USE(interpolateAtCentroid(p)); USE(interpolateAtSample(p.y, i)); USE(interpolateAtOffset(p.zw, p.xy));
}
