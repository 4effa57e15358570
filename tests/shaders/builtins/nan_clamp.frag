// flags: -fnan-clamp
// check: NMin
// check: NMax
// check: NClamp
#version 450
layout(location = 0) in vec4 v;
layout(location = 0) out float result;
void main() {
  result = clamp(max(min(v.x, v.y), v.z), v.w, v.x);
}
