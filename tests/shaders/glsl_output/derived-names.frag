// A number after a name must not make a reserved prefix of it.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check-count: 0 {{gl_[0-9]|GL_}}
// check: gl2
#version 300 es
precision highp float;
in vec2 uv;
out vec2 color;

float wave(float x) {
  float gl = cos(x), GL = exp(x), webgl = tan(x), _webgl = log(x);
  return gl * gl + GL * GL + webgl * webgl + _webgl * _webgl;
}

void main() { color = vec2(wave(uv.x), wave(uv.y)); }
