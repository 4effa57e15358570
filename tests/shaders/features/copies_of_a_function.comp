// The copy for the second format has a name of its own.
// output: -O0 -S
// check-count: 1 "wipe"
// check-count: 1 "wipe_
#version 460
layout(binding = 0, r8) uniform writeonly image2D mask;
layout(binding = 1, rg16f) uniform writeonly image2D motion;
void wipe(writeonly image2D target) { imageStore(target, ivec2(gl_GlobalInvocationID), vec4(0)); }
void main() {
  wipe(mask);
  wipe(motion);
}
