#version 450
void mian() {}  // expect-error: does not define 'void main()'
