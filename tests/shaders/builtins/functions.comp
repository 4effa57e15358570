// input: 2.75 -1 12
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { float floats[12]; int ints[16]; };
layout(std430, binding = 1) buffer Input { float x; uint ones; int twelve; };
shared int counter;

void main() {
  // result: 0.75 2.0 0.6875 11.0 2.75 1.0 0.0 7.5625 5.5 8.25 0.75 ~0.5
  floats[0] = modf(x, floats[1]);
  floats[2] = frexp(x, ints[0]);
  floats[3] = ldexp(x, 2);
  floats[4] = mix(vec2(1, 2), vec2(x), bvec2(false, true)).y;
  floats[5] = step(x, vec2(1, 3)).y;
  floats[6] = step(x, vec2(1, 3)).x;
  floats[7] = dot(x, x);
  floats[8] = matrixCompMult(mat2(x), mat2(2, 3, 4, 5))[0][0];
  floats[9] = outerProduct(vec3(1, 2, 3), vec2(0, x))[1][2];
  floats[10] = mod(vec2(x), 2).y;
  floats[11] = smoothstep(0, 2 * x, vec2(x)).x;

  // result: 2 1 1 2 -3 3 -1 1 -1 5 12 3 31 -4 12
  uint carry, high, low;
  ints[1] = int(uaddCarry(ones, 2, carry));
  ints[2] = int(carry);
  umulExtended(ones, 3, high, low);
  ints[3] = int(high);
  ints[4] = int(low);
  ints[5] = findMSB(twelve);
  ints[6] = min(int(ones), 1);
  ints[7] = int(min(ones, 1));
  ints[8] = findMSB(int(ones));
  counter = 5;
  ints[9] = atomicCompSwap(counter, 5, twelve);
  ints[10] = atomicMin(counter, 3);
  ints[11] = counter;
  ints[12] = findMSB(ones);
  ints[13] = bitfieldExtract(twelve, 1, 3) * 2;
  ints[14] = clamp(ivec2(twelve, 40), 0, twelve).y;
}
