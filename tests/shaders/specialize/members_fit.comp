// One array shrinks, one grows into a gap, and the last has no neighbour. No offset moves.
// flags: --specialize 1=1 --specialize 2=2 --specialize 3=3
// result: 1 0 2 2 3 3 3
#version 460
layout(constant_id = 1) const int kFirst = 2;
layout(constant_id = 2) const int kSecond = 1;
layout(constant_id = 3) const int kThird = 1;
layout(binding = 0) buffer Result { int first[kFirst]; int second[kSecond]; layout(offset = 16) int third[kThird]; };
void main() {
  for (int i = 0; i < first.length(); ++i) first[i] = 1;
  for (int i = 0; i < second.length(); ++i) second[i] = 2;
  for (int i = 0; i < third.length(); ++i) third[i] = 3;
}
