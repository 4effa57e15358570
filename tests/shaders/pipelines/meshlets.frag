// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_mesh_shader : require
layout(location = 0) in Vertex { vec4 color; vec2 unread; } vertex;
layout(location = 2) perprimitiveEXT flat in uvec2 material;
layout(location = 0) out vec4 color;

void main() {
  color = vertex.color.xyww * float(material.y);
}
