// flags: --target-env=vulkan1.3
// check: NonCoherentColorAttachmentReadEXT
// check: OpColorAttachmentReadEXT
// check: OpDepthAttachmentReadEXT
#version 460
#extension GL_EXT_shader_tile_image : require
layout(non_coherent_color_attachment_readEXT) in;
layout(location = 0) tileImageEXT attachmentEXT previous;
layout(location = 0) out vec4 color;
void main() { color = colorAttachmentReadEXT(previous) * depthAttachmentReadEXT(); }
