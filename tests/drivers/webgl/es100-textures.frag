#version 100
#extension GL_OES_standard_derivatives : enable
#extension GL_EXT_shader_texture_lod : enable
precision mediump float;
uniform sampler2D picture;
uniform vec4 knobs;
varying highp vec2 uv;

void main() {
  lowp vec4 texel = texture2D(picture, uv);
  float slope = fwidth(uv.x * uv.y) * 8.0;
  if (uv.x + uv.y < 0.3) discard;
  vec4 wide = texel;
  wide *= knobs.w;
  highp float large = wide.x;
  large *= 65536.0;
  mat2 turn = mat2(0.0, 1.0, -1.0, 0.0) + mat2(knobs.x);
  vec4 other = uv.x > 0.5 ? texture2DLodEXT(picture, turn * uv, 1.0) : texture2DProj(picture, vec3(uv, 2.0), -8.0);
  gl_FragColor = vec4(wide.y / knobs.w, large / 458752.0, slope, 1.0);
  gl_FragColor.wz += other.xy * vec2(-0.5, 0.25);
}
