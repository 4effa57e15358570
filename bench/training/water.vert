// flags: --target-env=opengl --emit=glsl
// In the style of a translator from HLSL: structs for the inputs and outputs, helpers, and many copies.
#version 100
highp mat3 upperLeft(highp mat4 m) {
  return mat3(vec3(m[0]), vec3(m[1]), vec3(m[2]));
}
float saturate(float x) {
  return clamp(x, 0.0, 1.0);
}
vec3 saturate(vec3 x) {
  return clamp(x, 0.0, 1.0);
}
struct VertexIn {
  highp vec4 position;
  highp vec3 normal;
  highp vec4 tangent;
  highp vec4 coordinate;
  lowp vec4 color;
};
struct VertexOut {
  highp vec4 clip;
  mediump vec4 ripples;
  mediump vec3 toEye;
  lowp vec3 toLight;
  lowp vec3 ambient;
  highp vec4 screen;
};
uniform highp mat4 u_ObjectToClip;
uniform highp mat4 u_ObjectToWorld;
uniform highp mat4 u_WorldToObject;
uniform highp vec4 u_RippleTransform;
uniform highp vec4 u_Waves;
uniform highp vec4 u_Clock;
uniform highp vec3 u_Eye;
uniform highp vec4 u_Sun;
uniform highp vec4 u_HarmonicsRed;
uniform highp vec4 u_HarmonicsGreen;
uniform highp vec4 u_HarmonicsBlue;
uniform highp vec4 u_Projection;
uniform highp float u_Unused;
highp vec4 toScreen(in highp vec4 clip);
mediump vec3 harmonics(in mediump vec4 normal);
highp vec4 toScreen(in highp vec4 clip) {
  highp vec4 result;
  result = (clip * 0.5);
  result.xy = (vec2(result.x, (result.y * u_Projection.x)) + result.w);
  result.zw = clip.zw;
  return result;
}
mediump vec3 harmonics(in mediump vec4 normal) {
  mediump vec3 linear;
  linear.x = dot(u_HarmonicsRed, normal);
  linear.y = dot(u_HarmonicsGreen, normal);
  linear.z = dot(u_HarmonicsBlue, normal);
  return linear;
}
void displace(inout VertexIn v) {
  highp vec4 phase = ((v.position.xzxz * u_Waves) + u_Clock.yyzz);
  highp vec4 height = sin(phase);
  v.position.y += (dot(height, vec4(0.25, 0.125, 0.0625, 0.03)) * saturate(v.color.w));
}
VertexOut transform(in VertexIn v) {
  VertexOut o;
  highp vec3 binormal;
  highp mat3 rotation;
  highp vec3 worldNormal;
  displace(v);
  o.clip = (u_ObjectToClip * v.position);
  o.ripples.xy = ((v.coordinate.xy * u_RippleTransform.xy) + u_RippleTransform.zw);
  o.ripples.zw = (o.ripples.yx + (u_Clock.xx * 0.1));
  worldNormal = (upperLeft(u_ObjectToWorld) * v.normal);
  binormal = (cross(v.normal, v.tangent.xyz) * v.tangent.w);
  rotation = mat3(v.tangent.x, binormal.x, v.normal.x, v.tangent.y, binormal.y, v.normal.y, v.tangent.z, binormal.z,
                  v.normal.z);
  o.toLight = (rotation * (u_WorldToObject * u_Sun).xyz);
  o.toEye = (rotation * ((u_WorldToObject * vec4(u_Eye.xyz, 1.0)).xyz - v.position.xyz));
  o.ambient = harmonics(vec4(worldNormal, 1.0));
  o.screen = toScreen(o.clip);
  return o;
}
attribute highp vec4 a_Position;
attribute mediump vec3 a_Normal;
attribute vec4 a_Tangent;
attribute highp vec4 a_Coordinate;
attribute lowp vec4 a_Color;
varying mediump vec4 v_Ripples;
varying mediump vec3 v_ToEye;
varying lowp vec3 v_ToLight;
varying lowp vec3 v_Ambient;
varying highp vec4 v_Screen;
void main() {
  VertexOut result;
  VertexIn given;
  given.position = vec4(a_Position);
  given.normal = vec3(a_Normal);
  given.tangent = vec4(a_Tangent);
  given.coordinate = vec4(a_Coordinate);
  given.color = vec4(a_Color);
  result = transform(given);
  gl_Position = vec4(result.clip);
  v_Ripples = vec4(result.ripples);
  v_ToEye = vec3(result.toEye);
  v_ToLight = vec3(result.toLight);
  v_Ambient = vec3(result.ambient);
  v_Screen = vec4(result.screen);
}
