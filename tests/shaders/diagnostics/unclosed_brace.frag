#version 450
void main() {  // expect-note: to close this '{'
  if (true) {
    int a = 1;
  }  // expect-error: expected '}' at the end of the file
