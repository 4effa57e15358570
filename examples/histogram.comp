#version 450
// Counts an image's pixels by brightness, for automatic exposure.

const uint kBinCount = 256;

layout(local_size_x = 16, local_size_y = 16) in;
layout(constant_id = 0) const float kDarkestStop = -8.0;
layout(constant_id = 1) const float kStopCount = 12.0;
layout(binding = 0, rgba16f) uniform readonly image2D frame;
layout(binding = 1) buffer Histogram { uint bins[kBinCount]; };

shared uint groupBins[kBinCount];

uint binOf(vec3 color) {
  float luminance = dot(color, vec3(0.2126, 0.7152, 0.0722));
  if (luminance < 1e-5) return 0;
  float level = clamp((log2(luminance) - kDarkestStop) / kStopCount, 0.0, 1.0);
  return 1 + uint(level * float(kBinCount - 2));
}

void main() {
  groupBins[gl_LocalInvocationIndex] = 0;
  barrier();
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (all(lessThan(pixel, imageSize(frame)))) atomicAdd(groupBins[binOf(imageLoad(frame, pixel).rgb)], 1);
  barrier();
  atomicAdd(bins[gl_LocalInvocationIndex], groupBins[gl_LocalInvocationIndex]);
}
