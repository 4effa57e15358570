// input: 7 0 0 0 0 0 0 0 5 0 0 0 9
// result: 1 0 5 9 0 1 5 10
#version 450
struct Item { bvec2 flags; int numbers[2]; };
layout(std140, binding = 2) uniform Input { bvec2 flags; layout(offset = 32) int numbers[2]; };
layout(std430, binding = 0) buffer Result { Item items[2]; };
void main() {
  Item item = Item(flags, numbers);
  items[0] = item;
  item = items[0];
  item.flags = not(item.flags);
  item.numbers[1]++;
  items[1] = item;
}
