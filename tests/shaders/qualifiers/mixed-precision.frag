// Of these operations, glslang relaxes the sum alone.
// flags: --target-env=vulkan1.1
// output: -O0 --emit=ir
// check-count: 1 {{= FAdd.*Relaxed}}
// check-count: 0 {{= (FMul|FConvert|Select|GroupNonUniform).*Relaxed}}
#version 460
#extension GL_KHR_shader_subgroup_shuffle : require
layout(location = 0) in mediump float rough;
layout(location = 1) flat in uint lane;
layout(location = 0) out float fine[5];

void main() {
  fine[0] = rough + 1.0;
  fine[1] = float(double(rough) * 1e9lf);
  fine[2] = lane > 0u ? rough : 1e9;
  fine[3] = subgroupShuffle(rough, lane) * rough;
  fine[4] = modf(rough, fine[1]) * rough;
}
