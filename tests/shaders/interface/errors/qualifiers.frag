#version 450
layout(location = 0) flat smooth in float a;  // expect-error: 'smooth' cannot be combined with 'flat'
layout(location = 1) in in float b;           // expect-error: 'in' is repeated
layout(location = 2) in uniform float c;      // expect-error: 'uniform' cannot be combined with 'in'
highp lowp float d;                           // expect-error: a precision is given twice
inout float e;                                // expect-error: 'inout' cannot qualify a global
flat float f;                                 // expect-error: 'flat' cannot qualify
layout(location = 3) float g;                 // expect-error: a variable without a storage qualifier
shared float h;                               // expect-error: 'shared'
layout(location = 4) varying float i;         // expect-error: use 'in'
layout(location = 5) in float j = 1.0;        // expect-error: cannot have an initializer
struct S { const float member; };             // expect-error: 'const' cannot qualify a struct member
void takes(const out float x) {}              // expect-error: 'const' cannot be combined with 'out'
flat float gives() { return 1.0; }            // expect-error: cannot qualify a return type
void main() {
  uniform float local;  // expect-error: 'uniform' cannot qualify a local variable
}
