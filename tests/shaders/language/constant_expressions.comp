// Constant expressions size arrays and label cases.
// input: 0 1 2
// result: 5 4 3 7 2 1 6
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

struct Range { int low, high; };
const Range kRange = Range(2, 7);
const ivec3 kSteps = ivec3(3, 4, 5);
const float kHalves[] = float[](0.5, 1.5, 2.5);

void main() {
  int a[kRange.high - kRange.low], b[kSteps.zyx[1]], c[int(ceil(kHalves[2]))], d[true && !false ? 7 : 1];
  result[0] = a.length();
  result[1] = b.length();
  result[2] = c.length();
  result[3] = d.length();
  int e[mat2x3(1).length()];
  result[4] = e.length();
  switch (two) {
    case max(kRange.low, 1): result[5] = 1;
  }
  const int late = two * 3;
  result[6] = late;
}
