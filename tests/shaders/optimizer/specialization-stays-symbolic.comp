// Equal defaults do not make two constants one, and no default is folded.
// specialize: 0=4 1=5
// result: 20
// check-count: 2 SpecId
// check-count: 1 OpLoopMerge
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };
layout(constant_id = 0) const int kCount = 2;
layout(constant_id = 1) const int kStep = 2;

void main() {
  int cells[kCount + 1];
  for (int i = 0; i <= kCount; ++i) cells[i] = i * kStep;
  result[0] = cells[kCount];
}
