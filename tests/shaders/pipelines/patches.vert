#version 450
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 corner;
layout(location = 1) out float level;

void main() {
  corner = position;
  level = position.w;
  gl_Position = position;
}
