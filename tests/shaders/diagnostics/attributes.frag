#version 450
#extension GL_EXT_control_flow_attributes : require
// flags: --target-env=vulkan1.2
void main() {
  [[sparkle]] for (;;) {}  // expect-warning: unknown attribute 'sparkle'
  [[unroll]] if (true) {}  // expect-warning: it is for a loop
  [[unroll, loop]] for (;;) {}  // expect-error: contradicts
  [[unroll(4)]] for (;;) {}  // expect-warning: takes no value
  [[dependency_length]] for (;;) {}  // expect-warning: takes a value
  [[max_iterations(-1)]] for (;;) {}  // expect-error: must be from 0
}
