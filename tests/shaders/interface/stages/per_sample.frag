// The value is dead, but its mention still makes the shader run once a sample.
// check-count: 1 BuiltIn SampleId
// check-count: 0 DepthReplacing
#version 450
void neverCalled() { gl_FragDepth = 0.0; }
void main() { int unused = gl_SampleID; }
