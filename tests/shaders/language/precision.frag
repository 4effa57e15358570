// An operation has the highest precision of its operands, and a default lasts to the end of its scope.
// output: -O0 -S
// Relaxed: level, coarse, after, the four loads of them, and the product. Not: fine, shade and the sum.
// check-count: 8 RelaxedPrecision
#version 310 es
precision mediump float;
layout(location = 0) in float level;
layout(location = 0) out highp float shade;

void main() {
  float coarse = level * 2.0;
  {
    precision highp float;
    float fine = coarse;
    shade = fine;
  }
  float after = coarse;
  shade += after;
}
