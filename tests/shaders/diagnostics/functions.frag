#version 450
layout(binding = 0, r32f) uniform readonly image2D picture;
layout(binding = 1) uniform texture2D plain;
layout(binding = 2) uniform sampler nearest;
void blend(float a, int b) {}  // expect-note: candidate: void blend(float, int)
void blend(int a, float b) {}
void fill(out vec2 v) {}  // expect-note: candidate: void fill(out vec2)
int again(int a) { return a; }
int again(int b) { return b; }  // expect-error: redefinition of 'again'
float again(int c);  // expect-error: return type alone
int again(out int c);  // expect-error: as in the earlier declaration
void open(int cells[]);  // expect-error: a parameter cannot have type 'int[]'
sampler2D make();  // expect-error: cannot return 'sampler2D'
void shadow(int a) { int a; }  // expect-error: redefinition of 'a'
int bare() { return; }  // expect-error: must return a value of type 'int'
void full() { return 1; }  // expect-error: cannot return a value
int wrong() { return 1.0; }  // expect-error: returns 'int', not 'float'
void use(image2D image) {}
void use(sampler2D combined) {}

int main() {  // expect-error: 'main' must return 'void'
  blend(1, 1);  // expect-error: the call 'blend(int, int)' is ambiguous
  fill(1.0, 2.0);  // expect-error: no matching function for 'fill(float, float)'
  use(picture);  // expect-error: this argument is 'readonly'
  use(sampler2D(plain, nearest));  // expect-error: only to a built-in function
  return 0;
}
