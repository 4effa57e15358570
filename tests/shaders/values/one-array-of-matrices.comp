// The only argument is an element of the array, not a matrix to convert.
// result: 5.0 0.0 6.0 9.0
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { float results[]; };

void main() {
  mat2 nested[1][2] = mat2[1][2](mat2[2](mat2(5), mat2(6, 7, 8, 9)));
  results[0] = nested[0][0][1].y;
  results[1] = nested[0][0][1].x;
  results[2] = nested[0][1][0].x;
  results[3] = nested[0][1][1].y;
}
