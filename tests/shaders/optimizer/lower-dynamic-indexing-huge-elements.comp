// flags: -flower-dynamic-indexing
// An element with too many parts keeps its index.
// check-not: OpSelect
#version 450
layout(binding = 0) buffer Data {
  int index;
  float result;
};
float grids[2][32][32][32];
float chosen[32][32][32];
void main() {
  grids[1][1][1][1] = result;
  chosen = grids[index];
  result = chosen[1][1][1];
}
