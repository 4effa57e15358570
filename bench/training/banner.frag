// flags: --target-env=opengl --emit=glsl
#version 110
struct Thread {
  vec3 color;
  float sheen;
  float wear;
};
struct Pattern {
  vec2 fine;
  vec2 coarse;
};
uniform sampler2D _Emblem;
uniform sampler2D _Weave;
uniform vec4 _MistColor;
uniform float _Age;
void inspect(in Pattern p, inout Thread t);
vec4 paint(in vec4 weaves, in vec3 lit, in float mist);
void inspect(in Pattern p, inout Thread t) {
  vec4 emblem;
  vec4 weave;
  emblem = texture2D(_Emblem, p.fine);
  weave = texture2D(_Weave, p.coarse);
  t.color = mix(emblem.xyz, weave.www, vec3((_Age * weave.x)));
  t.sheen = (weave.y * weave.y);
  t.wear = (emblem.w - (_Age * weave.z));
}
vec4 paint(in vec4 weaves, in vec3 lit, in float mist) {
  Pattern p;
  Thread t;
  vec4 painted;
  p.fine = weaves.xy;
  p.coarse = weaves.zw;
  t.sheen = 0.000000;
  t.wear = 1.00000;
  inspect(p, t);
  painted.xyz = ((t.color + t.sheen) * lit);
  painted.w = t.wear;
  return (painted + (_MistColor * exp2((mist * -0.0500000))));
}
varying vec3 out_Lit;
varying vec4 out_Mist;
void main() {
  vec4 painted;
  painted = paint(vec4(gl_TexCoord[0]), vec3(out_Lit), float(out_Mist));
  gl_FragData[0] = vec4(painted);
}
