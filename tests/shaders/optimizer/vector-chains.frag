// Inserts, extracts and shuffles collapse, a constant index is a swizzle, and a dead lane is not computed.
// check-count: 1 OpVectorShuffle
// check-count: 0 OpCompositeInsert
// check-count: 0 OpCompositeExtract
// check-count: 0 OpCompositeConstruct
// check-count: 0 Sin
#version 450
layout(location = 0) in vec4 a;
layout(location = 1) in vec4 b;
layout(location = 0) out vec4 colour;

void main() {
  vec4 v = a.wzyx;
  v[1] = sin(b.x);
  v.yz = b.zw;
  int last = 3;
  colour = vec4(v.xy, v[2], v[last]);
}
