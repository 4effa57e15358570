// flags: --target-env=vulkan1.2
// check-not: OpCapability Int64
// check: OpExtInst
#version 450
#extension GL_EXT_debug_printf : require
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Corners { vec4 at[]; };
layout(push_constant) uniform Draw { Corners corners; };

void main() {
  debugPrintfEXT("vertex %d of %p", gl_VertexIndex, corners);
  gl_Position = corners.at[gl_VertexIndex];
}
