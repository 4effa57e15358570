// Swizzles and lanes as values and as targets.
// input: 0 1 2
// result: 4 3 21 1 30 3 7 8 2 9 0
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

layout(std430, binding = 3) buffer Lanes { int before[8]; ivec4 lanes; };
void twice(inout ivec2 pair) { pair *= 2; }

void main() {
  ivec4 v = ivec4(1, 2, 3, 4) + zero;
  result[0] = v.wzyx.xy.r;
  result[1] = v.stpq.wzyx[one];
  v.zx.yx += ivec2(20, 27);
  result[2] = v.x;
  result[3] = one.xxx.z;
  result[4] = v.z;
  v.yw[zero]++;
  result[5] = v.y;
  v.xw = ivec2(7, 4);
  result[6] = v.x;
  twice(v.wy);
  result[7] = v.w;
  lanes.yx = ivec2(9, two);
}
