// input: 0 0 0 0 3
// result: 1
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result; };
layout(std430, binding = 1) buffer Input { int outer; int inner; int leavesInner; int leavesOuter; int trips; };

void main() {
  result = 1;
  for (int i = 0; i < trips; ++i) {
    switch (outer) {
      case 5: result += 9; break;
      default:
        switch (inner) {
          case 4: result += 7; break;
          default:
            if (leavesInner != 0) break;
            continue;
        }
        result += 2;
        if (leavesOuter != 0) break;
        result *= 31;
    }
    result += 100;
  }
}
