#version 450
struct Open { int a; }  // expect-error: expected ';'
struct Broken { int a b; float c; };  // expect-error: expected ';'
float first(int a,, int b) { return 1.0; }  // expect-error: expected a type
}  // expect-error: expected a type

void main() {
  int a = 1  // expect-error: expected ';'
  int b = a +;  // expect-error: expected an expression
  a = b + Broken(1, 2.0).c + first(1, 2);
  if (a > 1 { a = 2; } else { a = 3; }  // expect-error: expected ')'
  for (int i = 0; i < ; ++i) { a += i; }  // expect-error: expected an expression
  a = (a + 1;  // expect-error: expected ')'
  int if = 2;  // expect-error: expected a name before the keyword 'if'
  do { } until (true);  // expect-error: expected 'while'
  a = true ? 1;  // expect-error: expected ':'
  precision float;  // expect-error: 'lowp', 'mediump' or 'highp'
  void inner() {}  // expect-error: cannot be defined inside another
  uniform Local { int x; };  // expect-error: only outside functions
  a = 1.5;  // expect-error: cannot assign to 'int' from 'float'
}
