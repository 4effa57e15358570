// flags: --target-env=opengl --emit=glsl
// The first desktop version, with its built-in variables, and a header of which little is used.
#version 110
struct Gust {
  vec3 direction;
  float strength;
};
struct Lamp {
  vec4 place;
  vec3 color;
  float reach;
};
struct Cloth {
  vec4 point;
  vec3 facing;
  vec2 weave;
  vec4 dye;
};
struct Drawn {
  vec4 clip;
  vec4 weaves;
  vec3 lit;
  float mist;
};
uniform mat4 _PoleToWorld;
uniform vec4 _Wind;
uniform vec4 _Seconds;
uniform vec4 _WeaveScale;
uniform vec3 _Daylight;
uniform vec3 _LampColor;
uniform float _Stiffness;
float sway(in float along, in float rate);
vec3 daylightOn(in vec3 facing, in vec4 dye);
Drawn wave(in Cloth c);
float sway(in float along, in float rate) {
  float phase;
  phase = ((along * 6.28318) - (_Seconds.x * rate));
  return ((sin(phase) * along) / (1.00000 + _Stiffness));
}
vec3 daylightOn(in vec3 facing, in vec4 dye) {
  float front;
  vec3 through;
  front = dot(facing, _Daylight);
  through = ((dye.xyz * dye.xyz) * max((-front), 0.000000));
  return ((dye.xyz * abs(front)) + (through * dye.w));
}
Drawn wave(in Cloth c) {
  Drawn d;
  vec3 push;
  vec4 world;
  push.xz = (_Wind.xz * sway(c.weave.x, _Wind.w));
  push.y = (sway(c.weave.x, 1.70000) * -0.250000);
  c.point.xyz += push;
  world = (_PoleToWorld * c.point);
  d.clip = (gl_ModelViewProjectionMatrix * c.point);
  d.weaves.xy = (c.weave * _WeaveScale.xy);
  d.weaves.zw = ((world.xz * _WeaveScale.z) + vec2(_WeaveScale.w));
  d.lit = daylightOn(normalize(((gl_NormalMatrix * c.facing) - push)), c.dye);
  d.mist = (d.clip.z - (world.y * 0.500000));
  return d;
}
varying vec3 out_Lit;
varying vec4 out_Mist;
void main() {
  Drawn drawn;
  Cloth cloth;
  cloth.point = vec4(gl_Vertex);
  cloth.facing = vec3(gl_Normal);
  cloth.weave = vec2(gl_MultiTexCoord0);
  cloth.dye = vec4(gl_Color);
  drawn = wave(cloth);
  gl_Position = vec4(drawn.clip);
  gl_TexCoord[0] = vec4(drawn.weaves);
  out_Lit = vec3(drawn.lit);
  out_Mist = vec4(drawn.mist, 0.0, 0.0, 0.0);
}
