// flags: --target-env=opengl --emit=glsl
// In the style of a translator from another language: structs for the inputs and outputs, helpers, and many copies.
#version 100
float bounded(float x) {
  return clamp(x, 0.0, 1.0);
}
vec3 bounded(vec3 x) {
  return clamp(x, 0.0, 1.0);
}
struct GridPoint {
  highp vec4 rest;
  highp vec2 flow;
  lowp vec4 shelter;
};
struct Moved {
  highp vec4 clip;
  mediump vec4 ripples;
  mediump vec3 toEye;
  lowp vec3 toLight;
  lowp vec3 haze;
  highp vec4 screen;
};
uniform highp mat4 u_WorldToClip;
uniform highp mat4 u_GridToWorld;
uniform highp mat4 u_ClipToScreen;
uniform highp vec4 u_WavesAlongX;
uniform highp vec4 u_WavesAlongZ;
uniform highp vec4 u_Heights;
uniform highp vec4 u_Clock;
uniform highp vec3 u_Eye;
uniform highp vec4 u_Sun;
uniform mediump vec4 u_Haze;
uniform highp float u_Unused;
highp mat3 frameOf(in highp vec2 slope);
mediump vec3 hazeAt(in highp vec3 away);
highp mat3 frameOf(in highp vec2 slope) {
  highp vec3 along;
  highp vec3 across;
  along = normalize(vec3(1.0, slope.x, 0.0));
  across = normalize(vec3(0.0, slope.y, 1.0));
  return mat3(along, across, cross(across, along));
}
mediump vec3 hazeAt(in highp vec3 away) {
  mediump vec3 thickness;
  thickness.xy = (u_Haze.xy * length(away.xz));
  thickness.z = (u_Haze.z * abs(away.y));
  return bounded((thickness * u_Haze.w));
}
highp vec2 lift(inout GridPoint p) {
  highp vec4 phase = (((u_WavesAlongX * p.rest.x) + (u_WavesAlongZ * p.rest.z)) + u_Clock.yyzz);
  highp vec4 heights = (u_Heights * bounded(p.shelter.w));
  highp vec4 steepness = (cos(phase) * heights);
  p.rest.y += dot(sin(phase), heights);
  return vec2(dot(steepness, u_WavesAlongX), dot(steepness, u_WavesAlongZ));
}
Moved move(in GridPoint p) {
  Moved m;
  highp mat3 frame;
  highp vec3 away;
  p.rest = (u_GridToWorld * p.rest);
  frame = frameOf(lift(p));
  away = (u_Eye.xyz - p.rest.xyz);
  m.clip = (u_WorldToClip * p.rest);
  m.ripples.xy = ((p.rest.xz * 0.125) + (p.flow * u_Clock.x));
  m.ripples.zw = (m.ripples.yx + (u_Clock.xx * 0.1));
  m.toLight = (u_Sun.xyz * frame);
  m.toEye = (away * frame);
  m.haze = hazeAt(away);
  m.screen = (u_ClipToScreen * vec4(m.clip.xyz, 1.0));
  return m;
}
attribute highp vec4 a_Rest;
attribute mediump vec2 a_Flow;
attribute lowp vec4 a_Shelter;
varying mediump vec4 v_Ripples;
varying mediump vec3 v_ToEye;
varying lowp vec3 v_ToLight;
varying lowp vec3 v_Haze;
varying highp vec4 v_Screen;
void main() {
  Moved result;
  GridPoint given;
  given.rest = vec4(a_Rest);
  given.flow = vec2(a_Flow);
  given.shelter = vec4(a_Shelter);
  result = move(given);
  gl_Position = vec4(result.clip);
  v_Ripples = vec4(result.ripples);
  v_ToEye = vec3(result.toEye);
  v_ToLight = vec3(result.toLight);
  v_Haze = vec3(result.haze);
  v_Screen = vec4(result.screen);
}
