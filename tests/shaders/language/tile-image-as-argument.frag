// output: -O0 -S
// check-count: 2 OpFunctionCall
#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT highp attachmentEXT layers[2];
layout(location = 0) out vec4 blended[2];

float coverage(attachmentEXT layer) { return colorAttachmentReadEXT(layer).a; }

void main() { blended[1] = vec4(coverage(layers[0]) * coverage(layers[1])); }
