// The neighbours' derivatives need the invocation to run on, but it may write no more.
// output: -O --emit=glsl --glsl-version=430
// check-count: 0 demote
// check: discards = true;
// check: if (discards) {
// check: } else {
// check: atomicAdd(
// check: if (!discards) {
// check: imageStore(
// check: void main() {
// check: if (discards) {
// check: discard;
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) buffer Counter { int drawn; };
layout(binding = 2, rgba8) writeonly uniform image2D seen;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  if (uv.x < 0.5) demote;
  color = texture(picture, uv);
  imageStore(seen, ivec2(atomicAdd(drawn, 1)), color);
}
