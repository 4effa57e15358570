// flags: --emit=glsl --glsl-version=450
#version 450
layout(input_attachment_index = 0, binding = 0) uniform subpassInput below;  // expect-error: 'subpassInput'
layout(location = 0) out vec4 color;
void main() { color = subpassLoad(below); }
