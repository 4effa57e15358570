#version 300 es
precision mediump float;
uniform sampler2D picture;
uniform vec4 knobs;
uniform float weights[5];
in highp vec2 uv;
layout(location = 0) out vec4 color;

struct Tap {
  ivec2 offset;
  float weight;
};
const Tap kTaps[3] = Tap[](Tap(ivec2(1, 0), 0.25), Tap(ivec2(0, 2), 0.5), Tap(ivec2(3, 1), 0.125));

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < int(knobs.z); i++) {
    sum += texelFetch(picture, (pixel + kTaps[i].offset) % textureSize(picture, 0), 0) * kTaps[i].weight;
  }
  sum[pixel.x & 3] = weights[pixel.y % 5];
  float whole;
  float part = modf(uv.x * 4.0, whole);
  mat3 basis = mat3(mat4(knobs.y)) - outerProduct(sum.xyz, vec3(0.125));
  vec3 chosen = mix(basis * sum.zyx, vec3(part, whole * 0.25, uv.y), lessThan(sum.xyz, vec3(knobs.x)));
  color = vec4(chosen, textureOffset(picture, uv, ivec2(1, -1)).a);
}
