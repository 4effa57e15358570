#version 300 es
uniform mat4 viewProjection;
in vec3 position;
in vec2 uv;
out float depth;
out vec2 texCoord;  // fog.frag does not read it, so a link can remove it.

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  depth = gl_Position.w;
  texCoord = uv;
}
