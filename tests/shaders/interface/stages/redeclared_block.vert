// check: OpMemberDecorate %{{.*}} 0 BuiltIn Position
// check: OpMemberDecorate %{{.*}} 1 BuiltIn ClipDistance
// check-count: 0 PointSize
// check-count: 1 OpCapability ClipDistance
#version 450
out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[2];
};
void main() {
  gl_Position = vec4(1.0);
  gl_ClipDistance[gl_VertexIndex & 1] = 1.0;
}
