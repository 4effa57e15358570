// flags: --target-env=opengl --emit=glsl
#version 120
struct Surface {
  vec3 albedo;
  vec3 normal;
  vec3 glow;
  float shine;
  float opacity;
};
struct Varyings {
  vec4 clip;
  vec4 ripples;
  vec3 toEye;
  vec3 toLight;
  vec4 screen;
};
uniform sampler2D u_Bumps;
uniform sampler2D u_Scene;
uniform sampler2D u_Depth;
uniform samplerCube u_Sky;
uniform vec4 u_Tint;
uniform vec4 u_SunColor;
uniform vec4 u_DepthScale;
uniform float u_Shine;
uniform float u_Cutoff;
void clipBelow(float x) {
  if (x < 0.0) discard;
}
vec3 decodeNormal(in vec4 texel);
float eyeDepth(in float z);
vec3 decodeNormal(in vec4 texel) {
  vec3 normal;
  normal.xy = ((texel.wy * 2.0) - 1.0);
  normal.z = sqrt(((1.0 - (normal.x * normal.x)) - (normal.y * normal.y)));
  return normal;
}
float eyeDepth(in float z) {
  return (1.0 / ((u_DepthScale.z * z) + u_DepthScale.w));
}
void describe(in Varyings given, inout Surface s) {
  vec4 near = texture2D(u_Bumps, given.ripples.xy);
  vec4 far = texture2D(u_Bumps, given.ripples.zw);
  s.normal = normalize((decodeNormal(near) + decodeNormal(far)));
  s.albedo = (u_Tint.xyz * near.x);
  s.glow = (textureCube(u_Sky, reflect(-given.toEye, s.normal)).xyz * 0.35);
  s.shine = u_Shine;
  s.opacity = clamp((eyeDepth(texture2DProj(u_Depth, given.screen).x) - given.screen.z), 0.0, 1.0);
}
vec4 light(in Surface s, in vec3 toLight, in vec3 toEye, in float strength) {
  vec3 halfway;
  float diffuse;
  float highlight;
  vec4 c;
  halfway = normalize((toLight + toEye));
  diffuse = max(0.0, dot(s.normal, toLight));
  highlight = pow(max(0.0, dot(s.normal, halfway)), (s.shine * 128.0));
  c.xyz = ((((s.albedo * u_SunColor.xyz) * diffuse) + (u_SunColor.xyz * highlight)) * (strength * 2.0));
  c.w = (s.opacity + (u_SunColor.w * highlight));
  return c;
}
vec4 shade(in Varyings given) {
  Surface s;
  vec4 c = vec4(0.0);
  vec4 behind = vec4(0.0);
  s.albedo = vec3(0.0);
  s.glow = vec3(0.0);
  s.opacity = 0.0;
  describe(given, s);
  clipBelow((s.opacity - u_Cutoff));
  for (int i = 0; (i < 2); (++i)) {
    behind += texture2D(u_Scene, ((given.screen.xy / given.screen.w) + (s.normal.xy * (0.01 * float(i)))));
  }
  c = light(s, given.toLight, normalize(given.toEye), 1.0);
  if ((c.w < 0.95)) {
    c.xyz = mix((behind.xyz * 0.5), c.xyz, vec3(c.w));
  }
  c.xyz += s.glow;
  return c;
}
varying vec4 v_Ripples;
varying vec3 v_ToEye;
varying vec3 v_ToLight;
varying vec4 v_Screen;
void main() {
  vec4 result;
  Varyings given;
  given.clip = vec4(0.0);
  given.ripples = vec4(v_Ripples);
  given.toEye = vec3(v_ToEye);
  given.toLight = vec3(v_ToLight);
  given.screen = vec4(v_Screen);
  result = shade(given);
  gl_FragData[0] = vec4(result);
}
