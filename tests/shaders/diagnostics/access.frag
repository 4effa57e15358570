#version 450
layout(location = 0) flat in int lane;
int unsized[];

void main() {
  vec2 v;
  float cells[3];
  v.z;  // expect-error: swizzle 'z' is out of range for 'vec2'
  v.xg;  // expect-error: mixes letters
  v.xxxxx;  // expect-error: more than 4
  v.u;  // expect-error: 'vec2' has no member 'u'
  mat2(1).x;  // expect-error: 'mat2' has no member 'x'
  cells[3];  // expect-error: index 3 is out of range for 'float[3]'
  v[1 - 2];  // expect-error: index -1 is out of range
  cells[1.0];  // expect-error: an index must be an integer
  lane[0];  // expect-error: 'int' is not an array
  cells.length;  // expect-error: write 'length()'
  cells.size();  // expect-error: unknown method 'size'
  lane.length();  // expect-error: has no 'length()'
  unsized.length();  // expect-error: no size yet
  unsized[lane];  // expect-error: needs a size
  unsized = unsized;  // expect-error: the unsized array
}
