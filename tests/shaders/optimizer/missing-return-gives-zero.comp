// input: 0.5 3.0
// result: 0.0 2.0
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { float low, high; };
layout(std430, binding = 1) buffer Input { float small, large; };

float gain(float level) {
  if (level > 1.0) return 2.0;
}

void main() {
  low = gain(small);
  high = gain(large);
}
