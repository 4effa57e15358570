// Before SPIR-V 1.4 an entry point lists no heap.
// flags: --target-env=vulkan1.1
// check: OpEntryPoint Fragment %{{[^ ]+}} "main" %{{[^ ]+$}}
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D images[];
layout(descriptor_heap) uniform sampler samplers[];
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(images[1], samplers[2]), vec2(0.25)); }
