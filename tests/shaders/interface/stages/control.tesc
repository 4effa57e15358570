// output: -O0 -S
// check-count: 1 OutputVertices 4
// check-count: 1 OpConstant %{{[^ ]+}} 32
// output: -O -S
// check-count: 2 BuiltIn CullDistance
// check-count: 0 OpCapability CullDistance
// check-count: 0 TessellationPointSize
// output: -O0 --emit=ir
// check-count: 1 "centre" {{.*}}Patch
// check-count: 1 "gl_TessLevelOuter" {{.*}}Patch
#version 450
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 passed[];
layout(location = 1) patch out vec3 centre;
layout(vertices = 4) out;
void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  passed[gl_InvocationID] = normals[gl_InvocationID] * passed.length();
  centre = normals[0];
  gl_TessLevelOuter[3] = 1.0;
}
