// NonUniform reaches the pointer and the image when the index comes through a call.
// check: OpCapability SampledImageArrayNonUniformIndexing
// check-count: 3 {{ NonUniform$}}
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D materials[];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 colour;

vec4 fetch(int index) { return textureLod(materials[nonuniformEXT(index)], vec2(0.5), 0.0); }

void main() { colour = fetch(material); }
