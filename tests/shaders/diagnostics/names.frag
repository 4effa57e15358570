#version 450
struct Light { vec3 color; };
layout(binding = 0) uniform Scene { float exposure; } scene;
float brightness(Light light) { return light.colour.r; }  // expect-error: no member 'colour'; did you mean 'color'?
int twice;  // expect-note: earlier definition
float twice;  // expect-error: redefinition of 'twice'
int gl_Mine;  // expect-error: reserved
int class;  // expect-error: 'class' is a reserved word

void main() {
  float total = 0.0;
  totl += 1.0;  // expect-error: undeclared identifier 'totl'; did you mean 'total'?
  totl += 2.0;
  Ligth lamp;  // expect-error: unknown type 'Ligth'; did you mean 'Light'?
  total = lamp.color.r;
  total = brightnes(Light(vec3(1)));  // expect-error: did you mean 'brightness'?
  total = normalise(1.0);  // expect-error: did you mean 'normalize'?
  vce3 up;  // expect-error: did you mean 'vec3'?
  total = gl_FragCord.x;  // expect-error: did you mean 'gl_FragCoord'?
  total = scene.exposur;  // expect-error: did you mean 'exposure'?
  total = Scene.exposure;  // expect-error: name of a block
  total = brightness;  // expect-error: must be called
  total(1.0);  // expect-error: 'total' is not a function
  { int inner; }
  inner = 1;  // expect-error: undeclared identifier 'inner'
}
