// Shared blocks overlay each other, so a store to one ends what is known of another.
// flags: --target-env=vulkan1.2
// check-count: 2 Aliased
// check: OpStore
// check: OpStore
// check: OpLoad %{{[a-z0-9_]+}}
#version 450
#extension GL_EXT_shared_memory_block : require
layout(binding = 0) buffer Result { uint result; };
shared Words { uint word; };
shared Floats { float number; };
void main() {
  word = 1u;
  number = 2.0;
  result = word;
}
