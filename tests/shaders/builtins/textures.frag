// Every texture function, on every sampler that has it.
#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_texture_shadow_lod : require
// flags: -fauto-bind-uniforms
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 sum;
uniform sampler plain;
uniform samplerShadow comparing;

#define USE(call) sum.x += float(call)
#define SPARSE(call) USE(sparseTexelsResidentARB(call)); USE(texel)

// P is the coordinate, D the type of a derivative, and O that of an offset.
#define QUERIES(s, D) USE(textureSize(s, 0)); USE(textureQueryLod(s, D(p))); USE(textureQueryLevels(s))
#define SAMPLES(s, P, D) \
  QUERIES(s, D); USE(texture(s, P(p))); USE(texture(s, P(p), p.w)); USE(textureLod(s, P(p), p.w)); \
  USE(textureGrad(s, P(p), D(p), D(p))); USE(textureClampARB(s, P(p), p.x)); \
  USE(textureGradClampARB(s, P(p), D(p), D(p), p.x))
#define OFFSETS(s, P, D, O) \
  SAMPLES(s, P, D); USE(textureOffset(s, P(p), O(1))); USE(textureOffset(s, P(p), O(1), p.w)); \
  USE(textureLodOffset(s, P(p), p.w, O(1))); USE(textureGradOffset(s, P(p), D(p), D(p), O(1))); \
  USE(textureOffsetClampARB(s, P(p), O(1), p.x)); USE(textureGradOffsetClampARB(s, P(p), D(p), D(p), O(1), p.x))
#define PROJECTS(s, P, D, O) \
  USE(textureProj(s, P(p))); USE(textureProj(s, P(p), p.w)); USE(textureProjOffset(s, P(p), O(1), p.w)); \
  USE(textureProjLod(s, P(p), p.w)); USE(textureProjLodOffset(s, P(p), p.w, O(1))); \
  USE(textureProjGrad(s, P(p), D(p), D(p))); USE(textureProjGradOffset(s, P(p), D(p), D(p), O(1)))
#define FETCHES(s, P, O) USE(texelFetch(s, P(p), 1)); USE(texelFetchOffset(s, P(p), 1, O(1)))
#define GATHERS(s, P) USE(textureGather(s, P(p))); SPARSE(sparseTextureGatherARB(s, P(p), texel, 2))
const ivec2 kFour[] = {ivec2(0), ivec2(1), ivec2(2), ivec2(3)};
#define OFFSET_GATHERS(s, P) \
  GATHERS(s, P); USE(textureGatherOffset(s, P(p), ivec2(p), 1)); USE(textureGatherOffsets(s, P(p), kFour)); \
  SPARSE(sparseTextureGatherOffsetARB(s, P(p), ivec2(1), texel)); \
  SPARSE(sparseTextureGatherOffsetsARB(s, P(p), kFour, texel, 3))
#define SPARSES(s, P, D, O) \
  SPARSE(sparseTextureARB(s, P(p), texel, p.w)); SPARSE(sparseTextureLodARB(s, P(p), p.w, texel)); \
  SPARSE(sparseTextureOffsetARB(s, P(p), O(1), texel)); SPARSE(sparseTextureGradARB(s, P(p), D(p), D(p), texel)); \
  SPARSE(sparseTextureLodOffsetARB(s, P(p), p.w, O(1), texel)); SPARSE(sparseTextureClampARB(s, P(p), p.x, texel)); \
  SPARSE(sparseTextureGradOffsetARB(s, P(p), D(p), D(p), O(1), texel)); \
  SPARSE(sparseTextureOffsetClampARB(s, P(p), O(1), p.x, texel, p.w)); \
  SPARSE(sparseTextureGradClampARB(s, P(p), D(p), D(p), p.x, texel)); \
  SPARSE(sparseTextureGradOffsetClampARB(s, P(p), D(p), D(p), O(1), p.x, texel))

