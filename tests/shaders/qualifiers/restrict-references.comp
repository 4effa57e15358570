// flags: --target-env=vulkan1.2
// output: -O0 -S
// check-count: 2 RestrictPointer
// check-count: 1 {{OpDecorate %[a-z0-9_]+ Restrict$}}
// check-count: 1 {{OpMemberDecorate .* Restrict}}
// check-count: 0 Aliased
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Bin { uint count; };
layout(push_constant) uniform Push { restrict Bin first; };
restrict Bin kept;

void fill(restrict Bin bin) { bin.count = 4u; }

void main() {
  restrict Bin local = first;
  kept = local;
  fill(kept);
}
