// The position is inverted at each way out of main.
// flags: -finvert-y
// output: -O0 -S
// check-count: 2 OpFNegate
#version 450
layout(location = 0) in vec4 corner;

void main() {
  gl_Position = corner;
  if (corner.w > 1.0) return;
  gl_Position.y += 1.0;
}
