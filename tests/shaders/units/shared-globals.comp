// Two sources of one stage share functions, structs, private globals, blocks and specialization constants.
// flags: link %dir/shared-globals.inc
// input: 5
// result: 12 7 3 10 40 9 2
// output: -O0 -S
// check-count: 1 SpecId 0
// check-count: 1 Binding 0
#version 450
struct Pair { int first; int second; };
layout(constant_id = 0) const int kFactor = 2;
layout(std430, binding = 0) buffer Result { int values[]; } result;
int counter;
int doubled;
int table[];
Pair swapped(Pair pair);
void count(inout int by);
void report();
int local() { return 1; }
void main() {
  int by = 2;
  count(by);
  result.values[0] = counter;
  Pair pair = swapped(Pair(3, 7));
  result.values[1] = pair.first;
  result.values[2] = pair.second;
  result.values[3] = doubled;
  table[1] = 20 * kFactor;
  report();
  result.values[6] = by;
}
