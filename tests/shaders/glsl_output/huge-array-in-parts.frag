// GLSL ES 1.00 assigns an array element by element.
// flags: --emit=glsl --glsl-version=100
#version 450
layout(location = 0) in float at;
layout(location = 0) out vec4 color;
float first[200000000];
void main() {
  first[int(at)] = at;
  float second[200000000] = first;  // expect-error@*: so large an array
  second[int(at) + 1] = 2.0;
  first[int(at) + 2] = 3.0;
  color = vec4(first[int(at * 2.0)], second[int(at * 3.0)], 0.0, 1.0);
}
