// Without derivatives, sampling reads level zero.
// check-not: ImplicitLod
// check: OpImageSampleExplicitLod {{.*}} Lod|ConstOffset
// check: OpImageSampleProjDrefExplicitLod
#version 450
layout(binding = 0) uniform sampler2D colour;
layout(binding = 1) uniform sampler2DShadow depth;
layout(location = 0) in vec4 p;
void main() {
  gl_Position = textureOffset(colour, p.xy, ivec2(1)) * textureProj(depth, p);
}
