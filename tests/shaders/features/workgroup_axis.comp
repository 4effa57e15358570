// Code names an axis through the built-in, since SPIRV-Cross declares no constant for it. A frozen size is a mode.
// specialize: 4=3
// result: 3
// check: OpSpecConstantOp %{{[^ ]+}} CompositeExtract
// output: -O -S --specialize 4=8
// check: LocalSize 1 8 1
// check-count: 0 WorkgroupSize
#version 460
layout(local_size_y_id = 4) in;
layout(binding = 0) buffer Result { uint rows; };
uint heightOf(uvec3 size) { return size.y; }
void main() { rows = heightOf(gl_WorkGroupSize); }