#define COLOUR(name, g, Texel) \
  uniform g##1D name##1; uniform g##2D name##2; uniform g##3D name##3; uniform g##Cube name##C; \
  uniform g##1DArray name##1A; uniform g##2DArray name##2A; uniform g##CubeArray name##CA; \
  uniform g##Buffer name##B; uniform g##2DMS name##M; uniform g##2DMSArray name##MA; \
  void name() { \
    Texel texel; \
    OFFSETS(name##1, float, float, int); PROJECTS(name##1, vec2, float, int); PROJECTS(name##1, vec4, float, int); \
    OFFSETS(name##2, vec2, vec2, ivec2); PROJECTS(name##2, vec3, vec2, ivec2); PROJECTS(name##2, vec4, vec2, ivec2); \
    OFFSETS(name##3, vec3, vec3, ivec3); PROJECTS(name##3, vec4, vec3, ivec3); \
    OFFSETS(name##1A, vec2, float, int); OFFSETS(name##2A, vec3, vec2, ivec2); \
    SAMPLES(name##C, vec3, vec3); SAMPLES(name##CA, vec4, vec3); \
    FETCHES(name##1, int, int); FETCHES(name##2, ivec2, ivec2); FETCHES(name##3, ivec3, ivec3); \
    FETCHES(name##1A, ivec2, int); FETCHES(name##2A, ivec3, ivec2); \
    OFFSET_GATHERS(name##2, vec2); OFFSET_GATHERS(name##2A, vec3); GATHERS(name##C, vec3); GATHERS(name##CA, vec4); \
    SPARSES(name##2, vec2, vec2, ivec2); SPARSES(name##3, vec3, vec3, ivec3); SPARSES(name##2A, vec3, vec2, ivec2); \
    SPARSE(sparseTexelFetchARB(name##M, ivec2(p), 1, texel)); \
    SPARSE(sparseTexelFetchOffsetARB(name##2, ivec2(p), 1, ivec2(1), texel)); \
    USE(texelFetch(name##B, 1)); USE(texelFetch(name##MA, ivec3(p), 1)); USE(textureSamples(name##M)); \
    USE(textureSize(name##B)); USE(textureSize(name##M)); USE(textureSize(name##MA)); \
  }

COLOUR(floats, sampler, vec4)
COLOUR(ints, isampler, ivec4)
COLOUR(uints, usampler, uvec4)

uniform sampler1DShadow d1;
uniform sampler2DShadow d2;
uniform samplerCubeShadow dC;
uniform sampler1DArrayShadow d1A;
uniform sampler2DArrayShadow d2A;
uniform samplerCubeArrayShadow dCA;

void depths() {
  float texel;
  OFFSETS(d1, vec3, float, int); PROJECTS(d1, vec4, float, int);
  OFFSETS(d2, vec3, vec2, ivec2); PROJECTS(d2, vec4, vec2, ivec2); SPARSES(d2, vec3, vec2, ivec2);
  OFFSETS(d1A, vec3, float, int); OFFSETS(d2A, vec4, vec2, ivec2); SAMPLES(dC, vec4, vec3); QUERIES(dCA, vec3);
  USE(texture(dCA, p, p.x)); USE(textureLod(dCA, p, p.x, p.y)); SPARSE(sparseTextureARB(dCA, p, p.x, texel));
  USE(textureGather(dCA, p, p.x)); USE(textureGatherOffset(d2, p.xy, p.z, ivec2(1)));
  USE(textureGatherOffsets(d2A, p.xyz, p.w, kFour));
}

uniform texture2D alone;
uniform utexture2DMS aloneSamples;

void main() {
  sum = vec4(0);
  floats();
  ints();
  uints();
  depths();
  FETCHES(alone, ivec2, ivec2); USE(textureSize(alone, 0)); USE(textureSamples(aloneSamples));
  USE(texture(sampler2D(alone, plain), p.xy)); USE(texture(sampler2DShadow(alone, comparing), p.xyz));
}
