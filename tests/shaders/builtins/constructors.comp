// input: 1.0 2.0 3.0 4.0
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { vec4 results[]; };
layout(std430, binding = 1) buffer Input { vec4 v; };

void main() {
  // result: 3.0 4.0 1.0 2.0
  results[0] = vec4(v.zw, v);
  // A vector may span two columns.
  // result: 9.0 1.0 2.0 3.0
  mat2 m = mat2(9, v.xyz);
  results[1] = vec4(m);
  // result: 2.0 3.0 0.0 1.0
  results[2] = vec4(mat3(m)[1], mat3(m)[2][2]);
  // result: 0.0 2.0 0.0 0.0
  results[3] = vec4(mat4x2(v.y)[1], mat4x2(v.y)[3]);
  // result: 1.0 2.0 4.0 3.0
  results[4] = vec4(mat2(mat4(v, v.wzyx, v, v)));
  // result: 0.0 1.0 1.0 -2.0
  results[5] = vec4(bvec3(v - 1.0), int(-v.y - 0.75));
  // result: 9.0 1.0 3.0 2.0
  results[6] = vec4(float(m), uint(v), dmat2(m)[1][1], float[][](float[](v.x, v.y), float[](0, 0))[0][1]);
}
