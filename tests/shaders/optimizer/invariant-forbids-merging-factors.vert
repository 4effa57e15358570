// check-count: 3 OpVectorTimesScalar
// check-count: 0 NoContraction
#version 450
layout(location = 0) in vec4 corner;
layout(location = 0) out vec4 other;
invariant gl_Position;

void main() {
  gl_Position = corner * 3.0 * 0.7;
  other = corner * 5.0 * 0.3;
}
