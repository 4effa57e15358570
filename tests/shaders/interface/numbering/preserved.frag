// check-count: 0 Binding
// output: -O -S -fpreserve-bindings
// check-count: 2 Binding
#version 450
layout(binding = 0) uniform sampler2D unused;
layout(binding = 1) uniform Block { float value; };
void main() {}
