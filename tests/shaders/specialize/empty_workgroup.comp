// flags: --specialize 2=0
// expect-error@*: give the workgroup a size of zero
#version 460
layout(local_size_z_id = 2) in;
void main() {}
