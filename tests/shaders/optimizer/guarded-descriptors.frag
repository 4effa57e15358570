// A uniform block is read early only where every path has read it already.
// output: -O --emit=ir
// check: If
// check: ptr<Uniform f32x4> = AccessChain
// check: If
// check: ptr<Uniform f32> = AccessChain
// check: Loop
// check: If
// check: ptr<Uniform f32> = AccessChain
// check: Sqrt
// check: Next
// check-not: If
// check: Exp2
// check: Loop
// check: Next
#version 450
layout(push_constant) uniform Push { int fogs, clips, steps; float gain; };
layout(binding = 0) uniform Fog { vec4 fog; };
layout(binding = 1) uniform Clip { float limit; };
layout(binding = 2) uniform March { float stride; };
layout(binding = 3) uniform Frame { float exposure; float bias; int taps; float spread; };
layout(location = 0) in vec4 albedo;
layout(location = 0) out vec4 colour;

void main() {
  vec4 c = fogs != 0 ? albedo + fog : albedo;
  c.a = float(clips != 0 && c.r > limit);
  for (int i = 0; i < steps; ++i) c = sin(c) * sqrt(stride);
  if (c.g > exposure) c += bias;
  if (c.b > 0.5) c *= gain;
  for (int i = 0; i < taps; ++i) c = cos(c) * exp2(spread);
  colour = c;
}
