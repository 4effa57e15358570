// output: -O -S
// check-count: 1 Block
// check-count: 1 BuiltIn PointSize
// check-count: 1 BuiltIn Position
// check-count: 1 Invariant
// check-count: 1 Location 5
// check-count: 0 Location 7
// output: -O0 -S
// check: 0 BuiltIn Position
// check: 0 Invariant
// check-count: 1 Location 7
#version 450
layout(location = 0) in vec4 position;
layout(location = 7) in vec4 unusedInput;
layout(location = 5) out vec4 unusedOutput;
invariant gl_Position;
void main() { gl_Position = position * gl_VertexIndex; }
