// Texels by their integer coordinates.
// input: 3 1 1
#version 450
#extension GL_EXT_samplerless_texture_functions : require
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { ivec2 at; int one; };

void main() {
  put(texelFetch(plane, at, 0));                                       // result: 13.0 13.25 13.5 13.75
  put(texelFetch(plane, at.yx, 0).x);                                  // result: 31.0
  put(texelFetch(plane, at, one).x);                                   // result: 1013.0
  put(texelFetchOffset(plane, at, 0, ivec2(2, 1)).x);                  // result: 25.0
  put(texelFetchOffset(plane, at, one, ivec2(-1)).x);                  // result: 1002.0
  put(texelFetch(layers, ivec3(at, 2), 0).x);                          // result: 213.0
  put(texelFetch(layers, ivec3(one, 0, 2), one).x);                    // result: 1201.0
  put(texelFetch(volume, ivec3(at, 2), 0).w);                          // result: 213.75
  put(texelFetch(line, at.x, one).x);                                  // result: 1003.0
  put(texelFetch(integers, at, 0).x);                                  // result: -13.0
  put(texelFetch(table, at.x).xy);                                     // result: 3.0 3.25
  put(texelFetch(textures[2], at, 0).x);                               // result: 20013.0
  put(texelFetch(sampler2D(textures[3], samplers[1]), at.yy, one).x);  // result: 31011.0
}
