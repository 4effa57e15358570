// A continue construct cannot discard, so this loop's `continue` leaves a wrapper instead.
// check-count: 0 OpFunctionCall
// check: OpLoopMerge
// check: OpKill
#version 450
layout(location = 0) in float opacity;
layout(location = 0) out vec4 colour;

float weaken(float a) {
  if (a < 0.01) discard;
  return a * 0.75;
}

void main() {
  vec4 sum = vec4(0.0);
  for (float a = opacity; sum.a < 1.0; a = weaken(a)) {
    if (a > 2.0) continue;
    sum += a;
  }
  colour = sum;
}
