#version 300 es
in vec2 corner;
out vec2 uv;
flat out uint seed;

void main() {
  uv = corner * 0.5 + 0.5;
  seed = 0x9e3779b9u + uint(gl_InstanceID);
  gl_Position = vec4(corner, 0.0, 1.0);
}
