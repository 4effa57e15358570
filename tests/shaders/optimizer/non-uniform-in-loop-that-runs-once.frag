// The loop's Phi is NonUniform, and its first value is not. A later walk finds that the loop never repeats.
// flags: --target-env=vulkan1.3
#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform Uniforms { int first; };
layout(binding = 1) uniform sampler2D maps[4];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 colour;
void main() {
  int slot = first;
  [[dont_unroll]] for (int i = 0; i < first; ++i) {
    bool goesOn = i < 2;
    if (goesOn) goesOn = false;
    if (!goesOn) break;
    slot = nonuniformEXT(material);
  }
  colour = texture(maps[slot], vec2(0.5));
}
