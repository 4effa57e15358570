// With every descriptor's size given, each offset is a constant.
// flags: --target-env=vulkan1.3
// check: OpConstant %{{[0-9]+}} 1004
// check: OpConstant %{{[0-9]+}} 1192
// check: OpConstant %{{[0-9]+}} 1280
// check-count: 0 OpConstantSizeOfEXT
#version 460
#extension GL_EXT_structured_descriptor_heap : require
layout(local_size_x = 1) in;
layout(buffer_type) buffer Target { float sum; };
struct Pair { double wide; float narrow; };
layout(heap_offset = 1000) resourceheap Scene {
  float first;
  vec3 second;                                      // 4
  layout(descriptor_size = 64) Target targets[3];  // 64
  float third;                                      // 256
  Pair pairs[];                                     // 264, with a stride of 16
};
void main() {
  const float tint = second.y;
  targets[2].sum = tint;
  targets[2].sum += pairs[1].narrow;
}
