// specialize: 0=5
// result: 3 4 6 1 5 -5 1024
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int kCount = 1;
layout(std430, binding = 0) buffer Result { int results[]; };

const float kA[int(length(vec2(3, 0)))] = float[](1, 2, 3);
const int kB[max(ivec2(1, 4), 2).y] = int[](1, 2, 3, 4);
const int kC = int((mat2(2) * vec2(1, 3)).y);
const bool kSame = mat2(1) == mat2(mat3(1));
const uvec3 kMixed = uvec3(ivec2(1, kCount), 3);
const int kNegated = kCount > 2 ? -kCount : 0;

void main() {
  results[0] = kA.length();
  results[1] = kB.length();
  results[2] = kC;
  results[3] = int(kSame);
  results[4] = int(kMixed.y);
  results[5] = kNegated;
  results[6] = gl_MaxComputeWorkGroupSize.y;
}
