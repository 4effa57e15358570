#version 450
layout(location = 0) flat in int count;
layout(constant_id = 0) const float kScale = 1.0;
const int kLate = count;  // expect-error: global const variable must be a constant expression
const int kEmpty;  // expect-error: needs an initializer
int negative[-1];  // expect-error: must be from 1 to
int fraction[1.5];  // expect-error: must be an integer, not 'float'
int varying_[count];  // expect-error: an array's size must be a constant expression
int scaled[int(kScale * 2.0)];  // expect-error: must be a constant expression
int ragged[2][];  // expect-error: needs a size or an initializer
void holes[2];  // expect-error: cannot hold 'void'
struct Twice { int a; float a; };  // expect-error: duplicate member 'a'
struct Open { int a[]; };  // expect-error: cannot have type 'int[]'
struct Empty {};  // expect-error: at least one member
struct Outer { struct Inner { int a; } inner; };  // expect-error: cannot be defined inside another
vec3 few = {1, 2};  // expect-error: needs 3 initializers, but the list has 2
int single = {1};  // expect-error: cannot initialize 'int' from a list
int grown[];
int probe = grown[5];
int grown[3];  // expect-error: size 3 is too small, since index 5
flat probe;  // expect-error: cannot be added to 'probe'

void main() {
  layout(early_fragment_tests) in;  // expect-error: only outside functions
  invariant gl_FragDepth;  // expect-error: only outside functions
}
