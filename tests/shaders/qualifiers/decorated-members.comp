// The optimizer obeys a decoration that is spelled out, too.
// check-count: 1 {{OpMemberDecorate .* 1 Volatile}}
// check-count: 2 OpLoad
#version 460
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Result { uint difference; spirv_decorate(21) uint clock; };

void main() { difference = clock - clock; }
