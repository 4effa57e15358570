// output: -O0 -S
// check-count: 1 0 RelaxedPrecision
// check-count: 0 1 RelaxedPrecision
// check: OpDecorate %{{[0-9]+}} RelaxedPrecision
#version 310 es
precision mediump float;
layout(binding = 0) uniform Block { float rough; highp float fine; };
layout(location = 0) out float colour;
void main() { colour = rough + fine; }
