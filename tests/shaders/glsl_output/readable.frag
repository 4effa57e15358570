// The source's names, loops and assignments come back.
// output: -O --emit=glsl
// check: layout(binding = 0) uniform sampler2D picture;
// check: vec4 sum = vec4(0.0);
// check: for (int tap = 0; tap < count; tap++) {
// check: vec4 texel = texture(picture, uv + stride * float(tap));
// check: if (texel.w < 0.1) {
// check: continue;
// check: sum.xyz =
// check: color = clamp(sum / (gain - 1e-7), 0.0, 16777216.0);
// check-not: t0
// output: -O0 --emit=glsl
// check: for (int tap = 0; tap < count; tap++) {
// output: -O --emit=glsl --minify
// check: void main(){vec4 a=vec4(0.);for(int b=0;b<count;b++){vec4 c=texture(picture,uv+stride*float(b));if(c.w<.1){continue;}
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Blur {
  vec2 stride;
  int count;
  float gain;
};
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < count; ++tap) {
    vec4 texel = texture(picture, uv + stride * float(tap));
    if (texel.a < 0.1) continue;
    sum.rgb += texel.rgb;
  }
  color = clamp(sum / (gain - 0.0000001), 0.0, 16777216.0);
}
