// The loop always discards, but keeps its test for drivers that let the invocation run on.
// check: OpKill
// check: OpFOrdLessThan
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) in float depth;
layout(location = 0) out float shade;

void main() {
  float travelled = 0.0;
  int steps = 0;
  [[dont_unroll]] do {
    if (++steps == 1) discard;
    travelled += depth;
  } while (travelled < 8.0);
  shade = travelled;
}
