// Only a loop that would otherwise never end gets a `break` after its `discard`.
// flags: --emit=glsl --glsl-version=450
// output: -O0
// check: while (
// check: discard;
// check: break;
// check: switch
// check: discard;
// check: break;
// check: layer++
// check: discard;
// check-not: break
// check: += 2
// check: discard;
// check: break;
#version 450
layout(location = 0) flat in int layers;
layout(location = 0) out int depth;

void main() {
  for (int hidden = 8; hidden < layers; hidden++) discard;
  for (int side = 6; side < layers; side++) {
    switch (side) {
      default: discard;
    }
  }
  for (int layer = 0; layer < layers; layer++) {
    if (layer == 5) discard;
  }
  for (depth = layers;; depth += 2) {
    if (depth > 7) {
      discard;
      break;
    }
  }
}
