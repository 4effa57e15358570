#version 450
void main() {
  // expect-error@*: 8 elements together
  gl_ClipDistance[4] = 1.0;
  gl_CullDistance[3] = 1.0;
}
