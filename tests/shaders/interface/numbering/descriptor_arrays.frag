// output: -O0 -S
// check-count: 1 OpCapability RuntimeDescriptorArray
// check-count: 1 0 Coherent
// check: OpTypeImage %{{[^ ]+}} 2D 0 0 0 2 Rg16ui
// output: -O0 --emit=ir
// check-count: 1 "images" {{.*}}NonWritable
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, rg16ui) uniform readonly uimage2D images[];
layout(binding = 1) coherent buffer Block { uint word; } blocks[];
layout(location = 0) flat in int which;
void main() { blocks[nonuniformEXT(which)].word = imageLoad(images[which], ivec2(0)).x; }
