// Only the outermost level is written out; each of its copies gets one loop for each level inside.
// flags: --target-env=vulkan1.0
// output: -O0 -S
// check-count: 120 OpLoopMerge
#version 450
layout(binding = 0) buffer Data { int at; float stored[40][40][40][40]; };
void main() {
  float copy[40][40][40][40] = stored;
  at = int(copy[at][at][at][at]);
}
