// flags: --target-env=vulkan1.3
// check: OpCapability LongVectorEXT
// check: 1 Offset 20
// check: 2 Offset 32
// check: OpTypeVector %{{[a-z0-9_]+}} 5
// check: OpTypeVectorIdEXT
// check: FClamp
// check: OpDot
// output: -O --reflect=- -o /dev/null
// check: "name": "five"
// check: "size": 20
#version 450
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int kLanes = 7;
layout(binding = 0) buffer Data { vector<float, 5> five; float total; vector<int, 6> six[]; };
const vector<int, 6> kTable[2] = {vector<int, 6>(1, 2, 3, 4, 5, 6), vector<int, 6>(9)};
void main() {
  vector<float, 3> ordinary = vec3(total);
  vector<float, 5> joined = vector<float, 5>(ordinary, five) * 2 + five;
  five = clamp(-joined, 0.0, 1.0);
  vector<float, kLanes> spread = vector<float, kLanes>(five[4]);
  total = dot(spread, spread) + vec2(five).y + spread.length();
  for (int i = 0; i < 2; ++i) six[i] = (six[i] << 1) + kTable[i][4];
  if (six[0] != six[1]) six[2]++;
}
