// A BufferBlock counts as a storage buffer for its 16-bit members, whatever else it holds.
// check-count: 1 OpCapability StorageBuffer16BitAccess
// check-count: 0 UniformAndStorageBuffer16BitAccess
#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Packed { int sum; int16_t wide; int8_t narrow; };
void main() { sum = int(wide) + int(narrow); }
