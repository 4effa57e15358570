// The qualifier around a resource, or on its parameter, marks the index that selects it.
// flags: --target-env=vulkan1.2
// output: -O0 -S
// check-count: 1 SampledImageArrayNonUniformIndexing
// check-count: 1 StorageImageArrayNonUniformIndexing
// check-count: 1 UniformBufferArrayNonUniformIndexing
// check-count: 1 StorageBufferArrayNonUniformIndexing
// output: -O0 --emit=ir
// check-count: 1 {{ImageTexelPointer.*NonUniform}}
// check-count: 2 {{: image.* = Load .*NonUniform}}
// output: -O --emit=ir
// check-count: 1 {{ImageTexelPointer.*NonUniform}}
// check-count: 2 {{: image.* = Load .*NonUniform}}
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D pages[8];
layout(binding = 1) uniform sampler filtering;
layout(binding = 2, r32ui) uniform uimage2D counts[8];
layout(binding = 3) uniform Tint { vec4 colour; } tints[8];
layout(binding = 4) buffer Bias { vec4 colour; } biases[8];
layout(location = 0) flat in ivec4 id;
layout(location = 0) out vec4 sum;

vec4 inner(texture2D page) { return texture(sampler2D(page, filtering), vec2(0.5)); }
vec4 outer(texture2D page) { return inner(page); }
void count(nonuniformEXT layout(r32ui) uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); }

void main() {
  sum = texture(nonuniformEXT(sampler2D(pages[id.x], filtering)), vec2(0.25));
  sum += outer(pages[nonuniformEXT(id.y)]) + outer(pages[0]);
  sum *= nonuniformEXT(tints[id.z]).colour + biases[int(nonuniformEXT(gl_FragCoord.x))].colour;
  count(counts[id.w]);
}
