// output: -O --emit=glsl --glsl-version=100
// check: #extension GL_OES_standard_derivatives : require
// check: uniform vec4 material_tints[2];
// check: varying vec2 varying0;
// check: gl_FragData[0] = texture2D(picture, varying0) * material_tints[1] + fwidth(varying0.x);
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Material { vec4 tints[2]; } material;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  color = texture(picture, uv) * material.tints[1] + fwidth(uv.x);
}
