// output: -O0 -S
#version 450
layout(constant_id = 0) const int kCount = 2;
layout(binding = 0) buffer Block {
  layout(offset = 64) float late;                // check: 0 Offset 64
  layout(offset = 4) float early;                // check: 1 Offset 4
  float follows;                                 // check: 2 Offset 8
  layout(align = 32) float aligned;              // check: 3 Offset 32
  layout(offset = 68, align = 16) float both;    // check: 4 Offset 80
  float specialized[kCount * 2 + 1];             // check: 5 Offset 84
  float last;                                    // check: 6 Offset 104
};
void main() {}
