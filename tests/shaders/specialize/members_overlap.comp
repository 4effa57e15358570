// flags: --specialize kBones=3
// expect-error@*: make 'rig' overlap 'weight' at offset 128
#version 460
layout(constant_id = 1) const int kBones = 2;
struct Rig { mat4 bones[kBones]; };
layout(binding = 0) buffer Skin { Rig rig; float weight; };
void main() { weight = rig.bones[1][0].x; }
