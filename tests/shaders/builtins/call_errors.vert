#version 450
layout(binding = 0) uniform sampler2D s;
layout(binding = 1) uniform texture2D t;
layout(binding = 2, rgba8) uniform readonly image2D fixedImage;
layout(binding = 3, rgba8i) uniform iimage2D packedImage;
void main() {
  int i = 0;
  vec2 p = vec2(0);
  // expect-note@*: candidate: vec2 mix(vec2, vec2, float)
  mix(p, vec3(0), 0.5);                       // expect-error: no matching overload for the call 'mix(vec2, vec3, float)'
  dFdx(1.0);                                  // expect-error: not available in vertex shaders
  texture(s, p, 1.0);                         // expect-error: only available in fragment shaders
  barrier();                                  // expect-error: not available in vertex shaders
  subgroupAdd(1);                             // expect-error: requires #extension GL_KHR_shader_subgroup_arithmetic
  anyInvocation(true);                        // expect-error: requires #version 460
  textureSize(t, 0);                          // expect-error: GL_EXT_samplerless_texture_functions
  textureOffset(s, p, ivec2(i));              // expect-error: must be a constant expression
  textureOffset(s, p, ivec2(8));              // expect-error: between -8 and 7
  textureGather(s, p, 4);                     // expect-error: must be 0, 1, 2 or 3
  atomicAdd(i, 1);                            // expect-error: buffer block or a shared variable
  imageStore(fixedImage, ivec2(0), vec4(0));  // expect-error: readonly
  imageAtomicAdd(packedImage, ivec2(0), 1);   // expect-error: r32i
}
