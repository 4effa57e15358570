#version 450
layout(vertices = 3) out;
layout(location = 0) in vec4 corner[];
layout(location = 1) in float level[];
layout(location = 0) out vec4 control[];
layout(location = 1) patch out vec2 middle;

void main() {
  control[gl_InvocationID] = corner[gl_InvocationID] + gl_in[0].gl_Position;
  barrier();
  middle = control[1].xy;
  gl_TessLevelOuter[gl_InvocationID] = level[0];
}
