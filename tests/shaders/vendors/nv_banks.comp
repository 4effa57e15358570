// flags: --target-env=vulkan1.2
// needs-new-validator: GL_NV_push_constant_bank
// check-count: 1 BankNV 2
// check-count: 1 MemberOffsetNV 32
#version 460
#extension GL_NV_push_constant_bank : require
layout(push_constant) uniform Usual { uint a; };
layout(push_constant, bank = 2, member_offset = 32) uniform Banked { uint b; };
layout(binding = 0) buffer Result { uint sum; };
void main() { sum = a + b; }
