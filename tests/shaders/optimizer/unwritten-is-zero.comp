// Only the optimizer promises zero, so what is checked is its output.
// output: -O --emit=ir
// check: Variable array<i32 3>(null) "globalRow"
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one; };

struct Pair { int first; ivec2 second; };
int global;
int globalRow[3];

void perhaps(out int value) { if (zero != 0) value = 6; }

void main() {
  int branch;
  if (zero != 0) branch = 7;
  result[0] = branch;  // check: Select %{{[0-9]+}}, 7, 0

  ivec3 lanes;
  lanes.x = 5;
  result[1] = lanes.y;  // check: Store %{{[0-9]+}}, 0
  result[2] = lanes[one + 1];  // check: i32x3(5, 0, 0)
  result[3] = lanes.x;

  Pair pair;
  if (zero != 0) pair = Pair(1, ivec2(2, 3));
  result[4] = pair.second.y;  // check: Select %{{[0-9]+}}, i32x2(2, 3), i32x2(0, 0)

  if (zero != 0) global = 8;
  result[5] = global;  // check: Select %{{[0-9]+}}, 8, 0

  int passed;
  perhaps(passed);
  result[6] = passed;  // check: Select %{{[0-9]+}}, 6, 0

  int table[4];
  if (zero != 0) table = int[](1, 2, 3, 4);
  result[7] = table[one];  // check: Variable array<i32 4>(null) "table"

  if (zero != 0) globalRow = int[](4, 5, 6);
  result[8] = globalRow[one];

  int big[1000];
  big[999] = 9;
  result[10] = big[one & 7];  // check: Store %{{[0-9]+}}, 0

  int chosen;
  switch (one) {
    case 0: chosen = 3; break;
    case 2: chosen = 3; break;
  }
  result[11] = chosen;  // check: Phi 3, 3, 0

  int late;
  for (int i = 0; i < zero; ++i) late = 4;
  result[12] = late;  // check: Phi 0, 4
}
