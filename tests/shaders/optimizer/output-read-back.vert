// An output that is read back is a value, stored once.
// check-count: 2 OpStore
// check-count: 1 OpLoad
#version 450
layout(location = 0) in vec4 corner;
layout(location = 0) out vec4 place;

void main() {
  place = corner;
  place.y = -place.y;
  gl_Position = place * 2.0;
}
