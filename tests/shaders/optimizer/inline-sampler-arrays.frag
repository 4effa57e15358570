// Opaque arguments are substituted, also an element of an array and a whole array.
// check-count: 0 OpFunctionCall
// check-count: 2 OpImageSampleImplicitLod
#version 450
layout(binding = 0) uniform sampler2D layers[3];
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

vec4 one(sampler2D layer) { return texture(layer, uv); }
vec4 last(sampler2D all[3]) { return one(all[2]); }

void main() { colour = one(layers[0]) + last(layers); }
