// A uniform keeps its name, and the built-in function of that name is reached another way.
// flags: --target-env=opengl --emit=glsl
// output: -O
// check: { return clamp(x, y, z); }
// check: uniform vec2 clamp;
// check: uniform sampler2D texture;
// check: texture2D(texture, clamp_2(uv, 0.25, 0.75) * clamp)
// check: step_2(0.5, uv.x) * step
#version 130
in vec2 uv;
out vec4 color;
float edge(float x) { return step(0.5, x); }
uniform vec2 clamp;
uniform float step;
uniform sampler2D texture;

void main() { color = texture2D(texture, min(max(uv, 0.25), 0.75) * clamp) + edge(uv.x) * step; }
