#version 450
#extension GL_FOO_bar : require  // expect-error: extension not supported: GL_FOO_bar
void main() {}
