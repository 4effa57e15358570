// Each loop is run in its counter's own type; all fold to constants.
// result: 101 4 3 6 2
// check-count: 0 OpLoopMerge
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int given[]; };

void main() {
  int trips = 0;
  for (float x = 0.0; x < 1.0; x += 0.01) ++trips;
  result[0] = trips;
  trips = 0;
  for (int i = 0; 4 > i; ++i) ++trips;
  result[1] = trips;
  trips = 0;
  for (uint u = 0xfffffffeu; u != 1u; ++u) ++trips;
  result[2] = trips;
  trips = 0;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < i; ++j) ++trips;
  }
  result[3] = trips;
  trips = 0;
  for (int i = 0; i < 100; ++i) {
    if (i == 2) break;
    ++trips;
  }
  result[4] = trips;
}
