#version 450
/*
 * A post-processing pass with many settings, most of which the preprocessor removes.
 */
#define TAPS 5
#define MASK 2
#define saturate(x) clamp(x, 0.0, 1.0)
#define lerp(a, b, t) mix(a, b, t)
#define FETCH(x, y) toLinear(texture(source, uv + vec2(x, y) * settings.size.zw).rgb)
#define GAMMA settings.gamma
#define UNUSED_CURVE(x) ((x) * (x) * (3.0 - 2.0 * (x)))
#ifndef STRENGTH
#define STRENGTH 0.35
#endif

layout(std140, set = 0, binding = 0) uniform Settings {
  vec4 size;
  float gamma;
  float threshold;
  float maskDepth;
  uint frame;
} settings;
layout(set = 0, binding = 1) uniform sampler2D source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 fragColor;

const float kWeights[TAPS] = float[](0.0625, 0.25, 0.375, 0.25, 0.0625);
const vec3 kLuma = vec3(0.299, 0.587, 0.114);

vec3 toLinear(const vec3 color) {
  return pow(color, vec3(GAMMA));
}

float gaussian(const float x, const float sigma) {
  return exp(-0.5 * x * x / (sigma * sigma)) / (2.5066283 * sigma);
}

// Not called with these settings.
vec3 sharpen(const vec3 centre, const vec3 around, const float amount) {
  const vec3 difference = centre - around * 0.25;
  const float edge = saturate(dot(abs(difference), kLuma) / max(settings.threshold, 1e-4));
  return edge > 0.5 ? centre + difference * amount : lerp(centre, around * 0.25, 1.0 - edge);
}

vec3 mask(vec2 position) {
#if MASK == 0
  return vec3(1.0);
#elif MASK == 1 && defined(STRIPES)
  // Alternating columns.
  return fract(position.x * 0.5) < 0.5 ? vec3(1.0, 0.7, 1.0) : vec3(0.7, 1.0, 0.7);
#else
  vec3 result = vec3(1.0 - settings.maskDepth);
  float column = fract(position.x / 3.0);
  if (column < 0.333) {
    result.r = 1.0;
  } else if (column < 0.666) {
    result.g = 1.0;
  } else {
    result.b = 1.0;
  }
  return result;
#endif
}

void main() {
  vec3 centre = FETCH(0.0, 0.0);
  vec3 blurred = vec3(0.0);
  for (int i = 0; i < TAPS; i++) {
    float offset = float(i - TAPS / 2);
    blurred += kWeights[i] * (FETCH(offset, -0.5) + FETCH(offset, 0.5)) * gaussian(offset, 1.5);
  }
  float brightness = dot(blurred, kLuma);
  vec3 color = lerp(centre, centre + blurred * STRENGTH, saturate(brightness - settings.threshold));
  color *= (settings.frame & 1u) == 0u ? mask(gl_FragCoord.xy) : vec3(1.0);
  fragColor = vec4(pow(saturate(color), vec3(1.0 / GAMMA)), 1.0);
}
