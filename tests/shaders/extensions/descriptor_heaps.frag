// flags: --target-env=vulkan1.3
// check: BuiltIn ResourceHeapEXT
// check: ArrayStrideIdEXT %
// check: OpBufferPointerEXT
// check: OpUntypedImageTexelPointerEXT
// check-count: 2 OpUntypedVariableKHR
// check-count: 0 Binding
#version 450
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, descriptor_stride = 64, r32ui) uniform uimage2D counters[];
layout(descriptor_heap) buffer Lights { vec4 colors[]; } lights[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;
vec4 middle(texture2D image, sampler how) { return texture(sampler2D(image, how), vec2(0.5)); }
void main() {
  color = middle(textures[nonuniformEXT(index)], samplers[1]) + lights[index].colors[lights[0].colors.length() - 1];
  imageAtomicAdd(counters[2], ivec2(0), 1u);
}
