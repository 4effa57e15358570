// input: 3 4 5
// specialize: 0=3
// result: 12 4
// needs-new-driver: it takes minutes over the copy of 2,000 elements
#version 450
layout(constant_id = 0) const int kCount = 2;
layout(binding = 1) buffer Input { int many[2000]; };
layout(binding = 1) buffer Specialized { int some[kCount]; };
layout(binding = 0) buffer Result { int total; int second; };
int sum(int numbers[kCount]) {
  int result = 0;
  for (int i = 0; i < kCount; ++i) result += numbers[i];
  return result;
}
void main() {
  int copy[2000] = many;
  total = sum(some);
  second = copy[total - 11];
}
