#version 450
struct S { float f; };
layout(binding = 0) uniform sampler2D s;
layout(binding = 1) uniform texture3D volume;
layout(binding = 2) uniform sampler plain;
void main() {
  vec2(1) + vec3(1);      // expect-error: '+' cannot be applied to operands of type 'vec2' and 'vec3'
  mat2x3(1) * vec3(1);    // expect-error: 'mat2x3' and 'vec3'
  mat2(1) + vec2(1);      // expect-error: cannot be applied
  1.0 % 2.0;              // expect-error: use mod
  vec2(1) < vec2(2);      // expect-error: lessThan
  1 << ivec2(1);          // expect-error: cannot be applied
  true + true;            // expect-error: cannot be applied
  1 && true;              // expect-error: two bools
  !bvec2(true);           // expect-error: '!' cannot be applied to an operand of type 'bvec2'
  ~1.0;                   // expect-error: '~' cannot be applied
  int i = 0;
  i += 1.0;               // expect-error: cannot be assigned to 'int'
  vec3(1, 2);             // expect-error: needs 3 components
  vec2(1, 2, 3);          // expect-error: too many arguments
  mat2(mat2(1), 1);       // expect-error: only argument
  float(S(1));            // expect-error: an argument has type 'S'
  S(true);                // expect-error: argument 1 has type 'bool', not 'float'
  int[2](1);              // expect-error: takes 2 arguments, not 1
  texture(sampler2D(volume, plain), vec2(0));  // expect-error: the texture has type 'texture3D'
}
