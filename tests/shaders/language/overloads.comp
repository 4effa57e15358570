// The best overload wins, and one of the shader's own may stand beside a built-in function.
// input: 0 1 2
// result: 1 2 3 2 4 5 70 2 11
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

int pick(int a) { return 1; }
int pick(float a) { return 2; }
int pick(double a) { return 3; }
int pick(vec2 a) { return 4; }
int pick(int a[2]) { return 5; }
struct Box { int held; };
int max(Box a, Box b) { return 70; }
int later(int);

void main() {
  result[0] = pick(one);
  result[1] = pick(1.0);
  result[2] = pick(1.0lf);
  result[3] = pick(1u);
  result[4] = pick(ivec2(one));
  result[5] = pick(int[](1, 2));
  result[6] = max(Box(1), Box(2));
  result[7] = max(one, two);
  result[8] = later(one);
}

int later(int value) { return value + 10; }
