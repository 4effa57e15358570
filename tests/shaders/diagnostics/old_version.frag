#version 330
int grid[2][2];  // expect-error: an array of arrays requires #version 430
double wide;  // expect-error: #version 400
int demote;

void main() {
  int lanes = vec2(0).length();  // expect-error: #version 420
}
