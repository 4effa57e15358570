// flags: --target-env=vulkan1.2
// specialize: 0=2
// input: 0 7 9 8
// result: 1 7 0 8
#version 460
layout(constant_id = 0) const int kCount = 2;
struct Switch { bool isOn[1]; int level; };
layout(std430, binding = 0) buffer Result { Switch after[kCount]; };
layout(std430, binding = 1) buffer Input { Switch before[kCount]; };

void toggle(inout Switch all[kCount]) {
  for (int i = 0; i < kCount; ++i) all[i].isOn[0] = !all[i].isOn[0];
}

void main() {
  after = before;
  toggle(after);
}
