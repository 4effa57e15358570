// flags: --target-env=opengl --emit=glsl
// In the style of a translator from another language: structs that are passed on, prototypes, and many copies.
#version 120
struct Water {
  vec3 slope;
  vec3 tint;
  float depth;
  float foam;
};
struct Pixel {
  vec4 ripples;
  vec3 toEye;
  vec3 toLight;
  vec4 screen;
};
uniform sampler2D u_Heights;
uniform sampler2D u_Scene;
uniform sampler2D u_Floor;
uniform samplerCube u_Sky;
uniform vec4 u_Absorption;
uniform vec4 u_SunColor;
uniform vec2 u_Texel;
uniform float u_Roughness;
uniform float u_Shore;
vec3 slopeAt(in vec2 place);
float fresnel(in float facing);
void dropIfDry(float depth) {
  if (depth < 0.0) discard;
}
vec3 slopeAt(in vec2 place) {
  vec4 heights;
  heights.xy = texture2D(u_Heights, (place - u_Texel)).xy;
  heights.zw = texture2D(u_Heights, (place + u_Texel)).xy;
  return vec3((heights.xy - heights.zw), 0.25);
}
float fresnel(in float facing) {
  return (0.02 + (0.98 * exp2((-9.28 * facing))));
}
void measure(in Pixel given, inout Water w) {
  vec3 swell = slopeAt(given.ripples.xy);
  vec3 chop = slopeAt(given.ripples.zw);
  w.slope = normalize((swell + (chop * u_Roughness)));
  w.depth = (texture2DProj(u_Floor, given.screen).x - given.screen.z);
  w.tint = exp((-u_Absorption.xyz * w.depth));
  w.foam = clamp(((u_Shore - w.depth) * (swell.x + 1.5)), 0.0, 1.0);
}
vec4 glitter(in Water w, in vec3 toLight, in vec3 toEye) {
  vec3 mirrored;
  float spark;
  vec4 result;
  mirrored = reflect(-toEye, w.slope);
  spark = smoothstep((1.0 - (u_Roughness * 0.01)), 1.0, dot(mirrored, toLight));
  result.xyz = (textureCube(u_Sky, mirrored).xyz + (u_SunColor.xyz * spark));
  result.w = fresnel(max(dot(toEye, w.slope), 0.0));
  return result;
}
vec4 shade(in Pixel given) {
  Water w;
  vec4 above;
  vec4 below = vec4(0.0);
  w.tint = vec3(1.0);
  w.foam = 0.0;
  measure(given, w);
  dropIfDry(w.depth);
  for (int i = 0; (i < 2); (++i)) {
    below += texture2D(u_Scene, ((given.screen.xy / given.screen.w) + (w.slope.xy * (0.01 * float(i)))));
  }
  above = glitter(w, given.toLight, normalize(given.toEye));
  if ((above.w < 0.95)) {
    above.xyz = mix(((below.xyz * 0.5) * w.tint), above.xyz, vec3(above.w));
  }
  above.xyz += w.foam;
  return above;
}
varying vec4 v_Ripples;
varying vec3 v_ToEye;
varying vec3 v_ToLight;
varying vec4 v_Screen;
void main() {
  vec4 result;
  Pixel given;
  given.ripples = vec4(v_Ripples);
  given.toEye = vec3(v_ToEye);
  given.toLight = vec3(v_ToLight);
  given.screen = vec4(v_Screen);
  result = shade(given);
  gl_FragData[0] = vec4(result);
}
