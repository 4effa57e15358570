#version 450
layout(vertices = 3) out;
layout(location = 0) out float heights[];

void main() {
  heights[gl_InvocationID] = heights[0];
  heights[1] = 1.0;  // expect-error: only at the index 'gl_InvocationID'
  gl_out[0].gl_Position = vec4(1);  // expect-error: only at the index 'gl_InvocationID'
  barrier();
  if (gl_InvocationID == 0) barrier();  // expect-error: outside control flow
}
