// flags: -fauto-bind-uniforms
#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
layout(location = 0) flat in ivec4 p;
layout(location = 0) out float sum;
layout(input_attachment_index = 0) uniform subpassInput previous;
layout(input_attachment_index = 1) uniform usubpassInputMS previousSamples;

#define USE(call) sum += float(call)
#define ANY(image, at, T) \
  USE(imageSize(image)); imageStore(image, at, imageLoad(image, at)); USE(imageAtomicAdd(image, at, T(1))); \
  USE(imageAtomicMin(image, at, T(1))); USE(imageAtomicMax(image, at, T(1))); USE(imageAtomicExchange(image, at, T(1)))
#define BITS(image, at, T) \
  USE(imageAtomicAnd(image, at, T(1))); USE(imageAtomicOr(image, at, T(1))); USE(imageAtomicXor(image, at, T(1))); \
  USE(imageAtomicCompSwap(image, at, T(1), T(2)))
#define SHAPE(suffix, at) \
  layout(r32f) uniform image##suffix f##suffix; \
  layout(r32i) uniform iimage##suffix i##suffix; \
  layout(r32ui) uniform uimage##suffix u##suffix; \
  void use##suffix() { \
    ANY(f##suffix, at(), float); ANY(i##suffix, at(), int); ANY(u##suffix, at(), uint); \
    BITS(i##suffix, at(), int); BITS(u##suffix, at(), uint); \
  }
#define X() p.x
#define XY() p.xy
#define XYZ() p.xyz

SHAPE(1D, X)
SHAPE(2D, XY)
SHAPE(3D, XYZ)
SHAPE(Cube, XYZ)
SHAPE(Buffer, X)
SHAPE(1DArray, XY)
SHAPE(2DArray, XYZ)
SHAPE(CubeArray, XYZ)
layout(r32i) uniform iimage2DMS samples;
layout(rgba8) uniform image2DMSArray layeredSamples;

void main() {
  sum = subpassLoad(previous).x + subpassLoad(previousSamples, 1).x;
  use1D(); use2D(); use3D(); useCube(); useBuffer(); use1DArray(); use2DArray(); useCubeArray();
  USE(imageSamples(samples)); USE(imageSize(layeredSamples)); USE(imageAtomicCompSwap(samples, p.xy, p.z, 1, 2));
  vec4 texel;
  USE(sparseTexelsResidentARB(sparseImageLoadARB(layeredSamples, p.xyz, p.w, texel)));
  imageStore(layeredSamples, p.xyz, p.w, texel);
}
