// An expression on a specialization constant sizes an array.
// input: 0 1 2
// result: 11 10 1
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int result[]; };
layout(std430, binding = 1) buffer Input { int zero, one, two; };

// specialize: 0=5
layout(constant_id = 0) const int kTaps = 1;
const int kWidth = kTaps * 2 + 1;

void main() {
  int weights[kWidth];
  for (int i = 0; i < weights.length(); ++i) weights[i] = i;
  result[0] = weights.length();
  result[1] = weights[kWidth - 1];
  const float scale = float(kTaps) * 0.25;
  result[2] = int(scale);
}
