// output: -O0 -S
// check: InterpolateAtCentroid
// check: OpVectorShuffle
#version 450
layout(location = 0) in vec4 place;
layout(location = 1) flat in int lane;
layout(location = 0) out vec2 color;

void main() { color = interpolateAtCentroid(place.zy) + interpolateAtSample(place[lane], 1); }
