#version 450
#pragma shader_stage(geometry)
layout(triangles) in;
layout(location = 3) in Shading { vec4 colour; } shading[];
void emit(int vertex) {
  gl_Position = gl_in[vertex].gl_Position * shading[vertex].colour;
  gl_ClipDistance[2] = float(gl_PrimitiveIDIn);
  EmitVertex();
}
