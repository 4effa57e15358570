// flags: --target-env=vulkan1.3
// check-count: 2 OpVariable {{.*}} Workgroup %
// check: OpConstantNull %{{[a-z0-9_]+}}
#version 450
#extension GL_EXT_null_initializer : require
struct Pair { vec2 a; int b[2]; };
layout(binding = 0) buffer Result { int result; };
shared uint count = {};
shared Pair pair = {};
void main() {
  Pair local = {};
  result = local.b[result] + pair.b[1] + int(count);
}
