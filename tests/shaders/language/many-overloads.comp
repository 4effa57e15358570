// result: 1 2 3 4 5 6
#version 460
layout(binding = 0) buffer Result { int picked[]; };
struct A { int x; };
struct B { int x; };
int which(A a, double d);
int which(A a, float f) { return 1; }
int which(B b, float f) { return 2; }
int which(A a, double d) { return 3; }
int which(A a, vec2 v) { return 4; }
int which(A a) { return 5; }
int which() { return 6; }

void main() {
  picked[0] = which(A(0), 1);
  picked[1] = which(B(0), 1u);
  picked[2] = which(A(0), 1.0lf);
  picked[3] = which(A(0), ivec2(1));
  picked[4] = which(A(0));
  picked[5] = which();
}
