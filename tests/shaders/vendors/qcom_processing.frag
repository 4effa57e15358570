// flags: --target-env=vulkan1.2
// needs-new-validator: GL_QCOM_image_processing
// check-count: 1 WeightTextureQCOM
// check-count: 3 BlockMatchTextureQCOM
// check-count: 3 BlockMatchSamplerQCOM
// check-count: 1 OpImageBoxFilterQCOM
// check-count: 1 OpCapability ImageGatherExtendedModesQCOM
// check-count: 0 ImageGatherLinearQCOM
#version 460
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
#extension GL_QCOM_image_processing3 : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray weights;
layout(binding = 2) uniform sampler2D frames[2];
layout(binding = 3) uniform texture2D reference;
layout(binding = 4) uniform sampler exact;
layout(location = 0) out vec4 color;
vec4 weigh(sampler2DArray by) { return textureWeightedQCOM(picture, gl_FragCoord.xy, by); }
void main() {
  uvec2 place = uvec2(gl_FragCoord.xy);
  color = weigh(weights) + textureBoxFilterQCOM(picture, gl_FragCoord.xy, vec2(3));
  color += textureBlockMatchWindowSADQCOM(frames[1], place, sampler2D(reference, exact), place, uvec2(8));
  color += textureGatherH2OffsetQCOM(picture, gl_FragCoord.xy, ivec2(place), 1);
}
