// output: -O0 -S
// check-count: 1 InputLinesAdjacency
// check-count: 1 Invocations 2
// check-count: 1 OutputPoints
// check-count: 1 OutputVertices 5
// check-count: 1 OpCapability GeometryStreams
// check-count: 1 Stream 1
#version 450
layout(location = 0) in float sizes[];
layout(lines_adjacency, invocations = 2) in;
layout(points, max_vertices = 5) out;
layout(location = 0) out float first;
layout(stream = 1) out;
layout(location = 1) out float second;
void main() {
  first = float[sizes.length()](1.0, 2.0, 3.0, 4.0)[gl_InvocationID];
  gl_Position = gl_in[3].gl_Position;
  gl_Layer = gl_PrimitiveIDIn;
  EmitStreamVertex(0);
}
