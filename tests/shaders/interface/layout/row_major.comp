// input: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 9.0 10.0 11.0 12.0
// result: 3.0 2.0 6.0 11.0
#version 450
struct Holder { mat2 matrix; };
layout(row_major) buffer;
layout(binding = 1) buffer Input {
  Holder byDefault;
  layout(column_major) Holder overridden;
  mat2 inArray[1];
};
layout(binding = 0) buffer Result { float values[]; };
void main() {
  Holder copy = byDefault;
  values[0] = copy.matrix[0][1];
  values[1] = byDefault.matrix[1][0];
  values[2] = overridden.matrix[0][1];
  values[3] = inArray[0][0][1];
}
