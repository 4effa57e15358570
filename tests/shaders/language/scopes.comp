// An inner name hides an outer one from the end of its declarator to the end of its scope.
// input: 0 1 2
// result: 2 1 8 3 1 5
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

struct Item { int weight; };
const int size = 1;

void main() {
  int depth = one;
  {
    int depth = depth + 1;
    result[0] = depth;
  }
  result[1] = depth;
  {
    struct Item { int weight, height; };
    result[2] = Item(7, 8).height;
    const int size = 3;
    int cells[size];
    result[3] = cells.length();
  }
  Item Item = Item(size);
  result[4] = Item.weight;
  int abs = abs(-5 * one);
  result[5] = abs;
}
