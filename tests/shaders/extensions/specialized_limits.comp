// specialize: 3=5 4=false
// result: 5 3 4
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 3) gl_MaxImageUnits;
layout(constant_id = 4) const bool kFirst = true;
const ivec2 kChosen = kFirst ? ivec2(1, 2) : ivec2(3, 4);
layout(binding = 0) buffer Result { int units; int x; int y; };
void main() {
  units = gl_MaxImageUnits;
  ivec2 again = kFirst ? ivec2(1, 2) : kChosen;
  x = again.x;
  y = again.y;
}
