// Sizes and numbers of levels.
// input: 1
#version 450
#extension GL_EXT_samplerless_texture_functions : require
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { int one; };

void main() {
  put(textureSize(plane, 0));            // result: 8.0 4.0
  put(textureSize(plane, one + 1));      // result: 2.0 1.0
  put(textureSize(layers, one));         // result: 2.0 1.0 3.0
  put(textureSize(volume, one));         // result: 4.0 1.0 2.0
  put(textureSize(cube, 0));             // result: 2.0 2.0
  put(textureSize(cubes, 0));            // result: 1.0 1.0 2.0
  put(textureSize(line, one));           // result: 4.0
  put(textureSize(shadowLayers, 0));     // result: 4.0 4.0 3.0
  put(textureSize(textures[1], one));    // result: 2.0 2.0
  put(textureSize(table));               // result: 6.0
  put(textureQueryLevels(plane));        // result: 3.0
  put(textureQueryLevels(textures[0]));  // result: 2.0
  put(imageSize(colors));                // result: 4.0 2.0 3.0
  put(imageSize(counts));                // result: 8.0 4.0
  put(imageSize(cells));                 // result: 7.0
}
