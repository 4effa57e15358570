// flags: --target-env=vulkan1.3
// check: BuiltIn ResourceHeapEXT
// check: BuiltIn SamplerHeapEXT
// check: OpConstantSizeOfEXT
// check: OpBufferPointerEXT
// check: OpArrayLength
// check: OpUntypedImageTexelPointerEXT
// check-count: 1 OpTypeBufferEXT StorageBuffer
// check-count: 1 RowMajor
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
layout(push_constant) uniform Push { int base; };
layout(constant_id = 0) const int kCounters = 2;
layout(buffer_type) uniform Tint { vec4 tint; };
layout(buffer_type) buffer Log { uint used; float entries[]; };
struct Flags { bool isLit; float gains[3]; };
struct Material { texture2D albedo; Tint colors; Flags flags; };
layout(heap_offset = base) resourceheap Scene {
  layout(row_major) mat2x4 spread;
  layout(buffer_reference) buffer { float bias; } extra;
  layout(r32ui) uimage2D counters[kCounters];
  buffer Log journal;
  Material materials[];
} scene;
samplerheap Samplers { float lod; sampler samplers[]; };
layout(descriptor_heap) buffer Plain { float scale; } plain[];
layout(location = 0) flat in int which;
layout(location = 0) out vec4 color;

vec4 look(texture2D image, sampler how) { return textureLod(sampler2D(image, how), vec2(0.5), lod); }

void main() {
  const Flags flags = scene.materials[which].flags;
  color = look(scene.materials[nonuniformEXT(which)].albedo, samplers[1]) * scene.materials[2].colors.tint;
  if (flags.isLit) color *= flags.gains[which] + scene.spread[1] + scene.extra.bias + plain[3].scale;
  scene.journal.entries[atomicAdd(scene.journal.used, 1u)] = float(scene.journal.entries.length());
  color += look(nonuniformEXT(scene.materials[which].albedo), samplers[0]);
  imageAtomicAdd(scene.counters[1], ivec2(0), 1u);
}
