#version 450
layout(location = 0) flat in int mode;
layout(location = 0) out float partly;
layout(location = 1) out float cleared;
layout(location = 2) out float never;

// check-count: 2 OpIEqual
// check-count: 2 OpStore
void main() {
  if (mode == 1) partly = 3.0;
  if (mode == 2) partly = 5.0;
  cleared = 1.0;
  cleared -= 1.0;
  if (false) {
    never = 1.0;
    never = 2.0;
  }
}
