// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer Sample { Sample next; double mean; float scale; };
layout(push_constant) uniform Push { Sample first; };

void main() {
  first.next.scale = 2.0;
  first.mean = 0.5lf;  // expect-error: 'buffer_reference_align' of at least 8, not 4
}
